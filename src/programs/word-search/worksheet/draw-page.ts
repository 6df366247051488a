import { printable } from '../../../core/format.ts';
import { gridOf } from '../engine/grid.ts';

import { promptFor, type Puzzle } from '../engine/match.ts';
import { drawGrid } from './draw-grid.ts';
import { List, type Item } from './draw-list.ts';
import { GREY, INK, type Sheet } from './sheet.ts';

const GAP = 26;

export interface Page {
  title: string;
  message: string | null;
  puzzle: Puzzle;
  /** Its number in a class set. */
  number?: number;
  isKey: boolean;
}

export function drawPage(pdf: PDFKit.PDFDocument, sheet: Sheet, page: Page): void {
  const grid = gridOf(page.puzzle);
  const [rows, columns] = [grid.length, grid[0]!.length];
  const list = new List(pdf, sheet, itemsFor(page));
  const top = startPage(pdf, sheet, page);

  const { largest, smallestWithList } = sheet.type.cell;
  const withList = (sheet.bottom - top - GAP - list.height - 1) / rows;
  const alone = Math.min(largest, sheet.width / columns, (sheet.bottom - top) / rows);
  const cell = Math.min(alone, Math.max(withList, smallestWithList));
  const left = sheet.left + (sheet.width - columns * cell) / 2;
  drawGrid(pdf, grid, { left, top, cell }, page.isKey ? page.puzzle.words : []);
  list.draw(top + rows * cell + GAP, () => startPage(pdf, sheet, { ...page, message: null }));
}

/** Adds a page with its heading, and gives the height at which the rest may start. */
function startPage(pdf: PDFKit.PDFDocument, sheet: Sheet, page: Page): number {
  const { left, top, width, type } = sheet;
  pdf.addPage({ size: sheet.size, margin: 0 });

  const label = printable(page.isKey ? sheet.keyLabel : sheet.nameLabel);
  pdf.fontSize(type.text).fillColor(INK).text(label, left, top, { lineBreak: false });
  if (!page.isKey) {
    const [from, y] = [left + pdf.widthOfString(`${label}  `), top + type.text];
    pdf
      .moveTo(from, y)
      .lineTo(left + width * 0.72, y)
      .lineWidth(0.6)
      .stroke(GREY);
  }
  if (page.number) pdf.text(`#${page.number}`, left, top, { width, align: 'right' });

  const title = printable(page.title);
  const fitted = (type.title * width) / (pdf.fontSize(type.title).widthOfString(title) + 1);
  pdf.fontSize(Math.min(type.title, Math.max(fitted, type.text + 3)));
  pdf.text(title, left, top + type.text + GAP * 0.8, { width, align: 'center' });
  if (page.isKey && page.message) {
    pdf
      .fontSize(type.text)
      .text(`“${printable(page.message)}”`, left, pdf.y + 4, { width, align: 'center' });
  }
  drawFlourish(pdf, left + width / 2, pdf.y + GAP * 0.3);
  return pdf.y + GAP;
}

/** A diamond between two short rules. */
function drawFlourish(pdf: PDFKit.PDFDocument, x: number, y: number): void {
  for (const side of [-1, 1]) pdf.moveTo(x + side * 9, y).lineTo(x + side * 60, y);
  pdf.lineWidth(0.6).stroke(GREY);
  pdf.polygon([x - 4, y], [x, y - 3], [x + 4, y], [x, y + 3]).fill(GREY);
}

function itemsFor({ puzzle: { words }, isKey }: Page): Item[] {
  const numbered = words.some(({ clue }) => clue);
  return words.map((word, index) => ({
    number: numbered ? index + 1 : undefined,
    text: printable(isKey ? word.word : promptFor(word)),
  }));
}
