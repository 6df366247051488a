import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../index.ts';

const { count, lrOccurrences, rotatePuzzle, totalOccurrences } = library;

const letters = (unit, minLength, maxLength = minLength) =>
  fc.string({ unit, minLength, maxLength });
const puzzles = (unit) =>
  fc
    .integer({ min: 1, max: 5 })
    .chain((width) => fc.array(letters(unit, width), { minLength: 1, maxLength: 5 }))
    .map((rows) => rows.join('\n'));

test('a puzzle turns to the left', () => expect(rotatePuzzle('abc\ndef')).toBe('cf\nbe\nad'));

test('four rotations give the puzzle back', () => {
  fc.assert(
    fc.property(puzzles(fc.constantFrom('a', 'B', 'ñ', 'ß', 'q̃', '𐐀', '.')), (puzzle) => {
      expect([1, 2, 3, 4].reduce(rotatePuzzle, puzzle)).toBe(puzzle);
    }),
  );
});

test.each([
  ['occurrences may overlap', 'aaaa', 'aa', 3],
  ['a word never runs across rows', 'xca\ntxx', 'cat', 0],
  ['case never matters', 'CaT', 'cAt', 1],
  ['an accent is part of its letter', 'AN\u0303O', 'año', 1],
  ['ñ is not n', 'año', 'an', 0],
  ['ß has a capital', 'FUẞ', 'fuß', 1],
  ['Greek capitals have no stress mark', 'ΗΛΙΟΣ', 'ήλιος', 1],
  ['spaces and hyphens are not in the grid', 'tshirt', 'T-shirt', 1],
  ['a dot matches nothing', 'a.c\nabc', 'a.c', 0],
])('%s', (_, puzzle, word, expected) => expect(lrOccurrences(puzzle, word)).toBe(expected));

test('a palindrome counts in each direction', () => expect(totalOccurrences('eve', 'eve')).toBe(2));

const ANSWERS = {
  horizontal: library.inPuzzleHorizontal,
  vertical: library.inPuzzleVertical,
  found: library.inPuzzle,
  exactlyOneDimension: library.inExactlyOneDimension,
  allHorizontal: library.allHorizontal,
  atMostOneVertical: library.atMostOneVertical,
};

test.each([
  ['absent', 'xx\nxx', ['allHorizontal', 'atMostOneVertical']],
  ['backwards', 'ba\nxx', ['horizontal', 'found', 'exactlyOneDimension', 'allHorizontal']],
  ['once upwards', 'bx\nax', ['vertical', 'found', 'exactlyOneDimension', 'atMostOneVertical']],
  ['twice downwards', 'aa\nbb', ['vertical', 'found', 'exactlyOneDimension']],
  ['both ways', 'ab\nbx', ['horizontal', 'vertical', 'found']],
])('the answers for a word that is %s', (_, puzzle, expected) => {
  expect(Object.keys(ANSWERS).filter((key) => ANSWERS[key](puzzle, 'ab'))).toEqual(expected);
});

test('count agrees with the plain questions', () => {
  const unit = fc.constantFrom('a', 'b');
  fc.assert(
    fc.property(puzzles(unit), letters(unit, 1, 4), (puzzle, word) => {
      const [counted] = count(puzzle, [word]).words;
      expect(counted.total).toBe(totalOccurrences(puzzle, word));
      for (const key in ANSWERS) expect(counted[key], key).toBe(ANSWERS[key](puzzle, word));
    }),
  );
});
