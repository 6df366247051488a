/** A list that was sent in a letter or an email. */
import type { Line } from './lines.ts';
import { startsSmall } from './titles.ts';
import { GREETING, SIGN_OFF } from '../vocabulary.ts';

const MOST_LINES_IN_A_SIGNATURE = 4;

/** The greeting, the farewell and the names below it. With no greeting, "Thanks" is a word. */
export function findGreetingAndSignature(lines: Line[]): Line[] {
  const [greeting] = lines;
  if (!greeting || !GREETING.test(greeting.text)) return [];
  const end = lines.slice(2).slice(-MOST_LINES_IN_A_SIGNATURE);
  const start = end.findLastIndex(isSignOff);
  const signature = start < 0 ? [] : end.slice(start);
  // "Good morning," may open a list of greetings that has a comma after each.
  const haveCommas = lines.slice(1, 3).every(({ text }) => text.endsWith(','));
  return haveCommas || signature.length === 0 ? [] : [greeting, ...signature];
}

/** A bare "Love" among the words is one of them. */
function isSignOff({ text, isMarked, isAfterBlank }: Line): boolean {
  const isSetOff = isAfterBlank || /[ ,]/.test(text);
  return isSetOff && !isMarked && !startsSmall(text) && SIGN_OFF.test(text);
}
