/** What every part of a worksheet is drawn with. All lengths are in points. */
import { InputError } from '../../../core/errors.ts';
import type { Measure } from '../../../print/text.ts';
import type { MakeResult } from '../engine/make/make.ts';
import { largestLegibleGrid, type PrintSettings } from '../engine/make/print-settings.ts';
import { formatSize, isWithin, type Size } from '../engine/make/shapes.ts';
import type { Puzzle } from '../engine/match.ts';

/** A grid's cells shrink so that the list fits on the same page, and further only to fit at all. */
const TYPE = {
  ordinary: { title: 26, text: 11, largestList: 14, cellBesideList: 18 },
  large: { title: 28, text: 16, largestList: 18, cellBesideList: 26 },
};

export interface Sheet extends PrintSettings {
  width: number;
  height: number;
  type: typeof TYPE.ordinary;
  measure: Measure;
}

/** A puzzle with all that its page says of it. */
export interface PrintedPuzzle extends Puzzle {
  message: string | null;
  /** Its number in a class set. */
  number?: number;
}

export function sheetFor(print: PrintSettings, measure: Measure): Sheet {
  const { width, height } = print.page;
  return { ...print, width, height, type: print.largePrint ? TYPE.large : TYPE.ordinary, measure };
}

/** Copies of one puzzle share its title, so they are numbered. */
export function printedPuzzles({ puzzles, message }: MakeResult): PrintedPuzzle[] {
  return puzzles.map((puzzle, index) => {
    const isCopy = ({ title }: Puzzle): boolean => title === puzzle.title;
    const first = puzzles.findIndex(isCopy);
    const number = first === puzzles.findLastIndex(isCopy) ? undefined : index - first + 1;
    return { ...puzzle, message, number };
  });
}

export function titleOf({ title, number }: PrintedPuzzle): string {
  return number ? `${title} #${number}` : title;
}

export function sizeOf({ cells }: Puzzle): Size {
  return { columns: cells[0]!.length, rows: cells.length };
}

export function refuseIfIllegible(print: PrintSettings, size: Size): void {
  const most = largestLegibleGrid(print);
  if (isWithin(size, most)) return;
  throw new InputError(
    `A grid of ${formatSize(size)} is too large for legible ${print.largePrint ? 'large ' : ''}print. ` +
      `Give a size within ${formatSize(most)}, or fewer words.`,
  );
}
