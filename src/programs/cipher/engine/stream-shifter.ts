import { shift, wrap, type Cipher } from './shift.ts';

/** Below this length, making a shifter's tables costs more than it saves. */
const SHORTEST_FOR_TABLE = 200;

/** The same as `shift`, for a text that may be long. */
export function shiftQuickly(text: string, cipher: Cipher): string {
  if (cipher.advance) return shift(text, cipher);
  if (text.length < SHORTEST_FOR_TABLE) return shift(text, cipher);
  const bytes = new StreamShifter(cipher).push(new TextEncoder().encode(text));
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

interface RingPosition {
  /** The ring's characters as UTF-8, and its steps for each place in the key. */
  ring: Uint8Array[];
  steps: number[];
  place: number;
}

/** Shifts a stream of bytes, cut anywhere. Every byte that is not shifted passes as it came. */
export class StreamShifter {
  /** By a character's UTF-8 bytes, read as one number. */
  readonly #positions = new Map<number, RingPosition>();
  /** For an alphabet within ASCII: each byte's result at each place in the key, or 0 if it stays. */
  readonly #table?: Uint8Array;
  readonly #keyLength: number;
  #keyIndex = 0;
  /** The start of a character whose end is in the next chunk. */
  #unfinished: Uint8Array = new Uint8Array();

  constructor({ alphabet, offsets }: Cipher) {
    this.#keyLength = offsets.length;
    for (const characters of alphabet.rings) {
      const ring = characters.map((character) => new TextEncoder().encode(character));
      const steps = offsets.map((offset) => wrap(offset, ring.length));
      ring.forEach((bytes, place) =>
        this.#positions.set(asNumber(bytes, 0, bytes.length), { ring, steps, place }),
      );
    }
    if ([...this.#positions.keys()].every((code) => code > 0 && code < 128)) {
      this.#table = new Uint8Array(256 * offsets.length).map((_, at) => {
        const position = this.#positions.get(at % 256);
        return position ? shifted(position, at >> 8)[0]! : 0;
      });
    }
  }

  /** May write over the chunk that it is given. */
  push(chunk: Uint8Array): Uint8Array {
    return this.#table ? this.#pushBytes(chunk, this.#table) : this.#pushCharacters(chunk);
  }

  /** A character that was never finished. */
  end(): Uint8Array {
    return this.#unfinished;
  }

  #pushBytes(chunk: Uint8Array, table: Uint8Array): Uint8Array {
    let row = this.#keyIndex * 256;
    for (let at = 0; at < chunk.length; at++) {
      const result = table[row + chunk[at]!]!;
      if (result === 0) continue;
      chunk[at] = result;
      row = row + 256 === table.length ? 0 : row + 256;
    }
    this.#keyIndex = row / 256;
    return chunk;
  }

  #pushCharacters(chunk: Uint8Array): Uint8Array {
    const input = new Uint8Array(this.#unfinished.length + chunk.length);
    input.set(this.#unfinished);
    input.set(chunk, this.#unfinished.length);
    const output = new Uint8Array(4 * input.length);
    let [at, used] = [0, 0];
    while (at < input.length) {
      // A first byte starts with as many ones as its character has bytes.
      const length = Math.min(Math.max(Math.clz32(~(input[at]! << 24)), 1), 4);
      const isCut = at + length > input.length;
      if (isCut && input.subarray(at + 1).every((byte) => byte >> 6 === 0b10)) break;
      const position = isCut ? undefined : this.#positions.get(asNumber(input, at, length));
      if (position) {
        for (const byte of shifted(position, this.#keyIndex)) output[used++] = byte;
        this.#keyIndex = (this.#keyIndex + 1) % this.#keyLength;
        at += length;
      } else output[used++] = input[at++]!;
    }
    this.#unfinished = input.slice(at);
    return output.subarray(0, used);
  }
}

function shifted({ ring, steps, place }: RingPosition, keyIndex: number): Uint8Array {
  return ring[(place + steps[keyIndex]!) % ring.length]!;
}

function asNumber(bytes: Uint8Array, start: number, length: number): number {
  let number = 0;
  for (let at = start; at < start + length; at++) number = number * 256 + bytes[at]!;
  return number;
}
