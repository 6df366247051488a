/** Codes that write every letter with the same number of marks. Their letters may well be shuffled. */
import { LETTERS } from '../../ciphers/cipher.ts';
import { marksOf } from './marks.ts';

/** The usual Polybius square, in which J is written as I. */
const SQUARE = LETTERS.replace('j', '').toUpperCase();
const POLYBIUS_MARKS = { fewest: 5, most: 12 };

/** Five bits for a letter, as in Bacon's cipher, or eight for a character of ASCII. */
export function readBinary(text: string): string | undefined {
  if (!/^[01\s]+$|^[ab\s]+$/i.test(text)) return undefined;
  const bits = text.replace(/\s+/g, '').replace(/a/gi, '0').replace(/b/gi, '1');
  const numbersOf = (width: number): number[] =>
    bits.length % width === 0 ? groupsOf(bits, width).map((group) => parseInt(group, 2)) : [];
  // Morse code in two marks has groups of all lengths.
  if (
    new Set(
      text
        .trim()
        .split(/\s+/, 9)
        .slice(0, -1)
        .map(({ length }) => length),
    ).size > 1
  )
    return undefined;
  const bytes = numbersOf(8);
  if (bytes.length > 0 && bytes.every((byte) => byte >= 10 && byte < 127))
    return bytes.map((byte) => String.fromCharCode(byte)).join('');
  const places = numbersOf(5);
  if (places.every((place) => place < 26))
    return places.map((place) => LETTERS[place]!.toUpperCase()).join('');
  return nameInOrder(groupsOf(bits, 5));
}

/** A pair of marks for a letter: its row and its column in a square. */
export function readPolybius(text: string): string | undefined {
  const marks = marksOf(text);
  if (marks.length < POLYBIUS_MARKS.fewest || marks.length > POLYBIUS_MARKS.most) return undefined;
  if (!/^[A-Z\d]+$/.test(marks.join(''))) return undefined;
  const pairs = groupsOf(text.replace(/\s+/g, ''), 2);
  if (pairs.every((pair) => /^[1-5]{2}$/.test(pair)))
    return pairs.map((pair) => SQUARE[5 * Number(pair[0]) + Number(pair[1]) - 6]!).join('');
  // A short text of few letters is not a square, unless its rows and columns have marks of their own.
  return pairs.length < 100 ? undefined : nameInOrder(pairs);
}

function groupsOf(marks: string, width: number): string[] {
  return marks.match(new RegExp(`.{${width}}`, 'g')) ?? [];
}

/** Gives each different group a letter, which leaves a substitution to solve. */
function nameInOrder(groups: string[]): string | undefined {
  const kinds = [...new Set(groups)].sort();
  if (kinds.length > 26 || kinds.length < 15) return undefined;
  return groups.map((group) => LETTERS[kinds.indexOf(group)]!.toUpperCase()).join('');
}
