/** The size of a pipe's buffer. */
const BLOCK_BYTES = 65_536;
/** Copying a number costs the same as copying a byte, so text is copied eight bytes at a time. */
const STRIDE = Float64Array.BYTES_PER_ELEMENT;

/** Prints an output of hundreds of megabytes that repeats the same fragments of text. */
export class FragmentWriter {
  /** Each fragment is its length in bytes and then its UTF-8, and is known by where it starts. */
  #store = new Float64Array(1024);
  #storeBytes = Buffer.from(this.#store.buffer);
  #storeEnd = 1;
  #blockSize = BLOCK_BYTES + STRIDE;
  #block = new DataView(new ArrayBuffer(this.#blockSize));
  #used = 0;

  /** Gives the fragment's number, which is never 0. */
  addFragment(text: string): number {
    const fragment = this.#storeEnd;
    // One UTF-16 unit is at most three bytes.
    if (fragment + 2 + (3 * text.length) / STRIDE > this.#store.length) {
      const larger = new Float64Array(2 * this.#store.length + text.length);
      larger.set(this.#store);
      [this.#store, this.#storeBytes] = [larger, Buffer.from(larger.buffer)];
    }
    const bytes = this.#storeBytes.write(text, (fragment + 1) * STRIDE);
    this.#store[fragment] = bytes;
    this.#storeEnd += 1 + Math.ceil(bytes / STRIDE);
    this.#blockSize = Math.max(this.#blockSize, bytes + STRIDE);
    return fragment;
  }

  print(fragments: Int32Array): void {
    for (let next = 0; (next = this.#fill(fragments, next)) < fragments.length;) this.flush();
  }

  flush(): void {
    process.stdout.write(new Uint8Array(this.#block.buffer, 0, this.#used));
    this.#used = 0;
    // A block that still waits for a slow reader must not be written over.
    if (process.stdout.writableLength > 0 || this.#block.byteLength < this.#blockSize) {
      this.#block = new DataView(Buffer.allocUnsafeSlow(this.#blockSize).buffer);
    }
  }

  /** Copies fragments until the block is full, and gives the index of the first one left. */
  #fill(fragments: Int32Array, next: number): number {
    const store = this.#store;
    const block = this.#block;
    const room = block.byteLength - STRIDE;
    let used = this.#used;
    for (; next < fragments.length; next++) {
      let from = fragments[next]!;
      const end = used + (store[from]! | 0);
      if (end > room) break;
      for (; used < end; used += STRIDE) block.setFloat64(used, store[++from]!, true);
      used = end;
    }
    this.#used = used;
    return next;
  }
}
