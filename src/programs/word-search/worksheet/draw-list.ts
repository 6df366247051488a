import { GREY, type Mark } from '../../../print/drawing.ts';
import { rectangle } from '../../../print/paths.ts';
import { Paragraph, label, type Measure } from '../../../print/text.ts';

const GUTTER = 14;
const MOST_COLUMNS = 5;

interface ListOptions {
  width: number;
  size: number;
  /** Clues are numbered, and words have a box to tick. */
  isNumbered: boolean;
  rightToLeft?: boolean;
  measure: Measure;
}

/** Words or clues in columns of equal height. A long list can be drawn in parts, a page each. */
export class List {
  readonly #options: ListOptions;
  readonly #items: { paragraph: Paragraph; height: number }[];
  readonly #hasEqualHeights: boolean;
  readonly #columns: number;
  readonly #indent: number;
  readonly #columnWidth: number;
  /** Columns that do not fill the width are centred in it. */
  readonly #start: number;

  constructor(texts: string[], options: ListOptions) {
    const { width, size, isNumbered, measure } = options;
    this.#options = options;
    this.#indent = size * (isNumbered ? measure(`${texts.length}.`) + 0.6 : 1.4);

    const widest = this.#indent + size * Math.max(...texts.map((text) => measure(text))) + 1;
    const fitting = Math.min(Math.floor((width + GUTTER) / (widest + GUTTER)), MOST_COLUMNS);
    // Long clues wrap in two columns, unless those would be too narrow to read.
    this.#columns = evenColumns(texts.length, Math.max(fitting, width > 36 * size ? 2 : 1));
    this.#columnWidth = (width + GUTTER) / this.#columns;
    const textWidth = this.#columnWidth - GUTTER - this.#indent;
    this.#start = Math.max(0, (this.#columnWidth - GUTTER - widest) / 2);
    this.#items = texts.map((text) => {
      const paragraph = new Paragraph(text, textWidth, { size }, measure);
      return { paragraph, height: paragraph.height + size * 0.4 };
    });
    this.#hasEqualHeights = new Set(this.#items.map(({ height }) => height)).size === 1;
  }

  get length(): number {
    return this.#items.length;
  }

  /** The least height at which the columns hold all the items from this one on. */
  heightFrom(first: number): number {
    const total = this.#items.slice(first).reduce((sum, item) => sum + item.height, 0);
    let height = total / this.#columns;
    while (this.endOf(first, height) < this.length) height += 2;
    return height;
  }

  /** The index of the first item for which columns of this height have no room. */
  endOf(first: number, height: number): number {
    return this.#columnEnds(first, height).at(-1)!;
  }

  draw(first: number, height: number): Mark {
    const marks: Mark[] = [];
    let next = first;
    for (const [column, end] of this.#columnEnds(first, height).entries()) {
      for (let y = 0; next < end; y += this.#items[next++]!.height) {
        marks.push({ y, role: 'listitem', marks: this.#drawItem(next, column) });
      }
    }
    return { role: 'list', marks };
  }

  #columnEnds(first: number, height: number): number[] {
    let next = first;
    return Array.from({ length: this.#columns }, (_, column) => {
      // Ten words stand as 3, 3, 2 and 2, not as 3, 3, 3 and 1.
      const share = Math.ceil((this.length - next) / (this.#columns - column));
      const end = this.#hasEqualHeights ? next + share : this.length;
      let room = height + 0.01;
      while (next < end && (room -= this.#items[next]!.height) >= 0) next++;
      return next;
    });
  }

  #drawItem(index: number, column: number): Mark[] {
    const { width, size, isNumbered, rightToLeft } = this.#options;
    const start = this.#start + column * this.#columnWidth;
    const x = (along: number): number => (rightToLeft ? width - start - along : start + along);
    const side = size * 0.75;
    const number = label(
      `${index + 1}.`,
      x(this.#indent - size * 0.6),
      size,
      rightToLeft ? 'left' : 'right',
      { size, colour: GREY },
    );
    const box = rectangle(x(side / 2) - side / 2, size * 0.28, side, side, 1.2);
    return [
      isNumbered ? { ...number, rightToLeft } : { path: box, stroke: GREY, lineWidth: 0.7 },
      ...this.#items[index]!.paragraph.at(x(this.#indent), 0, rightToLeft ? 'right' : 'left'),
    ];
  }
}

/** The fewest columns that are no longer than the most would be. */
function evenColumns(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most));
}
