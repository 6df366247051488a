import { FragmentWriter } from '../../../../terminal/streams/fragment-writer.ts';
import { STEPS, type Direction } from '../../engine/directions.ts';
import type { Entry } from '../../engine/match.ts';
import type { RowMatches, Solver } from '../../engine/solve/solver.ts';

const FRAGMENTS_IN_A_MATCH = 6;

/** The parts of a match, in the order written. Each has the punctuation that follows it. */
export interface RecordFormat {
  word: (entry: Entry) => string;
  /** For the start and the end alike. */
  row: (row: number) => string;
  startColumn: (column: number) => string;
  endColumn: (column: number, direction: Direction) => string;
  /** What follows `endColumn` if there is no clue, and if there is one. */
  noClue: string;
  clue: (clue: string) => string;
  /** What stands between one match and the next. */
  separator: string;
}

/** Prints each match as one record, in the order found. */
export class RecordWriter {
  readonly #solver: Solver;
  readonly #format: RecordFormat;
  readonly #writer = new FragmentWriter();
  /** Each of these holds a fragment for each word, row or column. A word's is 0 until it is found. */
  readonly #words: Int32Array;
  readonly #clues: Int32Array;
  readonly #rows: Int32Array;
  readonly #startColumns: Int32Array;
  #endColumns: Int32Array = new Int32Array();
  readonly #hasClues: boolean;
  #direction?: Direction;
  #step: (typeof STEPS)[Direction] = STEPS.e;
  #isFirst = true;

  constructor(solver: Solver, format: RecordFormat) {
    this.#solver = solver;
    this.#format = format;
    this.#words = new Int32Array(solver.entries.length);
    this.#clues = new Int32Array(solver.entries.length);
    this.#rows = this.#writer.addNumbered(solver.height, format.row);
    this.#startColumns = this.#writer.addNumbered(solver.width, format.startColumn);
    this.#hasClues = solver.entries.some(({ clue }) => clue);
  }

  add({ direction, row, count, words, columns }: RowMatches): void {
    if (count === 0) return;
    if (direction !== this.#direction) this.#turn(direction);
    const queue = this.#writer.queue(count * FRAGMENTS_IN_A_MATCH);
    const used = this.#queueRecords(queue, row, count, words, columns);
    if (this.#isFirst) {
      queue[0] = this.#writer.addFragment(this.#format.word(this.#solver.entries[words[0]!]!));
      this.#isFirst = false;
    }
    this.#writer.printQueue(used);
  }

  flush(): void {
    this.#writer.flush();
  }

  print(text: string): void {
    this.#writer.print(text);
  }

  /** Gives how many fragments it queued. */
  #queueRecords(
    queue: Int32Array,
    row: number,
    count: number,
    words: Int32Array,
    columns: Int32Array,
  ): number {
    const { lengths } = this.#solver;
    const { down, across } = this.#step;
    const wordFragments = this.#words;
    const rows = this.#rows;
    const startColumns = this.#startColumns;
    const endColumns = this.#endColumns;
    const endRow = rows[row]!;
    let used = 0;
    for (let match = 0; match < count; match++) {
      const word = words[match]!;
      const column = columns[match]!;
      const back = lengths[word]! - 1;
      queue[used++] = wordFragments[word]! || this.#addWord(word);
      queue[used++] = rows[row - Math.imul(down, back)]!;
      queue[used++] = startColumns[column - Math.imul(across, back)]!;
      queue[used++] = endRow;
      queue[used++] = endColumns[column]!;
      if (this.#hasClues) queue[used++] = this.#clues[word]!;
    }
    return used;
  }

  /** Fewer fragments are quicker, so a list without clues has its records end with the column. */
  #turn(direction: Direction): void {
    const ending = this.#hasClues ? '' : this.#format.noClue;
    this.#direction = direction;
    this.#step = STEPS[direction];
    this.#endColumns = this.#writer.addNumbered(
      this.#solver.width,
      (column) => this.#format.endColumn(column, direction) + ending,
    );
  }

  #addWord(word: number): number {
    const format = this.#format;
    const entry = this.#solver.entries[word]!;
    if (this.#hasClues) {
      const ending = entry.clue ? format.clue(entry.clue) : format.noClue;
      this.#clues[word] = this.#writer.addFragment(ending);
    }
    return (this.#words[word] = this.#writer.addFragment(format.separator + format.word(entry)));
  }
}
