/** The arithmetic of a confidence, which is a chance from 0 to 1. */

/** Turns the natural logarithm of the odds into a chance. */
export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** To four places, and downwards, so that a text's confidences never add up to more than 1. */
export function roundConfidence(chance: number): number {
  return Math.floor(1e4 * chance) / 1e4;
}
