import { wrap, type Cipher } from '../engine/shift.ts';

interface Kernel {
  memory: WebAssembly.Memory;
  shift: (length: number, first: number, size: number, steps: number) => void;
}

/** One offset over a named alphabet, whose rings are plain runs of bytes. */
export function suitsSimd({ alphabet, offsets }: Cipher): boolean {
  return alphabet.name !== 'chars' && offsets.length === 1;
}

/** Does what the engine's StreamShifter does, for the ciphers that suit it, with shift.as.ts. */
export class SimdShifter {
  /** A chunk that is read straight into this is not copied. */
  readonly buffer: Uint8Array;
  readonly #kernel: Kernel;
  readonly #rings: { first: number; size: number; steps: number }[];

  constructor({ alphabet, offsets }: Cipher, wasm: Uint8Array<ArrayBuffer>) {
    this.#kernel = new WebAssembly.Instance(new WebAssembly.Module(wasm))
      .exports as unknown as Kernel;
    this.buffer = new Uint8Array(this.#kernel.memory.buffer);
    this.#rings = alphabet.rings.map((ring) => ({
      first: ring[0]!.charCodeAt(0),
      size: ring.length,
      steps: wrap(offsets[0]!, ring.length),
    }));
  }

  /** The chunk must fit the buffer. The result lasts until the next call. */
  push(chunk: Uint8Array): Uint8Array {
    if (chunk.buffer !== this.buffer.buffer) this.buffer.set(chunk);
    for (const { first, size, steps } of this.#rings)
      this.#kernel.shift(chunk.length, first, size, steps);
    return this.buffer.subarray(0, chunk.length);
  }

  end(): Uint8Array {
    return new Uint8Array();
  }
}
