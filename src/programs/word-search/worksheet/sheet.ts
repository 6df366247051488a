import { InputError } from '../../../core/errors.ts';
import type { MakeSettings } from '../engine/make/settings.ts';
import { formatSize, type Size } from '../engine/make/shapes.ts';

// All lengths are in points.
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const MARGIN = 42;

/** Room for the name line and a title. */
const HEADER_HEIGHT = 130;

/** A grid's cells shrink so that the list fits on the same page, and further only to fit at all. */
const TYPE = {
  ordinary: { title: 24, text: 11, cell: { largest: 42, smallestWithList: 20, smallest: 10.5 } },
  large: { title: 28, text: 16, cell: { largest: 48, smallestWithList: 28, smallest: 22 } },
};

/** The print settings, with the measures of the page that they give. */
export type Sheet = MakeSettings['print'] & {
  size: number[];
  left: number;
  top: number;
  width: number;
  bottom: number;
  type: typeof TYPE.ordinary;
};

export const INK = '#1c1c1c';
export const GREY = '#6b6b6b';

export function measureSheet(print: MakeSettings['print']): Sheet {
  const [width, height] = PAPERS[print.paper];
  const area = { left: MARGIN, top: MARGIN, width: width - 2 * MARGIN, bottom: height - MARGIN };
  const type = print.largePrint ? TYPE.large : TYPE.ordinary;
  return { ...print, size: [width, height], ...area, type };
}

export function refuseIfIllegible(print: MakeSettings['print'], size: Size): void {
  const sheet = measureSheet(print);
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
