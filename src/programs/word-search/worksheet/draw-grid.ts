import { INK, type Mark } from '../../../print/drawing.ts';
import type { Block } from '../../../print/pages.ts';
import { rectangle } from '../../../print/paths.ts';
import type { Measure } from '../../../print/text.ts';
import { OUTSIDE } from '../engine/grid.ts';
import type { Puzzle, Span } from '../engine/match.ts';
import { sizeOf } from './sheet.ts';

/** As shares of a cell. A wide syllable is set smaller, so that it keeps clear of its neighbours. */
const LETTER = { ordinary: 0.6, small: 0.73, typicalWidth: 0.55, widest: 0.86 };
const SMALL_CELL = 26;
/** How far the baseline is below a letter's middle, as a share of the type size. */
const DROP = { capital: 0.365, other: 0.29 };

interface GridOptions {
  cell: number;
  /** The grid is centred in this width. */
  width: number;
  outlined: readonly Span[];
  measure: Measure;
}

export function drawGrid(puzzle: Puzzle, { cell, width, outlined, measure }: GridOptions): Block {
  const { columns, rows } = sizeOf(puzzle);
  const across = (column: number): number =>
    (puzzle.rightToLeft ? columns - column + 0.5 : column - 0.5) * cell;
  const down = (row: number): number => (row - 0.5) * cell;

  const widths = puzzle.cells
    .flat()
    .map((text) => measure(text))
    .sort((a, b) => a - b);
  const share = cell < SMALL_CELL ? LETTER.small : LETTER.ordinary;
  const usual =
    cell * Math.min(share, LETTER.typicalWidth / Math.min(widths[widths.length >> 1]!, 1.5));
  const drawLetter = (text: string, row: number, column: number): Mark => {
    const size = Math.min(usual, (cell * LETTER.widest) / measure(text));
    const y = down(row) + size * (/[\p{Lu}\d]/u.test(text) ? DROP.capital : DROP.other);
    return { text, x: across(column), y, size, align: 'center', role: 'cell' };
  };
  const letters = puzzle.cells.map((cells, row): Mark => ({
    role: 'row',
    marks: cells.flatMap((text, n) => (text === OUTSIDE ? [] : drawLetter(text, row + 1, n + 1))),
  }));

  const outlines = outlined.map(({ start, end }): Mark => {
    const [x, y] = [across(start.column), down(start.row)];
    const [right, below, radius] = [across(end.column) - x, down(end.row) - y, cell * 0.4];
    const path = rectangle(
      -radius,
      -radius,
      Math.hypot(right, below) + 2 * radius,
      2 * radius,
      radius,
    );
    const look = { fill: INK, fillOpacity: 0.08, stroke: INK, lineWidth: Math.min(0.9, cell / 20) };
    return {
      x,
      y,
      degrees: (Math.atan2(below, right) * 180) / Math.PI,
      marks: [{ path, ...look }],
    };
  });

  const inside = puzzle.cells.flatMap((cells, row) =>
    cells.flatMap((text, n) => (text === OUTSIDE ? [] : { x: across(n + 1), y: down(row + 1) })),
  );
  const padding = Math.min(4, cell / 6);
  const frame = rectangle(
    -padding,
    -padding,
    columns * cell + 2 * padding,
    rows * cell + 2 * padding,
    2 * padding,
  );
  const edge =
    inside.length === rows * columns
      ? [{ path: frame, stroke: INK, lineWidth: padding / 3 }]
      : drawShape(inside, cell);
  const marks: Mark[] = [...edge, ...outlines, { role: 'table', label: 'Letters', marks: letters }];
  return { height: rows * cell, marks: [{ x: (width - columns * cell) / 2, marks }] };
}

/** Every cell as a dark tile, then as a slightly smaller white one: what remains is the outline. */
function drawShape(centres: { x: number; y: number }[], cell: number): Mark[] {
  const tiles = (fill: string, spread: number): Mark => {
    const side = cell + 2 * spread;
    const each = centres.map(({ x, y }) =>
      rectangle(x - side / 2, y - side / 2, side, side, spread),
    );
    return { path: each.join(''), fill };
  };
  return [tiles(INK, 3.4), tiles('white', 2)];
}
