import { GREY, INK, type Sheet } from './sheet.ts';

const GUTTER = 14;
const MOST_COLUMNS = 4;

/** A word to tick off, or a numbered clue. */
export interface Item {
  number?: number;
  text: string;
}

/** A list measured for a sheet: it knows its height, and runs on to new pages if it must. */
export class List {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #sheet: Sheet;
  readonly #items: (Item & { height: number })[];
  readonly #columns: number;
  readonly #indent: number;
  readonly #textWidth: number;

  constructor(pdf: PDFKit.PDFDocument, sheet: Sheet, items: Item[]) {
    const size = sheet.type.text;
    pdf.fontSize(size);
    this.#pdf = pdf;
    this.#sheet = sheet;
    this.#indent = items[0]?.number ? pdf.widthOfString(`${items.length}.  `) : size * 1.4;

    const widest = Math.max(...items.map(({ text }) => pdf.widthOfString(text))) + 1;
    const fitting = Math.floor((sheet.width + GUTTER) / (this.#indent + widest + GUTTER));
    // Clues wrap in two columns, unless the type is too large for that.
    const columns = Math.min(Math.max(fitting, sheet.largePrint ? 1 : 2), MOST_COLUMNS);
    this.#columns = Math.ceil(items.length / Math.ceil(items.length / columns));
    this.#textWidth = (sheet.width + GUTTER) / this.#columns - GUTTER - this.#indent;
    this.#items = items.map((item) => ({
      ...item,
      height: pdf.heightOfString(item.text, { width: this.#textWidth }) + size * 0.55,
    }));
  }

  get height(): number {
    return this.#balancedHeight(0);
  }

  /** `newPage` starts another page, and gives the height at which the list goes on. */
  draw(top: number, newPage: () => number): void {
    for (let next = 0; next < this.#items.length;) {
      const height = Math.min(this.#balancedHeight(next), this.#sheet.bottom - top);
      for (const [column, end] of this.#columnEnds(next, height).entries()) {
        for (let y = top; next < end; y += this.#items[next++]!.height) {
          this.#drawItem(this.#items[next]!, column, y);
        }
      }
      if (next < this.#items.length) top = newPage();
    }
  }

  /** The least height at which the columns hold all the items from this one on. */
  #balancedHeight(first: number): number {
    const total = this.#items.slice(first).reduce((sum, item) => sum + item.height, 0);
    let height = total / this.#columns;
    while (this.#columnEnds(first, height).at(-1)! < this.#items.length) height += 2;
    return height;
  }

  /** For each column of this height, the index of the first item that it has no room for. */
  #columnEnds(first: number, height: number): number[] {
    let next = first;
    return Array.from({ length: this.#columns }, () => {
      let room = height + 0.01;
      while ((room -= this.#items[next]?.height ?? Infinity) >= 0) next++;
      return next;
    });
  }

  #drawItem({ number, text }: Item, column: number, y: number): void {
    const [pdf, size] = [this.#pdf, this.#sheet.type.text];
    const x = this.#sheet.left + column * (this.#indent + this.#textWidth + GUTTER);
    pdf.fontSize(size);
    if (number) pdf.fillColor(GREY).text(`${number}.`, x, y, { lineBreak: false });
    else
      pdf
        .roundedRect(x, y + size * 0.2, size * 0.75, size * 0.75, 1.2)
        .lineWidth(0.7)
        .stroke(GREY);
    pdf.fillColor(INK).text(text, x + this.#indent, y, { width: this.#textWidth });
  }
}
