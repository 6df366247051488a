import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STEPS } from '../directions.ts';
import { solve } from '../index.ts';

const cellsOf = ({ word, start, end }) =>
  `${word} ${[start, end].map(({ row, column }) => `${row},${column}`).sort()}`;

function plainSolve(rows, words, directions) {
  const found = new Set();
  for (const word of words) {
    for (const { down, across } of directions.map((direction) => STEPS[direction])) {
      rows.forEach((letters, r) =>
        [...letters].forEach((_, c) => {
          if (![...word].every((letter, n) => rows[r + n * down]?.[c + n * across] === letter))
            return;
          const at = (n) => ({ row: r + 1 + n * down, column: c + 1 + n * across });
          found.add(cellsOf({ word, start: at(0), end: at(word.length - 1) }));
        }),
      );
    }
  }
  return [...found].sort();
}

test('it finds what trying every cell finds, and each set of cells once', () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength, maxLength });
  const grids = fc
    .integer({ min: 1, max: 7 })
    .chain((n) => fc.array(text(n, n), { minLength: 1, maxLength: 7 }));
  const directions = fc.subarray(Object.keys(STEPS), { minLength: 1 });
  fc.assert(
    fc.property(
      grids,
      fc.array(text(1, 5), { minLength: 1 }),
      directions,
      (rows, words, chosen) => {
        const { matches } = solve(rows.join('\n'), words, { directions: chosen.join() });
        expect(matches.map(cellsOf).sort()).toEqual(plainSolve(rows, words, chosen));
      },
    ),
    { numRuns: 300 },
  );
});

test('a match has the word as it was written, and its clue', () => {
  expect(solve('x.T\nxAx\nCxx', [{ word: 'c-At', clue: 'Pet' }, 'dog'])).toEqual({
    matches: [
      {
        word: 'c-At',
        start: { row: 3, column: 1 },
        end: { row: 1, column: 3 },
        direction: 'ne',
        clue: 'Pet',
      },
    ],
    missing: ['dog'],
  });
});

test('with more words than cells, it finds what it finds of each alone', () => {
  const grid = 'abab\nBAéa\nabba\nbaab';
  const words = [...'abé'].flatMap((a) =>
    [...'abÉ'].flatMap((b) => ['b', 'ab', 'ba', 'bab'].map((end) => a + b + end)),
  );
  const sorted = (matches) => matches.map((match) => JSON.stringify(match)).sort();
  const alone = words.flatMap((word) => solve(grid, [word]).matches);
  expect(alone.length).toBeGreaterThan(10);
  expect(sorted(solve(grid, words).matches)).toEqual(sorted(alone));
});
