/** Several answer keys on one page. */
import type { Mark } from '../../../print/drawing.ts';
import { centred, stacked, type Block } from '../../../print/pages.ts';
import { Paragraph } from '../../../print/text.ts';
import { drawGrid } from './draw-grid.ts';
import { sizeOf, titleOf, type PrintedPuzzle, type Sheet } from './sheet.ts';

const GAP = { betweenKeys: 20, inKey: 8 };
const CELL = { smallest: 6.5, largest: 28 };
const SMALL_TYPE = 8;
const COLUMNS = new Map([
  [6, 2],
  [4, 2],
  [2, 1],
]);

/** As many keys a page as were asked for, or fewer to keep them legible. Undefined means one. */
export function smallKeyPages(
  puzzles: PrintedPuzzle[],
  sheet: Sheet,
): (() => Mark[])[] | undefined {
  const { words, type, measure } = sheet;
  const heading = centred(
    new Paragraph(words.key, sheet.width, { size: type.text + 3 }, measure),
    sheet.width,
  );
  const top = heading.height + GAP.inKey;
  for (const [count, columns] of COLUMNS) {
    if (count > sheet.keysPerPage) continue;
    const across = (sheet.width + GAP.betweenKeys) / columns;
    const down = (sheet.height - top + GAP.betweenKeys) / (count / columns);
    const tile = { ...sheet, width: across - GAP.betweenKeys, height: down - GAP.betweenKeys };
    const keys = puzzles.map((puzzle) => smallKey(puzzle, tile));
    if (!keys.every((key) => key !== undefined)) continue;

    const place = (draw: () => Block, n: number): Mark => {
      const column = puzzles[0]!.rightToLeft ? columns - 1 - (n % columns) : n % columns;
      return { x: column * across, y: top + Math.floor(n / columns) * down, marks: draw().marks };
    };
    return Array.from({ length: Math.ceil(keys.length / count) }, (_, page) => () => [
      ...heading.marks,
      ...keys.slice(page * count, (page + 1) * count).map(place),
    ]);
  }
  return undefined;
}

function smallKey(puzzle: PrintedPuzzle, sheet: Sheet): (() => Block) | undefined {
  const { width, height, type, largePrint, measure } = sheet;
  const lines = (text: string, size: number): Block =>
    centred(new Paragraph(text, width, { size }, measure), width);
  const title = lines(titleOf(puzzle), type.text);
  const answers = puzzle.words.some(({ clue }) => clue)
    ? puzzle.words.map(({ word }, n) => `${n + 1}.\u00a0${word}`)
    : [];
  const message = puzzle.message ? [`“${puzzle.message}”`] : [];
  const below = lines([...answers, ...message].join(' · '), largePrint ? type.text : SMALL_TYPE);

  const { columns, rows } = sizeOf(puzzle);
  const room = height - title.height - below.height - 2 * GAP.inKey;
  const cell = Math.min(CELL.largest, width / columns, room / rows);
  if (cell < CELL.smallest) return undefined;
  const options = { cell, width, outlined: puzzle.words, measure };
  return () => stacked([title, drawGrid(puzzle, options), below], GAP.inKey);
}
