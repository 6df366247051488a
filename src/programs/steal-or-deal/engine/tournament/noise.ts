import { fraction, type Random } from '../../../../core/random.ts';

/**
 * Says of each move in turn whether it comes out as its opposite. Drawing the length of the calm
 * before the next flip is the same as tossing a weighted coin for each move, and far quicker.
 */
export class Noise {
  readonly #probability: number;
  readonly #random: Random;
  #calm: number;

  constructor(probability: number, random: Random) {
    this.#probability = probability;
    this.#random = random;
    this.#calm = this.#drawCalm();
  }

  flips(): boolean {
    if (this.#calm-- > 0) return false;
    this.#calm = this.#drawCalm();
    return true;
  }

  #drawCalm(): number {
    if (this.#probability === 0) return Infinity;
    return Math.floor(Math.log(1 - fraction(this.#random)) / Math.log1p(-this.#probability));
  }
}
