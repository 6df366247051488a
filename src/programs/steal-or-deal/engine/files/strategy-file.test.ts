import { expect, test } from 'vitest';
import { match, strategies } from '../index.ts';
import { fileOf, parseStrategyFile } from './strategy-file.ts';

const SULKER = {
  version: 1,
  name: 'Sulker',
  start: 'friendly',
  states: {
    friendly: { move: 'deal', onDeal: 'friendly', onSteal: 'sulking' },
    sulking: { move: 'steal', onDeal: 'friendly', onSteal: 'sulking' },
  },
  stealLast: 2,
};
const TEXT = JSON.stringify(SULKER, null, 2);

test.each([
  ['as written', TEXT],
  ['with a byte-order mark and old line ends', `\uFEFF${TEXT.replaceAll('\n', '\r\r')}`],
  ['with no-break spaces', TEXT.replaceAll(' ', '\u00A0')],
  ['with curly quotes', TEXT.replace(/"(.*?)"/g, '“$1”')],
  ['with a comment and a last comma', `// Mine\n${TEXT.replace(': 2', ': 2,')}`],
  [
    'with other capitals',
    TEXT.replace('"deal"', '"Deal "').replace('onSteal": "sulking', 'on_steal": "SULKING'),
  ],
  ['with a field of its own', TEXT.replace('{', '{"author": "Class 4",')],
])('a file %s is the same strategy', (_, text) => {
  expect(fileOf(parseStrategyFile(text))).toEqual(SULKER);
});

test.each([
  [TEXT.slice(0, 60), /not JSON: .* in line 4/],
  ['[]', /must be an object/],
  ['['.repeat(200_000), /nested too deeply/],
  [TEXT.replace('"version": 1', '"version": 3'), /version is 3, .* newer Parlour/],
  [TEXT.replace('"Sulker"', '" "'), /^name must have/],
  [
    TEXT.replace('"start": "friendly"', '"start": "toString"'),
    /^start is "toString", which is no state/,
  ],
  [TEXT.replace('"steal"', '"cheat"'), /^states.sulking.move must be deal or steal/],
  [TEXT.replace('"onDeal": "friendly",', ''), /^states.friendly.onDeal is missing/],
  [TEXT.replace('"sulking": {', '"friendly": {'), /^states has "friendly" twice/],
  [TEXT.replace('stealLast', 'steelLast'), /^stealLast is misspelt/],
  [TEXT.replace(': 2', ': -1'), /^stealLast must be a whole number/],
])('a faulty file gets its field named: %#', (text, message) => {
  expect(() => parseStrategyFile(text)).toThrow(message);
});

test('names are only names, and none is lost', () => {
  const names = [
    'Sulker',
    'sulker',
    'Sulker 2',
    'Bully',
    '__proto__',
    'toString',
    '=1+1',
    '<b>',
    '🙂',
    'Zoë',
  ];
  const { strategies: all } = strategies({ add: names.map((name) => ({ ...SULKER, name })) });
  expect(
    all
      .slice(38)
      .map(({ id }) => id)
      .join(' '),
  ).toBe('sulker sulker-3 sulker-2 bully-2 proto tostring 1-1 b 🙂 zoë');
});

test('a state may be called __proto__', () => {
  const add = [fileOf(parseStrategyFile(TEXT.replaceAll('sulking', '__proto__')))];
  const { moves } = match({ players: ['Sulker', 'alternator'], add, rounds: 7, seed: 1 });
  expect(moves[0]).toBe('ddsdsss');
});
