/** Reads the columns of a table: words, their clues and, for a book, their puzzles. */
import { quote } from '../../../../core/format.ts';
import type { Entry } from '../../engine/match.ts';
import { areColumnTitles } from './column-titles.ts';
import type { Heading } from './headings.ts';
import { LAYOUT, isOnlyAMarker, splitAtMarkers, stripMarkers } from '../typed/markers.ts';
import { noteOn, noteOnMissingClues, type WordList } from '../notes.ts';
import { filledCells, joinCells, textFrom, type Row } from './rows.ts';
import { splitSeries } from '../typed/series.ts';
import {
  ANSWER_HEADING,
  CLUE_HEADING,
  GROUP_HEADING,
  LIKELY_WORD_HEADING,
  NUMBER_HEADING,
  PUZZLE_HEADING,
  WORD_HEADING,
} from '../vocabulary.ts';

/** Columns count from 0. The nth column of clues goes with the nth of words. */
interface Columns {
  words: number[];
  clues?: number[];
}

function columnsHeaded({ cells }: Heading, pattern: RegExp): number[] {
  return [...cells.keys()].filter((n) => pattern.test(cells[n]!));
}

/** The columns that could say which puzzle a row belongs to. */
function puzzleColumns(heading: Heading, isBook: boolean): number[] {
  const sure = columnsHeaded(heading, PUZZLE_HEADING);
  return sure.length > 0 || !isBook ? sure : columnsHeaded(heading, GROUP_HEADING);
}

export function wordColumns(heading: Heading): number[] {
  const sure = columnsHeaded(heading, WORD_HEADING);
  if (sure.length > 0) return sure;
  const likely = columnsHeaded(heading, LIKELY_WORD_HEADING);
  if (likely.length === 0) return columnsHeaded(heading, ANSWER_HEADING);
  // "Word 1" and "Word 2" both hold words, but of "Term" and "Answer" only the first does.
  const name = (n: number): string => heading.cells[n]!.replace(/ \d+$/, '');
  return likely.filter((n) => name(n) === name(likely[0]!));
}

/** Reads a table by its headings alone. Of two columns, the one that is not words is clues. */
export function readHeaded(heading: Heading, isBook: boolean): WordList {
  if (isBook && areColumnTitles(heading.cells, heading.rows)) return readPuzzlePerColumn(heading);
  const words = wordColumns(heading);
  const groups = puzzleColumns(heading, isBook);
  const others = otherColumns(heading, [...words, ...groups]).filter((n) => heading.cells[n]);
  const [other = 0] = others;
  if (words.length > 1 || others.length !== 1 || CLUE_HEADING.test(heading.cells[other]!))
    return readColumns(heading, { words }, isBook);
  const { entries, notes } = readColumns(heading, { words, clues: others }, isBook);
  const guess = `The column headed ${quote(heading.cells[other]!)} was read as the clues.`;
  return { entries, notes: [...notes, guess] };
}

/** Lists that stand side by side, each under its title. */
export function readPuzzlePerColumn(heading: Heading): WordList {
  const { entries, notes } = readColumns(heading, { words: otherColumns(heading, []) }, true);
  return { entries, notes: [...notes, 'Each column makes a puzzle, titled by its heading.'] };
}

export function readColumns(heading: Heading, columns: Columns, isBook: boolean): WordList {
  const { words } = columns;
  const { clues = columnsHeaded(heading, CLUE_HEADING).filter((n) => !words.includes(n)) } =
    columns;
  const used = [...words, ...clues.slice(0, words.length)];
  const puzzleColumn = puzzleColumns(heading, isBook).find((n) => !used.includes(n));
  const hasTitles = isBook && areColumnTitles(heading.cells, heading.rows);
  const rows = heading.rows.filter((row) => !repeatsHeading(row, heading));

  const entries: Entry[] = [];
  const wordless: string[] = [];
  words.forEach((column, nth) => {
    let puzzle = hasTitles ? heading.cells[column] : '';
    stripMarkers(rows.map(({ cells }) => cells[column] ?? '')).forEach((word, n) => {
      const row = rows[n]!;
      const clue = clueIn(row, clues[nth], heading);
      // Of merged cells, only the top one holds the text.
      if (puzzleColumn !== undefined) puzzle = titleIn(row, puzzleColumn, heading) || puzzle;
      if (!word && clue) wordless.push(`line ${row.line}`);
      // A book may give each puzzle one row, with all its words in one cell.
      for (const one of puzzle && !clue ? splitSeries(word) : [word])
        if (one) entries.push({ word: one, ...(clue && { clue }), ...(puzzle && { puzzle }) });
    });
  });

  const endsInClue = clues.slice(0, words.length).includes(heading.cells.length - 1);
  const unread = otherColumns(heading, used)
    .filter((n) => n !== puzzleColumn)
    .filter((n) => n < heading.cells.length || !endsInClue)
    .map(
      (n) => `${n + 1} ${quote(heading.cells[n] || rows.find(({ cells }) => cells[n])!.cells[n]!)}`,
    );
  return {
    entries,
    notes: [
      ...heading.notes,
      ...noteOn('Skipped for having a clue but no word', wordless),
      ...noteOnMissingClues(entries),
      ...noteOn('Columns left unread', unread),
    ],
  };
}

/** Every cell is a word, row by row, but for the numbers of the rows. */
export function readEveryCell({ rows, notes, table }: Heading): WordList {
  const separators = table.delimiter === ',' ? /;/ : /[,;]/;
  const cells = rows.flatMap(({ cells }) =>
    cells.filter((cell, n) => cell && !(cells[n + 1] && isOnlyAMarker(cell))),
  );
  const parts = cells.flatMap((cell) => cell.split(separators)).map((part) => part.trim());
  const words = stripMarkers(parts.flatMap(splitAtMarkers)).filter((word) => !LAYOUT.test(word));
  return { entries: words.map((word) => ({ word })), notes };
}

/** The columns that hold something, besides those `used`, the puzzles and the rows' numbers. */
function otherColumns({ cells: headings, rows }: Heading, used: number[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, n) => cell && filled.add(n));
  const countsRows = (n: number): boolean =>
    NUMBER_HEADING.test(headings[n] ?? '') ||
    (n === 0 && rows.every(({ cells }) => isOnlyAMarker(cells[0]!)));
  return [...filled]
    .filter((n) => !used.includes(n) && !PUZZLE_HEADING.test(headings[n] ?? '') && !countsRows(n))
    .sort((a, b) => a - b);
}

function repeatsHeading(row: Row, { cells }: Heading): boolean {
  return (
    row.cells[0] === cells[0] && filledCells(row) > 1 && joinCells(row.cells) === joinCells(cells)
  );
}

/** Under "Week", a bare 3 is "Week 3". */
function titleIn({ cells }: Row, column: number, heading: Heading): string {
  const [name = '', cell = ''] = [heading.cells[column], cells[column]];
  return GROUP_HEADING.test(name) && /^\p{Nd}+$/u.test(cell) ? `${name} ${cell}` : cell;
}

/** A typed clue may hold the delimiter. In the last column that is no ambiguity. */
function clueIn(row: Row, column: number | undefined, heading: Heading): string {
  const { cells } = row;
  if (column === undefined) return '';
  const runsOn = column === heading.cells.length - 1 && cells.length > column + 1;
  return runsOn ? textFrom(row, column, heading.table) : (cells[column] ?? '');
}
