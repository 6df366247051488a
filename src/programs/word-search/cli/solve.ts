import { InputError } from '../../../core/errors.ts';
import { printable } from '../../../core/format.ts';
import type { FormatFlags } from '../../../terminal/command/options.ts';
import { highlight } from '../../../terminal/io/colour.ts';
import { interruptible } from '../../../terminal/io/interruptible.ts';
import { drained, note, print, printCsv } from '../../../terminal/io/output.ts';
import { Progress } from '../../../terminal/io/progress.ts';
import { formatTable } from '../../../terminal/io/table.ts';
import { parseDirections } from '../engine/directions.ts';
import { MEGABYTES } from '../engine/file-sizes.ts';
import { parseGrid, type Grid } from '../engine/grid.ts';
import type { Match, Position } from '../engine/match.ts';
import { Coverage } from '../engine/solve/coverage.ts';
import { MAX_WORDS_TO_FIND, Solver, type RowMatches } from '../engine/solve/solver.ts';
import { readPuzzle } from './grid-file.ts';
import { MatchWriter } from './match-writer.ts';
import { readEntries, type WordsFlags } from './words-file.ts';

/** Up to this many matches are shown in the order of the word list. More come as they are found. */
const TABLE_ROWS = 10_000;

export interface SolveFlags extends WordsFlags, FormatFlags {
  directions?: string;
}

/** A way to show matches as they are found, since there may be too many to hold. */
interface MatchOutput {
  add(rowMatches: RowMatches): Promise<void> | void;
  end(): Promise<void> | void;
}

export async function solveVerb(source: string, typed: string[], flags: SolveFlags): Promise<void> {
  if (source === '-' && flags.words === '-') {
    throw new InputError('Standard input can hold the grid or the words. Put the other in a file.');
  }
  const directions = parseDirections(flags.directions);
  const grid = await readPuzzle(source, parseGrid);
  const entries = await readEntries(typed, flags, {
    megabytes: MEGABYTES.wordsToFind,
    words: MAX_WORDS_TO_FIND,
  });
  const solver = await interruptible(() => new Solver(grid, entries));
  const output = flags.json
    ? new MatchWriter(solver)
    : flags.csv
      ? csv(solver)
      : table(solver, grid);

  const progress = new Progress('Searching');
  for (const rowMatches of solver.search(directions)) {
    await output.add(rowMatches);
    await drained();
    await progress.show(rowMatches.progress);
  }
  await progress.stop();
  await output.end();
}

function csv(solver: Solver): MatchOutput {
  const keys = ['word', 'start.row', 'start.column', 'end.row', 'end.column', 'direction', 'clue'];
  print(keys.join());
  return {
    async add(rowMatches) {
      const rows = solver
        .matchesOf(rowMatches)
        .map(({ word, start, end, direction, clue }) => [
          word,
          start.row,
          start.column,
          end.row,
          end.column,
          direction,
          clue,
        ]);
      if (rows.length > 0) await printCsv(rows);
    },
    end: () => formatMissing(solver).forEach(note),
  };
}

function table(solver: Solver, grid: Grid): MatchOutput {
  const coverage = new Coverage(grid);
  const order = new Map<string, number>();
  const place = ({ row, column }: Position): string => `row ${row}, column ${column}`;
  let matches: Match[] = [];

  function flush(): void {
    matches.sort((a, b) => order.get(a.word)! - order.get(b.word)!);
    const rows = matches.map((match) => [
      match.word,
      place(match.start),
      `to ${place(match.end)}`,
      match.direction,
    ]);
    if (rows.length > 0) print(formatTable(rows).join('\n'), '');
    matches = [];
  }

  return {
    add(rowMatches) {
      for (const [nth, match] of solver.matchesOf(rowMatches).entries()) {
        order.set(match.word, rowMatches.words[nth]!);
        coverage.add(match);
        matches.push(match);
      }
      if (matches.length > TABLE_ROWS) flush();
    },
    end() {
      flush();
      grid.forEach((letters, row) => print(formatRow(letters, row + 1, coverage)));
      print('', `Left over: ${coverage.leftOver() || 'nothing'}`, ...formatMissing(solver));
    },
  };
}

/** Brackets mark a found letter, so the marks outlast a pipe or a printer. */
function formatRow(letters: readonly string[], row: number, coverage: Coverage): string {
  const cells = letters.map((letter, index) =>
    coverage.has({ row, column: index + 1 }) ? highlight(`[${letter}]`) : ` ${letter} `,
  );
  return cells.join('').trimEnd();
}

function formatMissing(solver: Solver): string[] {
  const missing = solver.missing();
  return missing.length > 0 ? [`Missing: ${printable(missing.join(', '))}`] : [];
}
