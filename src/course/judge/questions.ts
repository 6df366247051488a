/** An assignment's questions as data, and what a prompt's own words say about which one it is. */
import { listedKeys, pairedKeys, type Choices, type Spelling } from './offers.ts';
import { filledLines, isOneOf, labelFor, mentions, wordsIn } from './reading.ts';

export interface Question {
  /** For a question with a few right answers. */
  choices?: Choices;
  /** Two answers after which a program that has understood goes different ways. */
  contrast?: [string, string];
  /** Whether to try it first on a prompt whose words say nothing. */
  isLikeliest?: boolean;
  /** Whether it may be put as "Switch? (y/n)". */
  mayBeYesOrNo?: boolean;
  /** Whether each asking starts the next round of a plan, as a menu does. */
  opensRound?: boolean;
  /** For any other question: the words that name it. */
  words?: readonly string[];
  /** What to type when the plan has no answer left, so that the run goes on. */
  otherwise?: string;
  /** For a number that the handout fixes, but that a program may ask for. */
  number?: number;
}

export type Questions<Id extends string> = Record<Id, Question>;

export interface Offer<Id> {
  question: Id;
  spelling: Spelling;
}

const YES_OR_NO: Choices = { y: ['yes'], n: ['no'] };
const MENU_LINES = 8;

/** The last line with words. A question may be printed above a bare `>`. */
export function promptOf(output: string): string {
  return (lastLines(output).findLast((line) => /\p{L}/u.test(line)) ?? '').trim();
}

function lastLines(output: string): string[] {
  return filledLines(output.slice(-2000)).slice(-MENU_LINES);
}

/** "Press Enter to exit", but not "Type a word and press Enter". */
export function isPause(prompt: string): boolean {
  const saysPress =
    /\b(press|hit|push|tap)\W+(the )?(enter|return|any)|enter\W* to (continue|exit|quit|close|finish|end)/i;
  return saysPress.test(prompt) && !/\b(and|then) (press|hit)/i.test(prompt);
}

export function isPersonal(prompt: string): boolean {
  return /\byour (\w+ )?(name|age|id)\b|\bname\W*$|how old/i.test(prompt);
}

export function asksForNumber(prompt: string): boolean {
  return /\bhow (many|much|old|far|high)\b|\b(number|amount|age|id|limit)\b/i.test(prompt);
}

/** For a name or a pause, which any program may add. */
export function plainAnswerTo(prompt: string): string | undefined {
  if (isPersonal(prompt)) return asksForNumber(prompt) ? '20' : 'Sam';
  return isPause(prompt) ? '' : undefined;
}

/** How a question spells yes and no, if it is one of that kind. */
export function yesOrNoIn(prompt: string): Spelling | undefined {
  if (!/\b(y|yes|again|another)\b/i.test(prompt)) return undefined;
  const isAgain = /\b(play|go|run|start)\b.*\b(again|another)\b.*\?|\banother\b.*\?/i.test(prompt);
  const inWords = /\byes,? or no\b/i.test(prompt) ? { y: 'yes', n: 'no' } : undefined;
  return (
    listedKeys(prompt, YES_OR_NO) ??
    pairedKeys(prompt, YES_OR_NO) ??
    inWords ??
    (isAgain ? { y: 'y', n: 'n' } : undefined)
  );
}

/** The question whose answers the prompt itself offers. A menu above it says what its keys mean. */
export function offeredInPrompt<Id extends string>(
  output: string,
  questions: Questions<Id>,
): Offer<Id> | undefined {
  const prompt = promptOf(output);
  const yesOrNo = yesOrNoIn(prompt);
  if (yesOrNo) {
    // "Play Steal or Deal [y|n]?" pairs up too, but "y to switch, n to stay" means it.
    return offerBy(questions, ({ choices, mayBeYesOrNo }) =>
      'y' in choices ? yesOrNo : mayBeYesOrNo ? meaningOfYes(output, choices, yesOrNo) : undefined,
    );
  }
  const pairedIf = (isWorthTrying: (choices: Choices) => boolean): Offer<Id> | undefined =>
    offerBy(questions, ({ choices }) =>
      isWorthTrying(choices) ? pairedKeys(prompt, choices) : undefined,
    );
  const paired =
    pairedIf((choices) => speaksOfAll(prompt, choices)) ??
    pairedIf((choices) => !/\d/.test(Object.keys(choices).join()));
  const listed = offerBy(questions, ({ choices }) => listedKeys(prompt, choices));
  if (!listed) return paired;

  const keys = Object.values(listed.spelling).join();
  const inMenu = /\d/.test(keys) ? offeredInMenu(output, questions) : undefined;
  if (inMenu?.question === listed.question) return inMenu;
  // A list of single keys is surer than their pairing with words.
  return paired && (paired.question !== listed.question || /\w\w/.test(keys)) ? paired : listed;
}

/** The question whose every answer is offered in the last few lines. */
export function offeredInMenu<Id extends string>(
  output: string,
  questions: Questions<Id>,
): Offer<Id> | undefined {
  const menu = lastLines(output).join('\n');
  return offerBy(questions, ({ choices }) =>
    speaksOfAll(menu, choices) ? pairedKeys(menu, choices) : undefined,
  );
}

function speaksOfAll(text: string, choices: Choices): boolean {
  return Object.values(choices).every((words) => mentions(text, words));
}

function offerBy<Id extends string>(
  questions: Questions<Id>,
  read: (question: Question & { choices: Choices }) => Spelling | undefined,
): Offer<Id> | undefined {
  for (const [question, { choices, ...rest }] of Object.entries<Question>(questions)) {
    const spelling = choices && read({ choices, ...rest });
    if (spelling) return { question: question as Id, spelling };
  }
  return undefined;
}

/** Yes means the answer that is paired with it, or else the one that the question names first. */
function meaningOfYes(
  output: string,
  choices: Choices,
  { y = 'y', n = 'n' }: Spelling,
): Spelling | undefined {
  const prompt = promptOf(output);
  const isBare = wordsIn(prompt).filter((word) => word.length > 3).length < 3;
  const lines = isBare ? lastLines(output).slice(-2).reverse() : [prompt];
  const named = lines.flatMap((line) =>
    wordsIn(line).flatMap((word) => labelFor(word, choices) ?? []),
  )[0];
  const spelling = Object.fromEntries(
    Object.keys(choices).map((answer) => [answer, answer === named ? y : n]),
  );
  return pairedKeys(prompt, choices) ?? (named ? spelling : undefined);
}

/** The first of these questions that one of the prompt's words names. */
export function namedIn<Id extends string>(
  prompt: string,
  questions: Questions<Id>,
  among: Id[],
): Id | undefined {
  return wordsIn(prompt).flatMap((word) =>
    among.filter((id) => isOneOf(word, questions[id].words ?? [])),
  )[0];
}

/** Whether a prompt speaks of a question's answers, as "Stay or switch?" does. */
export function speaksOf(prompt: string, { choices = {} }: Question): boolean {
  return Object.values(choices).filter((words) => mentions(prompt, words)).length >= 2;
}
