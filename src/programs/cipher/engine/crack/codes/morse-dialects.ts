/** Puzzles write Morse code with any two marks for dot and dash, and a space or a third between letters. */
import { MORSE, morse, plainDotsAndDashes } from '../../ciphers/codes/morse.ts';
import { marksOf } from './marks.ts';

const MOST_MARKS = 4;
/** This share of the groups must be letters or digits. */
const LEAST_VALID = 0.9;
const LOOKED_AT = 4000;
const CHARACTERS = new Map(Array.from(MORSE, ([character, code]) => [code, character]));

interface Dialect {
  dot: string;
  dash: string;
  /** What ends a letter. Anything more between two letters ends a word. */
  separator: string;
}

export function readMorse(written: string): string | undefined {
  if (marksOf(plainDotsAndDashes(written.slice(0, 100))).length > MOST_MARKS) return undefined;
  const text = plainDotsAndDashes(written);
  const isStandard = /^[\s./|-]+$/.test(text) && !/[.-][/|]/.test(text.slice(0, LOOKED_AT));
  const hasSpacedLetters = /^[\s./|-]+$/.test(text) && /[.-] [.-]/.test(text.slice(0, LOOKED_AT));
  if (isStandard || hasSpacedLetters) {
    if (!/[.-][\s/|]+[.-]/.test(text)) return undefined;
    // A group that is no letter would be refused, where the rest can still be read.
    if ((text.match(/[.-]+/g) ?? []).every((code) => CHARACTERS.has(code)))
      return morse().decrypt(text);
  }
  const scored = dialectsOf(marksOf(text)).map((dialect) => {
    return { dialect, valid: validShare(translate(text.slice(0, LOOKED_AT), dialect)) };
  });
  const [best] = scored.sort((a, b) => b.valid - a.valid);
  return best && best.valid >= LEAST_VALID ? translate(text, best.dialect) : undefined;
}

function dialectsOf(marks: string[]): Dialect[] {
  if (marks.length > MOST_MARKS) return [];
  return [...marks, ' '].flatMap((separator) => {
    const [one, other] = marks.filter((mark) => mark !== separator);
    if (one === undefined || other === undefined) return [];
    const both = [
      { dot: one, dash: other, separator },
      { dot: other, dash: one, separator },
    ];
    return both.filter(({ dot, dash }) => dot !== '-' && dash !== '.');
  });
}

/** A group that is no letter becomes a question mark. */
function translate(text: string, { dot, dash, separator }: Dialect): string {
  // Where spaces part nothing, a line may have been broken in the middle of a letter.
  const joined = text.trim().replace(/\r?\n/g, separator === ' ' ? ' ' : '');
  let [plain, code, gap] = ['', '', ''];
  for (const mark of joined + separator) {
    if (mark === dot || mark === dash) {
      if (gap.length > 1) plain += ' ';
      gap = '';
      code += mark === dot ? '.' : '-';
    } else if (mark === separator || code === '' || mark !== ' ') {
      if (code !== '') plain += CHARACTERS.get(code) ?? '?';
      code = '';
      gap += mark;
    }
  }
  return plain;
}

/** Digits count for less, since a wrong dialect often makes them. */
function validShare(plain: string): number {
  const characters = plain.replaceAll(' ', '');
  const [letters, digits] = [/[A-Z]/g, /\d/g].map((kind) => characters.match(kind)?.length ?? 0);
  return characters.length < 2 ? 0 : (letters! + 0.8 * digits!) / characters.length;
}
