import { print } from '../../../terminal/output.ts';
import { STEPS } from '../engine/directions.ts';
import type { Finds, Solver } from '../engine/solver.ts';

/** About what a pipe holds, so the reader drains one block while we fill the next. */
const BLOCK_BYTES = 32_768;

/**
 * Prints what `JSON.stringify(solve(…))` would. A dictionary makes millions of matches, too many to
 * hold or even to build as objects, so each is copied together from pieces that are encoded once.
 */
export class MatchWriter {
  readonly #solver: Solver;
  readonly #openings: (Piece | undefined)[];
  readonly #rows: (Piece | undefined)[] = [];
  readonly #startColumns: (Piece | undefined)[] = [];
  readonly #endColumns: (Piece | undefined)[] = [];
  #block = new DataView(new ArrayBuffer(2 * BLOCK_BYTES));
  #used = 0;
  #first = true;

  constructor(solver: Solver) {
    this.#solver = solver;
    this.#openings = solver.entries.map(() => undefined);
    process.stdout.write('{"matches":[');
  }

  add({ direction, row, words, columns }: Finds): void {
    const { entries, lengths } = this.#solver;
    const { down, across } = STEPS[direction];
    const endRow = this.#row(row);
    const closing = piece(`"${direction}"}`);
    for (let find = 0; find < words.length; find++) {
      const [word, end] = [words[find]!, columns[find]!];
      const back = lengths[word]! - 1;
      const start = end - across * back;
      const { clue } = entries[word]!;
      this.#copy(
        (this.#openings[word] ??= piece(
          `,{"word":${JSON.stringify(entries[word]!.word)},"start":{"row":`,
        )),
      );
      this.#copy(this.#row(row - down * back));
      this.#copy((this.#startColumns[start] ??= piece(`${start}},"end":{"row":`)));
      this.#copy(endRow);
      this.#copy((this.#endColumns[end] ??= piece(`${end}},"direction":`)));
      this.#copy(clue ? piece(`"${direction}","clue":${JSON.stringify(clue)}}`) : closing);
      if (this.#used >= BLOCK_BYTES) this.#flush();
    }
  }

  end(): void {
    this.#flush();
    print(`],"missing":${JSON.stringify(this.#solver.missing())}}`);
  }

  #row(row: number): Piece {
    return (this.#rows[row] ??= piece(`${row},"column":`));
  }

  #copy({ quads, bytes }: Piece): void {
    if (this.#used + bytes + 4 > this.#block.byteLength) this.#flush(bytes);
    const [block, used] = [this.#block, this.#used];
    for (let n = 0; n < quads.length; n++) block.setInt32(used + 4 * n, quads[n]!, true);
    this.#used += bytes;
  }

  #flush(needed = 0): void {
    // Every match starts with a comma, which the first must lose.
    const skipped = this.#first && this.#used > 0 ? 1 : 0;
    this.#first &&= this.#used === 0;
    process.stdout.write(new Uint8Array(this.#block.buffer, skipped, this.#used - skipped));
    this.#block = new DataView(Buffer.allocUnsafeSlow(BLOCK_BYTES + 1024 + needed).buffer);
    this.#used = 0;
  }
}

/** Text as UTF-8, four bytes to a number, since copying a number costs the same as copying a byte. */
interface Piece {
  quads: number[];
  bytes: number;
}

function piece(text: string): Piece {
  const padded = Buffer.from(`${text}   `);
  const quads = [];
  for (let at = 0; at + 4 <= padded.length; at += 4) quads.push(padded.readInt32LE(at));
  return { quads, bytes: padded.length - 3 };
}
