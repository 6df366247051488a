/** Talks to a student's cipher program, whatever its questions look like. */
import {
  isPause,
  isPersonal,
  isYesOrNo,
  promptOf,
  replyToLeave,
  yesOrNo,
} from '../../../course/judge/questions.ts';
import { isOneOf, mentions, wordsIn } from '../../../course/judge/reading.ts';
import { remembered } from '../../../course/judge/remembered.ts';
import type { Run, Step, StudentProgram } from '../../../course/judge/student-program.ts';

export type Question = 'menu' | 'text' | 'offset' | 'aside';

/** One choice from the menu, with the answers for it. All offsets but the last are wrong. */
export interface Visit {
  command: string;
  text?: string;
  offsets?: number[];
}

export const QUIT = '4';
const MENU_ENTRIES = [
  ['encrypt', 'encryption', 'encode'],
  ['decrypt', 'decryption', 'decode'],
  ['brute', 'bruteforce', 'force', 'crack'],
  ['quit', 'exit', 'end', 'leave', 'stop'],
];
const OFFSET_WORDS = ['offset', 'shift', 'key', 'rotation'];
const TEXT_WORDS = [
  'string',
  'text',
  'message',
  'phrase',
  'sentence',
  'word',
  'plaintext',
  'ciphertext',
];

/** Makes the visits in turn, and then quits. */
export const visit = remembered((program: StudentProgram, visits: Visit[]) =>
  program.talk<Question>((output, earlier) => {
    const made = earlier.filter(({ question }) => question === 'menu').length;
    if (made > visits.length) return replyToLeave(output, earlier);
    const current = visits[made - 1];
    const soFar = earlier.slice(earlier.findLastIndex(({ question }) => question === 'menu') + 1);
    const question = questionIn(output, earlier, soFar, current);
    const tries = soFar.filter((step) => step.question === question).length;
    if (!question || tries > 5) return undefined;
    const answers = {
      menu: visits[made]?.command ?? QUIT,
      text: current?.text ?? 'abc',
      // If it refuses a right offset, an easy one lets the run go on.
      offset: String(current?.offsets?.[tries] ?? 3),
      aside: isYesOrNo(promptOf(output))
        ? yesOrNo(promptOf(output), !/\b(quit|exit)\b/.test(promptOf(output)))
        : '',
    };
    return { question, answer: answers[question] };
  }),
);

/** The words of a question decide, if they can. If not, it is the one that should come next. */
function questionIn(
  output: string,
  earlier: readonly Step<Question>[],
  soFar: Step<Question>[],
  current?: Visit,
): Question | undefined {
  const prompt = promptOf(output);
  const asked = (question: Question): Step[] => soFar.filter((step) => step.question === question);
  if (isPersonal(prompt) && !/\b(string|text|message)\b/.test(prompt)) return undefined;
  if (isPause(prompt) || isYesOrNo(prompt)) return 'aside';
  if (!current) return 'menu';

  const same = earlier.find((step) => prompt !== '' && promptOf(step.output) === prompt);
  if (same && !/invalid|again|wrong|error|valid/.test(prompt)) return same.question;
  if (/1\W+2\W+3|\b1\W*(to|and)?\W*4\b|what would you like to do/.test(prompt)) return 'menu';
  const keyword = wordsIn(prompt).find((word) =>
    isOneOf(word, asked('text').length > 0 ? OFFSET_WORDS : [...OFFSET_WORDS, ...TEXT_WORDS]),
  );
  const isEntry = /^\W*[1-4]\W/.test(prompt);
  if (missingFromMenu(output.slice(-600)).length === 0 && (!keyword || isEntry)) return 'menu';
  if (keyword) return isOneOf(keyword, OFFSET_WORDS) ? 'offset' : 'text';

  if (current.text !== undefined && asked('text').length === 0) return 'text';
  return asked('offset').length < (current.offsets?.length ?? 0) || /\b94\b/.test(prompt)
    ? 'offset'
    : 'menu';
}

/** The numbers of the commands that are shown neither by a known word nor by a numbered one. */
export function missingFromMenu(output: string): string[] {
  return MENU_ENTRIES.flatMap((words, place) => {
    const isNumbered = new RegExp(`(?<!\\d)${place + 1}[^\\w\\n]{1,5}[a-z]{3}`, 'i').test(output);
    return isNumbered || mentions(output, words) ? [] : String(place + 1);
  });
}

/** The places of a visit's steps in the run: from after its command to the next menu, or the end. */
export function stepsOfVisit({ steps }: Run<Question>, place: number): number[] {
  const menus = [...steps.keys()].filter((step) => steps[step]!.question === 'menu');
  const [from = Infinity, to = steps.length - 1] = menus.slice(place);
  return [...steps.keys()].filter((step) => step > from && step <= to);
}
