import { CountingSort } from '../../../../core/counting-sort.ts';
import { printable } from '../../../../core/format.ts';
import { doubled } from '../../../../core/typed-arrays.ts';
import { FragmentWriter } from '../../../../terminal/io/fragment-writer.ts';
import { widthOf } from '../../../../terminal/io/table.ts';
import { DIRECTIONS, STEPS } from '../../engine/directions.ts';
import type { RowMatches, Solver } from '../../engine/solve/solver.ts';

/** Up to this many matches are shown in the order of the word list. More come as they are found. */
const TABLE_ROWS = 10_000;
const FRAGMENTS_IN_A_LINE = 8;
/** The most digits in a row and a column together. */
const MOST_DIGITS = 8;

/** A waiting match's place is this many numbers: row and column twice, and then its direction. */
const PLACE_SIZE = 5;

/** Prints what `formatTable` would for lines like "cat  row 1, column 1  to row 1, column 3  e". */
export class MatchTable {
  readonly #solver: Solver;
  readonly #writer = new FragmentWriter();
  readonly #byWord: CountingSort;

  /** The matches that wait to be sorted and aligned, and the widest of each part among them. */
  #count = 0;
  #words: Int32Array = new Int32Array(TABLE_ROWS);
  #places: Int32Array = new Int32Array(TABLE_ROWS * PLACE_SIZE);
  #order: Int32Array = new Int32Array(TABLE_ROWS);
  #widest = { word: 0, start: 0, end: 0 };
  readonly #wordWidths: Int32Array;
  readonly #digits: Uint8Array;

  /** The rest are fragments. A word's is 0 until it is found. */
  readonly #wordFragments: Int32Array;
  readonly #rows: Int32Array;
  readonly #columns: Int32Array;
  /** These are indexed by how many spaces of padding they start with. */
  readonly #gaps: number[] = [];
  readonly #tos: Int32Array;
  readonly #directions: Int32Array[];

  constructor(solver: Solver) {
    const { entries, height, width } = solver;
    const padded = (text: string): Int32Array =>
      this.#writer.addNumbered(MOST_DIGITS, (padding) => ' '.repeat(padding) + text);
    this.#solver = solver;
    this.#byWord = new CountingSort(entries.length);
    this.#wordWidths = new Int32Array(entries.length);
    this.#digits = new Uint8Array(Math.max(height, width) + 1).map((_, n) => String(n).length);
    this.#wordFragments = new Int32Array(entries.length);
    this.#rows = this.#writer.addNumbered(height, (row) => `row ${row}, column `);
    this.#columns = this.#writer.addNumbered(width, String);
    this.#tos = padded('  to ');
    this.#directions = DIRECTIONS.map((direction) => padded(`  ${direction}\n`));
  }

  add({ direction, row, count, words, columns }: RowMatches): void {
    while (this.#words.length < this.#count + count) this.#makeRoom();
    const [places, widest, digits] = [this.#places, this.#widest, this.#digits];
    const { lengths } = this.#solver;
    const { down, across } = STEPS[direction];
    const directionNumber = DIRECTIONS.indexOf(direction);
    for (let match = 0, at = this.#count * PLACE_SIZE; match < count; match++) {
      const word = (this.#words[this.#count++] = words[match]!);
      if (this.#wordFragments[word] === 0) this.#addWord(word);
      const back = lengths[word]! - 1;
      const startRow = (places[at++] = row - Math.imul(down, back));
      const startColumn = (places[at++] = columns[match]! - Math.imul(across, back));
      places[at++] = row;
      places[at++] = columns[match]!;
      places[at++] = directionNumber;
      widest.word = Math.max(widest.word, this.#wordWidths[word]!);
      widest.start = Math.max(widest.start, digits[startRow]! + digits[startColumn]!);
      widest.end = Math.max(widest.end, digits[row]! + digits[columns[match]!]!);
    }
    if (this.#count > TABLE_ROWS) this.printWaiting();
  }

  printWaiting(): void {
    const count = this.#count;
    if (count === 0) return;
    for (let match = 0; match < count; match++) this.#order[match] = match;
    this.#byWord.sort(this.#order, 0, count, this.#words);
    this.#queueLines(this.#writer.queue(count * FRAGMENTS_IN_A_LINE));
    this.#writer.printQueue(count * FRAGMENTS_IN_A_LINE);
    this.#writer.print('\n');
    this.#count = 0;
    this.#widest = { word: 0, start: 0, end: 0 };
  }

  #queueLines(queue: Int32Array): void {
    const [places, widest, digits] = [this.#places, this.#widest, this.#digits];
    for (let line = 0, used = 0; line < this.#count; line++) {
      const word = this.#words[this.#order[line]!]!;
      let at = this.#order[line]! * PLACE_SIZE;
      const startRow = places[at++]!;
      const startColumn = places[at++]!;
      const endRow = places[at++]!;
      const endColumn = places[at++]!;
      const endings = this.#directions[places[at]!]!;
      queue[used++] = this.#wordFragments[word]!;
      queue[used++] = this.#gap(widest.word - this.#wordWidths[word]!);
      queue[used++] = this.#rows[startRow]!;
      queue[used++] = this.#columns[startColumn]!;
      queue[used++] = this.#tos[widest.start - digits[startRow]! - digits[startColumn]!]!;
      queue[used++] = this.#rows[endRow]!;
      queue[used++] = this.#columns[endColumn]!;
      queue[used++] = endings[widest.end - digits[endRow]! - digits[endColumn]!]!;
    }
  }

  #gap(padding: number): number {
    return (this.#gaps[padding] ??= this.#writer.addFragment(' '.repeat(padding + 2)));
  }

  #addWord(word: number): void {
    const text = printable(this.#solver.entries[word]!.word);
    this.#wordFragments[word] = this.#writer.addFragment(text);
    this.#wordWidths[word] = widthOf(text);
  }

  #makeRoom(): void {
    this.#words = doubled(this.#words);
    this.#places = doubled(this.#places);
    this.#order = doubled(this.#order);
  }
}
