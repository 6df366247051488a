import { ASCII_SIZE } from '../ascii.ts';
import type { CompactGrid } from '../grid.ts';

/** The grid as numbers, with a blank at each end of a row. `codeOf` is asked once for each letter. */
export function encodeGrid(grid: CompactGrid, codeOf: (cell: string) => number): Uint16Array[] {
  const known = new Map<string, number>();

  function rememberedCode(cell: string): number {
    let code = known.get(cell);
    if (code === undefined) known.set(cell, (code = codeOf(cell)));
    return code;
  }

  const asciiCodes = new Uint16Array(ASCII_SIZE).map((_, unit) =>
    rememberedCode(String.fromCharCode(unit)),
  );
  return grid.map((cells) => {
    const codes = new Uint16Array(cells.length + 2);
    if (typeof cells === 'string') encodeAscii(cells, asciiCodes, codes);
    else codes.set(cells.map(rememberedCode), 1);
    return codes;
  });
}

function encodeAscii(row: string, asciiCodes: Uint16Array, codes: Uint16Array): void {
  for (let n = 0; n < row.length; n++) codes[n + 1] = asciiCodes[row.charCodeAt(n)]!;
}
