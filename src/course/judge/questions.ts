/** Questions that any program may ask, whatever its assignment. */
import { filledLines } from './reading.ts';
import type { Reply, Step } from './student-program.ts';

/** A program that asks more than this is going round in circles. */
export const MOST_QUESTIONS = 150;

/** The last line with words, in lower case. A question may be printed above a bare `>`. */
export function promptOf(output: string): string {
  const lines = filledLines(output.slice(-4000).toLowerCase());
  return (lines.findLast((line) => /[a-z]/.test(line)) ?? '').trim();
}

/** "Press Enter to exit", but not "Type a word and press Enter". */
export function isPause(prompt: string): boolean {
  const saysPress =
    /\b(press|hit|push|tap)\W+(the )?(enter|return|any)|enter\W* to (continue|exit|quit|close|finish|end)/;
  return saysPress.test(prompt) && !/\b(and|then) (press|hit)/.test(prompt);
}

export function isYesOrNo(prompt: string): boolean {
  return /\by(es)?\b.*\bno?\b|\(y\)es|\b(play|go|run|start)\b.*\b(again|another)\b.*\?|\banother\b.*\?/.test(
    prompt,
  );
}

/** Yes or no, spelt as the question spells it. */
export function yesOrNo(prompt: string, isYes: boolean): string {
  const word = isYes ? 'yes' : 'no';
  return /\byes\b/.test(prompt) && !/\by\b/.test(prompt) ? word : word[0]!;
}

/** No handout asks for these, and a guess at an answer would hide that from the student. */
export function isPersonal(prompt: string): boolean {
  return /\byour (\w+ )?(name|age|id)\b|\bname\W*$|how old/.test(prompt);
}

/** Gets past a closing "press Enter" or "play again?". */
export function replyToLeave(output: string, earlier: readonly Step[]): ReturnType<Reply<'aside'>> {
  const prompt = promptOf(output);
  if (earlier.filter(({ question }) => question === 'aside').length > 3) return undefined;
  if (isYesOrNo(prompt))
    return {
      question: 'aside',
      answer: yesOrNo(prompt, /\b(sure|quit|exit)\b/.test(prompt) && !/again/.test(prompt)),
    };
  return isPause(prompt) || (prompt === '' && output !== '')
    ? { question: 'aside', answer: '' }
    : undefined;
}
