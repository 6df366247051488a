import { describe, expect, test } from 'vitest';
import { formatCsv } from '../../src/core/files/csv.ts';
import { solve } from '../../src/programs/word-search/engine/index.ts';
import { formatTable } from '../../src/terminal/io/table.ts';
import { expectError, fileWith, json, parlour } from '../support/command.ts';

describe('the fragments add up to what the plain writers give', () => {
  const grid = `${'ab小'.repeat(35)}\n`.repeat(11);
  const entries = [
    { word: 'b-小', clue: '=1,2' },
    { word: 'aaa' },
    { word: `a${'-'.repeat(100_000)}b小`, clue: 'Longer than a block' },
  ];
  const run = (list, ...flags) => {
    const rows = list.map(({ word, clue = '' }) => `${word}\t${clue}\n`);
    const path = fileWith('words.tsv', `word\tclue\n${rows.join('')}`);
    return parlour(['word-search', 'solve', '-', '--words', path, ...flags], grid).stdout;
  };

  test('JSON', () => {
    const { matches } = JSON.parse(run(entries, '--json', '--directions', 'e'));
    expect(matches).toEqual(solve(grid, entries, { directions: 'e' }).matches);
  });

  test('CSV', () => {
    const list = entries.slice(0, 2);
    const rows = solve(grid, list).matches.map(({ word, start, end, direction, clue }) => [
      word,
      start.row,
      start.column,
      end.row,
      end.column,
      direction,
      clue,
    ]);
    expect(run(list, '--csv').replace(/.*\n/, '')).toBe(`${formatCsv(rows)}\n`);
  });

  test('the table', () => {
    const list = entries.slice(0, 2);
    const place = ({ row, column }) => `row ${row}, column ${column}`;
    const rows = list
      .flatMap((entry) => solve(grid, [entry]).matches)
      .map(({ word, start, end, direction }) => [
        word,
        place(start),
        `to ${place(end)}`,
        direction,
      ]);
    expect(run(list).split('\n\n')[0]).toBe(formatTable(rows).join('\n'));
  });
});

test('a note names the words that only accents hide, and the flag that finds them', () => {
  const { stdout, stderr, status } = parlour('word-search solve - año niño --json', 'ANO');
  expect(JSON.parse(stdout).missing).toEqual(['año', 'niño']);
  expect(stderr).toBe(
    'Only accents keep "año" from being found. To ignore accents, add --accents strip.\n',
  );
  expect(status).toBe(0);
  expect(json('word-search solve - año niño --accents strip', 'ANO').missing).toEqual(['niño']);
  expectError(parlour('word-search solve puzzle1 a --accents no'), /keep or strip/);
});

test('Indic cells stay apart, and line up', () => {
  const { stdout } = parlour('word-search solve - कमल', 'क म ल\nत् क पा');
  expect(stdout).toContain('[क] [म] [ल]\n त्   क   पा\n\nLeft over: त् क पा\n');
});
