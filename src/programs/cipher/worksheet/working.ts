/** What a sheet tells the pupil about its cipher, and the table for their working. */
import { GREY, type Mark } from '../../../print/drawing.ts';
import type { Block } from '../../../print/pages.ts';
import { rectangle } from '../../../print/paths.ts';
import { label } from '../../../print/text.ts';
import { CIPHERS, type CipherName } from '../engine/ciphers/catalogue.ts';
import { LETTERS } from '../engine/ciphers/cipher.ts';
import { MORSE } from '../engine/ciphers/codes/morse.ts';
import { encrypt } from '../engine/encrypt.ts';
import type { CipherSheet } from '../engine/sheet/sheet.ts';
import { inHeavyMarks } from './draw-message.ts';

const ALPHABET = Array.from(LETTERS.toUpperCase());
const ROW_HEIGHT = 20;
const HEADING_WIDTH = 44;
const SQUARED_ROWS = 7;
const MORSE_COLUMNS = 6;

/** `n` is the length of the key. */
const HINTS: Record<CipherName, (n: number) => string> = {
  caesar: () => 'Every letter has moved the same number of places along the alphabet.',
  atbash: () => 'The alphabet has been turned round.',
  affine: () => 'With A as 0, each letter was multiplied by one number, and another was added.',
  substitution: () => 'Each letter always stands for the same other letter.',
  vigenere: (n) => `The letters have moved along the alphabet by ${n} different amounts, in turn.`,
  beaufort: (n) => `With A as 0, each letter was taken away from the next of a key's ${n} letters.`,
  autokey: (n) =>
    `With A as 0, a key of ${n} letters was added, and after that the message itself.`,
  'rail-fence': () =>
    'The letters were written in a zigzag on 2 to 6 rails, and read rail by rail.',
  columnar: (n) =>
    `The letters were written in rows of ${n}, and the columns read in a secret order.`,
  permutation: (n) => `Each block of ${n} letters was shuffled in the same way.`,
  morse: () => 'Each letter is written in dots and dashes.',
  a1z26: () => 'Each letter is written as a number.',
  base64: () =>
    'A to Z, a to z, 0 to 9, + and / count from 0 to 63. Four of them hold three bytes.',
};

export function hintFor({ cipher, key }: CipherSheet): string {
  return `${CIPHERS[cipher].title}: ${HINTS[cipher](key?.length ?? 0)} Write the answers in the boxes.`;
}

export function drawWorking(
  { cipher, key, revealed, messages }: CipherSheet,
  width: number,
): Block {
  const blank = ALPHABET.map(() => '');
  const squared = (rows: number): string[][] => Array.from({ length: rows }, () => blank);
  if (cipher === 'morse') return drawTable(morseTable(messages), width);
  if (cipher === 'base64' || CIPHERS[cipher].family === 'transposition') {
    return drawTable(squared(SQUARED_ROWS), width);
  }
  if (cipher === 'vigenere' || cipher === 'beaufort' || cipher === 'autokey') {
    const numbers = ALPHABET.map((_, place) => String(place));
    return drawTable([ALPHABET, numbers, ...squared(key!.length)], width);
  }
  const given = ALPHABET.map((letter) =>
    revealed.includes(letter) ? encrypt(letter, { cipher, key: key ?? undefined }) : '',
  );
  return drawTable([ALPHABET, given], width, ['Plain', 'Secret']);
}

/** The letters, and any digit or sign that the messages use. */
export function morseTable(messages: CipherSheet['messages']): string[][] {
  const used = new Set(messages.flatMap(({ secret }) => secret.split(' ')));
  const cells = [...MORSE]
    .filter(([character, code]) => ALPHABET.includes(character) || used.has(code))
    .map(([character, code]) => `${character}  ${inHeavyMarks(code)}`);
  return Array.from({ length: Math.ceil(cells.length / MORSE_COLUMNS) }, (_, row) =>
    cells.slice(row * MORSE_COLUMNS, (row + 1) * MORSE_COLUMNS),
  );
}

function drawTable(rows: string[][], width: number, headings: string[] = []): Block {
  const left = headings.length > 0 ? HEADING_WIDTH : 0;
  const cell = (width - left) / rows[0]!.length;
  const style = { size: Math.min(11, cell * 0.62) };
  const baseline = (row: number): number => (row + 0.7) * ROW_HEIGHT;
  const cells = rows.flatMap((texts, row) =>
    texts.flatMap((text, column): Mark[] => [
      {
        path: rectangle(left + column * cell, row * ROW_HEIGHT, cell, ROW_HEIGHT),
        stroke: GREY,
        lineWidth: 0.5,
      },
      label(text, left + (column + 0.5) * cell, baseline(row), 'center', style),
    ]),
  );
  const names = headings.map((text, row) =>
    label(text, 0, baseline(row), 'left', { size: 10, colour: GREY }),
  );
  return { height: rows.length * ROW_HEIGHT, marks: [...names, ...cells] };
}
