import { InputError } from '../../../core/errors.ts';
import { parseChoice } from '../../../core/parse.ts';
import { formatSize, type Size } from '../engine/make/shapes.ts';

export interface SheetOptions {
  paper?: string;
  largePrint?: boolean;
  /** Whether answer keys follow the puzzles. They do unless this is false. */
  key?: boolean;
  nameLabel?: string;
  keyLabel?: string;
}

// All lengths are in points.
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const MARGIN = 42;
const LONGEST_LABEL = 40;
/** Room for the name line and a title. */
const HEADER_HEIGHT = 130;

/** A grid's cells shrink to `snug` to keep the list on their page, and to `smallest` to fit at all. */
const TYPE = {
  ordinary: { title: 24, text: 11, cell: { largest: 42, smallestWithList: 20, smallest: 10.5 } },
  large: { title: 28, text: 16, cell: { largest: 48, smallestWithList: 28, smallest: 22 } },
};

export interface Sheet extends Required<Omit<SheetOptions, 'paper'>> {
  size: number[];
  left: number;
  top: number;
  width: number;
  bottom: number;
  type: typeof TYPE.ordinary;
}

export const INK = '#1c1c1c';
export const GREY = '#6b6b6b';

export function planSheet(options: SheetOptions): Sheet {
  const { largePrint = false, key = true, nameLabel = 'Name', keyLabel = 'Answer key' } = options;
  if (Math.max(nameLabel.length, keyLabel.length) > LONGEST_LABEL) {
    throw new InputError(`A label is too long. Shorten it to ${LONGEST_LABEL} characters.`);
  }
  const paper = parseChoice(options.paper ?? 'a4', 'The paper', ['a4', 'letter']);
  const [width, height] = PAPERS[paper];
  const area = { left: MARGIN, top: MARGIN, width: width - 2 * MARGIN, bottom: height - MARGIN };
  const type = largePrint ? TYPE.large : TYPE.ordinary;
  return { size: [width, height], ...area, type, largePrint, key, nameLabel, keyLabel };
}

export function refuseIfIllegible(sheet: Sheet, size: Size): void {
  const most = {
    columns: Math.floor(sheet.width / sheet.type.cell.smallest),
    rows: Math.floor((sheet.bottom - sheet.top - HEADER_HEIGHT) / sheet.type.cell.smallest),
  };
  if (size.columns <= most.columns && size.rows <= most.rows) return;
  throw new InputError(
    `A grid of ${formatSize(size)} is too large for legible ${sheet.largePrint ? 'large ' : ''}print. ` +
      `Give a size within ${formatSize(most)}, or fewer words.`,
  );
}
