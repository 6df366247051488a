import { print } from '../../../terminal/io/output.ts';
import { Phrasebook } from '../../../terminal/io/fragment-writer.ts';
import { STEPS, type Direction } from '../engine/directions.ts';
import type { Finds, Solver } from '../engine/solve/solver.ts';

const PHRASES_IN_A_MATCH = 6;

/**
 * Prints what `JSON.stringify(solve(…))` would. A dictionary makes millions of matches, too many to
 * hold or even to build as objects, so each is put together from phrases that are encoded once.
 */
export class MatchWriter {
  readonly #solver: Solver;
  readonly #book = new Phrasebook();
  /** Each of these holds a phrase for each word, row or column. A word's is 0 until it is found. */
  readonly #openings: Int32Array;
  readonly #clues: Int32Array;
  readonly #rows: Int32Array;
  readonly #startColumns: Int32Array;
  #endColumns: Int32Array;
  #direction?: Direction;
  #phrases = new Int32Array();
  #isFirst = true;

  constructor(solver: Solver) {
    this.#solver = solver;
    this.#openings = new Int32Array(solver.entries.length);
    this.#clues = new Int32Array(solver.entries.length);
    this.#rows = this.#numbered(solver.height, ',"column":');
    this.#startColumns = this.#endColumns = this.#numbered(solver.width, '},"end":{"row":');
    process.stdout.write('{"matches":[');
  }

  add({ direction, row, count, words, columns }: Finds): void {
    if (direction !== this.#direction) {
      this.#direction = direction;
      this.#endColumns = this.#numbered(this.#solver.width, `},"direction":"${direction}"`);
    }
    if (this.#phrases.length < count * PHRASES_IN_A_MATCH) {
      this.#phrases = new Int32Array(2 * count * PHRASES_IN_A_MATCH);
    }
    const phrases = this.#phrases;
    const { lengths } = this.#solver;
    const { down, across } = STEPS[direction];
    let used = 0;
    for (let find = 0; find < count; find++) {
      const word = words[find]!;
      const back = lengths[word]! - 1;
      phrases[used++] = this.#openings[word]! || this.#learn(word);
      phrases[used++] = this.#rows[row - down * back]!;
      phrases[used++] = this.#startColumns[columns[find]! - across * back]!;
      phrases[used++] = this.#rows[row]!;
      phrases[used++] = this.#endColumns[columns[find]!]!;
      if (this.#clues[word]) phrases[used++] = this.#clues[word];
    }
    if (this.#isFirst && count > 0) {
      phrases[0] = this.#book.learn(this.#opening(words[0]!));
      this.#isFirst = false;
    }
    this.#book.print(phrases.subarray(0, used));
  }

  end(): void {
    this.#book.flush();
    print(`${this.#isFirst ? '' : '}'}],"missing":${JSON.stringify(this.#solver.missing())}}`);
  }

  #opening(word: number): string {
    return `{"word":${JSON.stringify(this.#solver.entries[word]!.word)},"start":{"row":`;
  }

  /** A word's opening also closes the match before it. */
  #learn(word: number): number {
    const { clue } = this.#solver.entries[word]!;
    if (clue) this.#clues[word] = this.#book.learn(`,"clue":${JSON.stringify(clue)}`);
    return (this.#openings[word] = this.#book.learn(`},${this.#opening(word)}`));
  }

  #numbered(last: number, text: string): Int32Array {
    return new Int32Array(last + 1).map((_, number) => this.#book.learn(`${number}${text}`));
  }
}
