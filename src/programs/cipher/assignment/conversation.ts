/** What a student's cipher program asks. */
import { converse, type Conversation } from '../../../course/judge/converse.ts';
import { remembered } from '../../../course/judge/remembered.ts';

/** One choice from the menu, with the answers for it. All offsets but the last are wrong. */
export interface Visit {
  command: string;
  text?: string;
  offsets?: number[];
}

export const QUIT = '4';
export const COMMANDS = {
  1: ['encrypt', 'encryption', 'encode'],
  2: ['decrypt', 'decryption', 'decode'],
  3: ['brute', 'bruteforce', 'force', 'crack'],
  4: ['quit', 'exit', 'end', 'leave', 'stop'],
};

const QUESTIONS = {
  menu: { choices: COMMANDS, contrast: ['1', QUIT] as [string, string], opensRound: true },
  text: {
    words: ['string', 'text', 'message', 'phrase', 'sentence', 'word', 'plaintext', 'ciphertext'],
    otherwise: 'abc',
  },
  // If it refuses a right offset, an easy one lets the run go on.
  offset: { words: ['offset', 'shift', 'key', 'rotation'], otherwise: '3' },
};

/** Makes the visits in turn, and then quits. */
export const visit = remembered((program, visits: Visit[]) =>
  converse(program, QUESTIONS, [
    ...visits.map(({ command, text, offsets = [] }) => ({
      menu: [command],
      text: text === undefined ? [] : [text],
      offset: offsets.map(String),
    })),
    { menu: [QUIT] },
  ]),
);

/** The places of a visit's steps in the run: from after its command to the next menu, or the end. */
export function stepsOfVisit({ steps }: Conversation<string>, place: number): number[] {
  const menus = [...steps.keys()].filter((step) => steps[step]!.question === 'menu');
  const [from = Infinity, to = steps.length - 1] = menus.slice(place);
  return [...steps.keys()].filter((step) => step > from && step <= to);
}
