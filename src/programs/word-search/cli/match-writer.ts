import { print } from '../../../terminal/io/output.ts';
import { FragmentWriter } from '../../../terminal/io/fragment-writer.ts';
import { STEPS, type Direction } from '../engine/directions.ts';
import type { RowMatches, Solver } from '../engine/solve/solver.ts';

const FRAGMENTS_IN_A_MATCH = 6;

/**
 * Prints what `JSON.stringify(solve(…))` would. A dictionary makes millions of matches, too many to
 * hold or even to build as objects, so each is put together from fragments that are encoded once.
 */
export class MatchWriter {
  readonly #solver: Solver;
  readonly #writer = new FragmentWriter();
  /** Each of these holds a fragment for each word, row or column. A word's is 0 until it is found. */
  readonly #openings: Int32Array;
  readonly #clues: Int32Array;
  readonly #rows: Int32Array;
  readonly #startColumns: Int32Array;
  #endColumns: Int32Array;
  #direction?: Direction;
  #fragments = new Int32Array();
  #isFirst = true;

  constructor(solver: Solver) {
    this.#solver = solver;
    this.#openings = new Int32Array(solver.entries.length);
    this.#clues = new Int32Array(solver.entries.length);
    this.#rows = this.#numbered(solver.height, ',"column":');
    this.#startColumns = this.#endColumns = this.#numbered(solver.width, '},"end":{"row":');
    process.stdout.write('{"matches":[');
  }

  add({ direction, row, count, words, columns }: RowMatches): void {
    if (direction !== this.#direction) {
      this.#direction = direction;
      this.#endColumns = this.#numbered(this.#solver.width, `},"direction":"${direction}"`);
    }
    if (this.#fragments.length < count * FRAGMENTS_IN_A_MATCH) {
      this.#fragments = new Int32Array(2 * count * FRAGMENTS_IN_A_MATCH);
    }
    const fragments = this.#fragments;
    const { lengths } = this.#solver;
    const { down, across } = STEPS[direction];
    let used = 0;
    for (let match = 0; match < count; match++) {
      const word = words[match]!;
      const back = lengths[word]! - 1;
      fragments[used++] = this.#openings[word]! || this.#addWord(word);
      fragments[used++] = this.#rows[row - down * back]!;
      fragments[used++] = this.#startColumns[columns[match]! - across * back]!;
      fragments[used++] = this.#rows[row]!;
      fragments[used++] = this.#endColumns[columns[match]!]!;
      if (this.#clues[word]) fragments[used++] = this.#clues[word];
    }
    if (this.#isFirst && count > 0) {
      fragments[0] = this.#writer.addFragment(this.#opening(words[0]!));
      this.#isFirst = false;
    }
    this.#writer.print(fragments.subarray(0, used));
  }

  end(): void {
    this.#writer.flush();
    print(`${this.#isFirst ? '' : '}'}],"missing":${JSON.stringify(this.#solver.missing())}}`);
  }

  #opening(word: number): string {
    return `{"word":${JSON.stringify(this.#solver.entries[word]!.word)},"start":{"row":`;
  }

  /** A match's first fragment also has the brace that closes the match before it. */
  #addWord(word: number): number {
    const { clue } = this.#solver.entries[word]!;
    if (clue) this.#clues[word] = this.#writer.addFragment(`,"clue":${JSON.stringify(clue)}`);
    return (this.#openings[word] = this.#writer.addFragment(`},${this.#opening(word)}`));
  }

  #numbered(last: number, text: string): Int32Array {
    return new Int32Array(last + 1).map((_, number) =>
      this.#writer.addFragment(`${number}${text}`),
    );
  }
}
