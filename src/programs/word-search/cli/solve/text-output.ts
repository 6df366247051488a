import { highlight } from '../../../../terminal/io/colour.ts';
import { FragmentWriter } from '../../../../terminal/streams/fragment-writer.ts';
import { widthOf } from '../../../../terminal/io/table.ts';
import { nonAsciiCells, type CompactGrid } from '../../engine/grid.ts';
import { Coverage } from '../../engine/solve/coverage.ts';
import { encodeGrid } from '../../engine/solve/encoded-grid.ts';
import type { Solver } from '../../engine/solve/solver.ts';
import { formatMissing, type MatchOutput } from './match-output.ts';
import { MatchTable } from './match-table.ts';

/** The matches, the grid with their letters marked, and then what is left over and missing. */
export function textOutput(solver: Solver, grid: CompactGrid): MatchOutput {
  const table = new MatchTable(solver);
  const coverage = new Coverage(grid);
  return {
    add(rowMatches) {
      table.add(rowMatches);
      coverage.addRow(rowMatches, solver.lengths);
    },
    end(missing) {
      table.printWaiting();
      const writer = new FragmentWriter();
      printGrid(grid, coverage, writer);
      const lines = [`Left over: ${coverage.leftOver() || 'nothing'}`, ...formatMissing(missing)];
      writer.print(`\n${lines.join('\n')}\n`);
    },
  };
}

/** Brackets mark a found letter, so the marks outlast a pipe or a printer. */
function printGrid(grid: CompactGrid, coverage: Coverage, writer: FragmentWriter): void {
  const cellWidth = nonAsciiCells(grid).reduce((most, cell) => Math.max(most, widthOf(cell)), 1);
  const format = (letter: string, isFound: boolean): string =>
    (isFound ? highlight(`[${letter}]`) : ` ${letter} `) +
    ' '.repeat(Math.max(0, cellWidth - widthOf(letter)));

  // Each letter has four fragments: plain and found, and the same at the end of a line.
  const fragments: number[][] = [];
  const rows = encodeGrid(grid, (letter) => {
    const forms = [format(letter, false), format(letter, true)];
    const lastForms = forms.map((form) => `${form.trimEnd()}\n`);
    return fragments.push([...forms, ...lastForms].map((form) => writer.addFragment(form))) - 1;
  });

  const width = grid[0]!.length;
  const queue = writer.queue(width);
  rows.forEach((letters, index) => {
    for (let column = 1; column <= width; column++) {
      const form = Number(coverage.has({ row: index + 1, column })) + (column === width ? 2 : 0);
      queue[column - 1] = fragments[letters[column]!]![form]!;
    }
    writer.printQueue(width);
  });
}
