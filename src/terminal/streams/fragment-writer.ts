import { readFileSync } from 'node:fs';
import { WRITE_BYTES, writeDirectly } from './direct-output.ts';

const PAGE_BYTES = 65_536;
const NUMBER_BYTES = Int32Array.BYTES_PER_ELEMENT;
/** The kernel may read and write this far past a fragment's end. */
const OVERRUN_BYTES = 32;
/** How many queued fragments the kernel is handed at a time. */
const BATCH = 8192;
/** A block is written once it has this much, which most often leaves it just under one write. */
const FULL_BYTES = WRITE_BYTES - 128;

/** See copy-fragments.as.ts. */
interface Kernel {
  blockEnd: { value: number };
  copyFragments: (next: number, queueEnd: number, to: number, full: number) => number;
}

let compiled: WebAssembly.Module | undefined;

/** Prints an output of hundreds of megabytes that repeats the same fragments of text. */
export class FragmentWriter {
  /** The kernel's memory starts with a batch of the queue. Fragments and blocks come after it. */
  #memory = Buffer.alloc(0);
  #batch: Int32Array = new Int32Array();
  #kernel!: Kernel;
  #free = BATCH * NUMBER_BYTES;

  /** Where the text that waits to be written starts and ends, and the longest fragment that fits. */
  #blockStart = 0;
  #blockEnd = 0;
  #longestFragment = 0;
  #queue = new Int32Array(1024);

  /** Gives the fragment's number, which is never 0. */
  addFragment(text: string): number {
    const bytes = Buffer.byteLength(text);
    if (bytes >= this.#longestFragment) this.#replaceBlock(2 * bytes + 1024);
    const fragment = this.#allocate(NUMBER_BYTES + bytes);
    this.#memory.writeInt32LE(bytes, fragment);
    this.#memory.write(text, fragment + NUMBER_BYTES);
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
    for (let start = 0; start < length; start += BATCH) {
      this.#printBatch(this.#queue.subarray(start, Math.min(start + BATCH, length)));
    }
  }

  /** Prints a text that is needed only once. */
  print(text: string): void {
    this.flush();
    write(Buffer.from(text));
  }

  flush(): void {
    write(this.#memory.subarray(this.#blockStart, this.#blockEnd));
    this.#blockEnd = this.#blockStart;
  }

  #printBatch(fragments: Int32Array): void {
    this.#batch.set(fragments);
    const full = this.#blockStart + FULL_BYTES;
    for (let next = 0; next < fragments.byteLength;) {
      next = this.#kernel.copyFragments(next, fragments.byteLength, this.#blockEnd, full);
      this.#blockEnd = this.#kernel.blockEnd.value;
      if (this.#blockEnd >= full) this.flush();
    }
  }

  #replaceBlock(longestFragment: number): void {
    this.flush();
    this.#longestFragment = longestFragment;
    this.#blockStart = this.#allocate(FULL_BYTES + longestFragment + OVERRUN_BYTES);
    this.#blockEnd = this.#blockStart;
  }

  #allocate(bytes: number): number {
    const start = this.#free;
    this.#free += bytes;
    if (this.#free + OVERRUN_BYTES > this.#memory.length) this.#replaceMemory(4 * this.#free);
    return start;
  }

  /** Growing the old memory would detach its buffer, after which V8 checks every typed array. */
  #replaceMemory(bytes: number): void {
    compiled ??= new WebAssembly.Module(
      readFileSync(new URL('copy-fragments.wasm', import.meta.url)),
    );
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const larger = Buffer.from(memory.buffer);
    larger.set(this.#memory);
    this.#memory = larger;
    this.#batch = new Int32Array(memory.buffer, 0, BATCH);
    this.#kernel = new WebAssembly.Instance(compiled, { env: { memory } })
      .exports as unknown as Kernel;
  }
}

function write(bytes: Uint8Array): void {
  // A Windows console reads direct writes in its own code page, and would garble UTF-8.
  if (process.stdout.isTTY) process.stdout.write(Buffer.from(bytes));
  else writeDirectly(bytes);
}
