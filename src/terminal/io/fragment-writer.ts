import { writeDirectly } from './direct-output.ts';

const BLOCK_BYTES = 32_768;
/** Copying a number costs the same as copying a byte, so text is copied eight bytes at a time. */
const WORD_BYTES = Float64Array.BYTES_PER_ELEMENT;
/** Most fragments fit three such numbers. Copying too much is harmless, and quicker than asking. */
const STRIDE = 3 * WORD_BYTES;

/** Prints an output of hundreds of megabytes that repeats the same fragments of text. */
export class FragmentWriter {
  /** Each fragment is its length in bytes and then its UTF-8, and is known by where it starts. */
  #store = new Float64Array(1024);
  #storeBytes = Buffer.from(this.#store.buffer);
  #storeLengths = new Int32Array(this.#store.buffer);
  #storeEnd = 1;
  /** It has room past `BLOCK_BYTES` for the longest fragment. */
  #block = new Uint8Array(2 * BLOCK_BYTES);
  #blockView = new DataView(this.#block.buffer);
  #used = 0;
  #queue = new Int32Array(1024);

  /** Gives the fragment's number, which is never 0. */
  addFragment(text: string): number {
    const fragment = this.#storeEnd;
    // One UTF-16 unit is at most three bytes.
    const room = 3 * text.length + STRIDE;
    if ((fragment + 1) * WORD_BYTES + room > this.#storeBytes.length) this.#growStore(room);
    if (BLOCK_BYTES + room > this.#block.length) this.#growBlock(room);
    const bytes = this.#storeBytes.write(text, (fragment + 1) * WORD_BYTES);
    this.#storeLengths[2 * fragment] = bytes;
    this.#storeEnd += 1 + Math.ceil(bytes / WORD_BYTES);
    return fragment;
  }

  /** A fragment for each number from 0 to `last`. */
  addNumbered(last: number, text: (number: number) => string): Int32Array {
    return new Int32Array(last + 1).map((_, number) => this.addFragment(text(number)));
  }

  /** Gives an array to fill with at least this many fragments' numbers, for `printQueue`. */
  queue(length: number): Int32Array {
    if (this.#queue.length < length) this.#queue = new Int32Array(2 * length);
    return this.#queue;
  }

  printQueue(length: number): void {
    for (let next = 0; (next = this.#fill(next, length)) < length; ) this.flush();
  }

  /** Prints a text that is needed only once, after all that has been queued. */
  print(text: string): void {
    this.flush();
    write(Buffer.from(text));
  }

  flush(): void {
    write(this.#block.subarray(0, this.#used));
    this.#used = 0;
  }

  /** Copies queued fragments until the block is full, and gives the index of the first one left. */
  #fill(next: number, length: number): number {
    const queue = this.#queue;
    const store = this.#store;
    const lengths = this.#storeLengths;
    const block = this.#blockView;
    let used = this.#used;
    for (; next < length; next++) {
      let from = queue[next]!;
      const end = (used + lengths[2 * from]!) | 0;
      if (end > BLOCK_BYTES && used > 0) break;
      do {
        block.setFloat64(used, store[from + 1]!, true);
        block.setFloat64(used + WORD_BYTES, store[from + 2]!, true);
        block.setFloat64(used + 2 * WORD_BYTES, store[from + 3]!, true);
        from += 3;
      } while ((used += STRIDE) < end);
      used = end;
    }
    this.#used = used;
    return next;
  }

  #growStore(bytes: number): void {
    const larger = Buffer.alloc(2 * this.#storeBytes.length + bytes * WORD_BYTES);
    larger.set(this.#storeBytes);
    this.#storeBytes = larger;
    this.#store = new Float64Array(larger.buffer);
    this.#storeLengths = new Int32Array(larger.buffer);
  }

  #growBlock(bytes: number): void {
    this.flush();
    this.#block = new Uint8Array(BLOCK_BYTES + bytes);
    this.#blockView = new DataView(this.#block.buffer);
  }
}

function write(bytes: Uint8Array): void {
  // A Windows console reads direct writes in its own code page, and would garble UTF-8.
  if (process.stdout.isTTY) process.stdout.write(Buffer.from(bytes));
  else writeDirectly(bytes);
}
