/** With one degree of freedom, a chi-squared value above this has p < 0.05. */
const CRITICAL_VALUE = 3.841458820694124;

/** Pearson's chi-squared test of a player's moves against the toss of a coin. */
export function looksRandom(steals: number, rounds: number): boolean {
  return (2 * steals - rounds) ** 2 / rounds <= CRITICAL_VALUE;
}
