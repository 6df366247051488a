import { OUTSIDE, type Grid } from '../engine/grid.ts';
import type { Span } from '../engine/match.ts';
import { INK } from './sheet.ts';

const LETTER_SHARE = { ordinary: 0.62, small: 0.73 };
/** The height of DejaVu's capitals, as a share of the type size. */
const CAP_HEIGHT = 0.73;
const PADDING = 6;

interface GridBox {
  left: number;
  top: number;
  cell: number;
}

export function drawGrid(pdf: PDFKit.PDFDocument, grid: Grid, box: GridBox, marks: Span[]): void {
  const { left, top, cell } = box;
  if (grid.some((row) => row.includes(OUTSIDE))) drawShape(pdf, grid, box);
  else {
    const [width, height] = [grid[0]!.length * cell, grid.length * cell];
    pdf.roundedRect(left - PADDING, top - PADDING, width + 2 * PADDING, height + 2 * PADDING, 10);
    pdf.lineWidth(1.4).stroke(INK);
  }
  for (const span of marks) drawOutline(pdf, span, box);

  const size = cell * (cell < 26 ? LETTER_SHARE.small : LETTER_SHARE.ordinary);
  pdf.fontSize(size).fillColor(INK);
  grid.forEach((letters, row) => {
    const baseline = top + (row + 0.5) * cell + (size * CAP_HEIGHT) / 2;
    letters.forEach((letter, column) => {
      if (letter === OUTSIDE) return;
      const x = left + (column + 0.5) * cell - pdf.widthOfString(letter) / 2;
      pdf.text(letter, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
    });
  });
}

/** Every cell as a dark tile, then as a slightly smaller white one: what remains is the outline. */
function drawShape(pdf: PDFKit.PDFDocument, grid: Grid, { left, top, cell }: GridBox): void {
  for (const [colour, spread] of [
    [INK, 3.4],
    ['white', 2],
  ] as const) {
    grid.forEach((letters, row) => {
      letters.forEach((letter, column) => {
        const [x, y, side] = [left + column * cell, top + row * cell, cell + 2 * spread];
        if (letter !== OUTSIDE) pdf.roundedRect(x - spread, y - spread, side, side, spread);
      });
    });
    pdf.fill(colour);
  }
}

function drawOutline(pdf: PDFKit.PDFDocument, { start, end }: Span, box: GridBox): void {
  const { left, top, cell } = box;
  const [down, across] = [end.row - start.row, end.column - start.column];
  const radius = cell * 0.38;
  pdf.save().translate(left + (start.column - 0.5) * cell, top + (start.row - 0.5) * cell);
  pdf.rotate((Math.atan2(down, across) * 180) / Math.PI);
  pdf.roundedRect(
    -radius,
    -radius,
    Math.hypot(down, across) * cell + 2 * radius,
    2 * radius,
    radius,
  );
  pdf.lineWidth(0.9).fillOpacity(0.08).fillAndStroke(INK, INK).restore();
}
