import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultsIn } from '../../../../../bench/word-search/checker.ts';
import { readLists } from '../../../../../bench/word-search/lists.ts';
import languages from '../../../../../e2e/cases/word-search/languages.json' with { type: 'json' };
import { Coverage } from '../solve/coverage.ts';
import { parseGrid } from '../grid.ts';
import { InputError, make, solve } from '../index.ts';

const one = (words, options = {}) => make({ words, seed: 1, ...options }).puzzles[0];
const spelled = (word, options) => {
  const { grid, words } = one([word], { directions: 'e', ...options });
  const { start, end } = words[0];
  return [...grid[start.row - 1]].slice(start.column - 1, end.column).join('');
};

function leftOver({ grid, words }) {
  const coverage = new Coverage(parseGrid(grid.join('\n')));
  for (const word of words) coverage.add(word);
  return coverage.leftOver();
}

describe('every word once, and nothing offensive', () => {
  test.each(['ordinary-15', 'short-words-15', 'dense100-10', 'dense110-10'])('%s', (name) => {
    const { size, lists } = readLists(name);
    for (const words of lists.slice(0, 4))
      expect(faultsIn(one(words, { size }), words)).toEqual([]);
  });

  test.each(Object.entries(languages))('in %s, which the solver reads back', (language, words) => {
    for (const lowercase of [false, true]) {
      const puzzle = one(words, { lowercase, shape: 'heart' });
      expect(faultsIn(puzzle, words, ['en', language])).toEqual([]);
      expect(solve(puzzle.grid.join('\n'), words).missing).toEqual([]);
    }
  });

  test.each([
    ['en', 'otter badger squirrel rabbit hedgehog weasel stoat vole'],
    ['it', 'lontra tasso scoiattolo coniglio'],
    ['nl', 'otter das eekhoorn konijn'],
    ['tr', 'samur sincap kirpi'],
  ])('in a class set in %s, by all three lists', (language, list) => {
    const words = list.split(' ');
    const { puzzles } = make({ words, language, size: 15, copies: 40, seed: 22 });
    expect(puzzles.flatMap((puzzle) => faultsIn(puzzle, words, ['en', language]))).toEqual([]);
  });

  test('with palindromes, reversals and words within words', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 's', 't'), minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 1, maxLength: 8 }), fc.nat(), (words, seed) => {
        expect(faultsIn(one(words, { seed, language: 'en' }), words)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });
});

test('each direction holds 8% to 17% of the words', () => {
  const used = readLists('ordinary-15').lists.flatMap(
    (words, seed) => one(words, { seed, size: 15 }).words,
  );
  for (const wanted of ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw']) {
    const share = used.filter(({ direction }) => direction === wanted).length / used.length;
    expect(share).toBeGreaterThan(0.08);
    expect(share).toBeLessThan(0.17);
  }
});

test.each([
  ["ice cream o'clock", {}, 'ICECREAMOCLOCK'],
  ['St. Louis', {}, 'STLOUIS'],
  ['an\u0303o', {}, 'AÑO'],
  ['Straße', {}, 'STRAẞE'],
  ['Straße año', { accents: 'strip' }, 'STRASSEANO'],
  ['μαϊμού', {}, 'ΜΑΪΜΟΥ'],
  ['ΗΛΙΟΣ', { lowercase: true }, 'ηλιος'],
  ['ёжик мой', { accents: 'strip' }, 'ЕЖИКМОЙ'],
  ['kedi ılık', { language: 'tr' }, 'KEDİILIK'],
  ['class', {}, 'CLASS'],
])('%s with %j stands as %s', (word, options, letters) =>
  expect(spelled(word, options)).toBe(letters),
);

test("the filler has the words' script and their accented letters", () => {
  for (const letter of 'ÑÜÁÓÍ') expect(leftOver(one(languages.es))).toContain(letter);
  expect(leftOver(one(languages.el))).toMatch(/^\p{Script=Greek}+$/u);
  expect(leftOver(one(['їжак', 'кіт'], { size: 30 }))).toMatch(/^[^ЫЭЪA-Z]+$/);
});

test('a message takes the first left-over cells, even one that holds a listed word', () => {
  expect(leftOver(one(['sun', 'rain'], { message: 'Well done, class!' }))).toMatch(
    /^WELLDONECLASS./,
  );
  const puzzle = one(['sun', 'rain'], { message: 'the sun' });
  expect(leftOver(puzzle)).toMatch(/^THESUN/);
  expect(faultsIn(puzzle, ['sun', 'rain'])).toEqual([]);
});

test('a size is columns by rows, and a drawing sets its own', () => {
  expect(one(['cat'], { size: '7x3' }).grid.map((row) => row.length)).toEqual([7, 7, 7]);
  for (const shape of [
    '.#.\n###\n.#.',
    ' x\nxxx\n x\n',
    ',x,\r\nx,x,x\r\n,x,',
    '0 1 0\n1 1 1\n0 1 0',
    '-#_\n###\n-#-',
    '⬜⬛⬜\n⬛⬛⬛\n⬜⬛⬜',
    '  #\n# # #\n  #',
  ]) {
    expect(one(['cat'], { shape }).grid.join().replace(/\w/g, '#'), shape).toBe('.#.,###,.#.');
  }
});

test('copies differ, and a seed repeats them', () => {
  const options = { words: ['ab', 'cd'], size: 3, copies: 30, seed: 5 };
  expect(new Set(make(options).puzzles.map(({ grid }) => grid.join())).size).toBe(30);
  expect(make(options)).toEqual(make(options));
});

test('the size that an error advises does hold the words', () => {
  const words = ['hippopotamus', 'rhinoceros', 'cat'];
  expect(() => one(words, { size: 10 })).toThrow(/^"hippopotamus" did not fit in 10x10.*12x12/);
  expect(one(words, { size: 12 }).words).toHaveLength(3);
});

test.each([
  [[], {}, /no words/],
  [['a'], {}, /one letter/],

  [['c++'], {}, /"\+", which is no letter/],
  [['cat'], { shape: 'My tree\n.#.\n###' }, /looks like a title/],
  [['cat'], { size: 101 }, /1 to 100/],
  [['cat'], { copies: 501 }, /1 to 500/],
  [['cat'], { directions: 'up' }, /"up"/],
  [['cat'], { language: 'spanish' }, /language code/],
  [['cat'], { size: 3, message: 'far too long to fit' }, /too few cells for the message/],
  [['cat'], { size: '9x1', message: 'cat cat' }, /always repeats/],
  [['cat'], { size: '3x1', copies: 3 }, /Only 2 different/],
])('%j with %j is refused', (words, options, cause) => {
  expect(() => one(words, options)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(cause), name: InputError.name }),
  );
});
