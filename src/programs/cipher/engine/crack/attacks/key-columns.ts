import { modulo26 } from '../../ciphers/cipher.ts';
import type { Symbols } from '../../language/symbols.ts';
import type { Key } from '../search/annealing.ts';

export type PeriodicCipher = 'vigenere' | 'beaufort' | 'autokey';

/** Sums from 0 to 51 brought round to letters, since looking up is quicker than dividing. */
const WRAPPED = Uint8Array.from({ length: 52 }, (_, sum) => sum % 26);

/** A text under a key of one length. In all three ciphers, a plain letter is base ± key letter. */
export class KeyColumns {
  readonly size: number;
  readonly #period: number;
  readonly #columns: Uint8Array;
  readonly #bases: Uint8Array;
  readonly #signs: Int8Array;
  readonly #plain: Symbols;

  constructor(secret: Symbols, keyPlaces: number[], period: number, cipher: PeriodicCipher) {
    this.size = secret.length;
    this.#period = period;
    this.#columns = new Uint8Array(secret.length);
    this.#plain = secret.slice();
    this.#bases = secret.slice();
    for (let at = 0; at < secret.length; at++) {
      this.#columns[at] = keyPlaces[at]! % period;
      if (cipher === 'beaufort') this.#bases[at] = WRAPPED[26 - secret[at]!]!;
    }
    this.#signs = new Int8Array(secret.length).fill(cipher === 'beaufort' ? 1 : -1);
    // The autokey takes away the plain letter from one period before.
    for (let at = period; cipher === 'autokey' && at < secret.length; at++) {
      this.#bases[at] = modulo26(secret[at]! - this.#bases[at - period]!);
      this.#signs[at] = -this.#signs[at - period]!;
    }
  }

  /** The result is overwritten by the next call. */
  decrypt(key: Key): Symbols {
    const [plain, bases, signs, columns] = [this.#plain, this.#bases, this.#signs, this.#columns];
    for (let at = 0; at < plain.length; at++)
      plain[at] =
        WRAPPED[bases[at]! + (signs[at]! > 0 ? key[columns[at]!]! : 26 - key[columns[at]!]!)]!;
    return plain;
  }

  /** The index of coincidence within columns, which is the language's own if the length is right. */
  coincidence(): number {
    const [seen, sizes] = [new Uint16Array(52 * this.#period), new Uint16Array(2 * this.#period)];
    let [same, pairs] = [0, 0];
    for (let at = 0; at < this.size; at++) {
      const group = 2 * this.#columns[at]! + (this.#signs[at]! > 0 ? 1 : 0);
      same += seen[26 * group + this.#bases[at]!]!++;
      pairs += sizes[group]!++;
    }
    return pairs === 0 ? 0 : same / pairs;
  }

  keyByFrequency(letterCosts: number[]): Key {
    const costs = new Float64Array(26 * this.#period);
    for (let at = 0; at < this.size; at++) {
      const [column, base, sign] = [this.#columns[at]!, this.#bases[at]!, this.#signs[at]!];
      for (let letter = 0; letter < 26; letter++)
        costs[26 * column + letter]! +=
          letterCosts[WRAPPED[base + (sign > 0 ? letter : 26 - letter)]!]!;
    }
    return Uint8Array.from({ length: this.#period }, (_, column) => {
      const choices = costs.subarray(26 * column, 26 * column + 26);
      return choices.indexOf(Math.min(...choices));
    });
  }

  /** The key changed so that the crib stands at a place, unless that asks two things of one letter. */
  keyWithCrib(key: Key, crib: Symbols, place: number): Key | undefined {
    const fixed = new Map<number, number>();
    for (let at = place; at < place + crib.length; at++) {
      const letter = modulo26(this.#signs[at]! * (crib[at - place]! - this.#bases[at]!));
      if ((fixed.get(this.#columns[at]!) ?? letter) !== letter) return undefined;
      fixed.set(this.#columns[at]!, letter);
    }
    return key.map((letter, column) => fixed.get(column) ?? letter);
  }
}
