import type { Grid } from '../grid.ts';
import { ASCII_SIZE } from './letter-codes.ts';

/** The grid as numbers, with a blank at each end of a row. `codeOf` is asked once for each letter. */
export function encodeGrid(grid: Grid, codeOf: (cell: string) => number): Int32Array[] {
  // An array is several times quicker than a map, and holds all the cells of most grids.
  const asciiCodes = Int32Array.from({ length: ASCII_SIZE }, (_, unit) =>
    codeOf(String.fromCharCode(unit)),
  );
  const otherCodes = new Map<string, number>();

  function otherCode(cell: string): number {
    let code = otherCodes.get(cell);
    if (code === undefined) otherCodes.set(cell, (code = codeOf(cell)));
    return code;
  }

  return grid.map((cells) => {
    const codes = new Int32Array(cells.length + 2);
    for (let n = 0; n < cells.length; n++) {
      const cell = cells[n]!;
      const unit = cell.charCodeAt(0);
      codes[n + 1] = cell.length === 1 && unit < ASCII_SIZE ? asciiCodes[unit]! : otherCode(cell);
    }
    return codes;
  });
}
