/** Reads what a student's simulation prints. The wins are the number that agrees with a percentage. */
import { numbersIn, valuesIn, type Value } from '../../../course/judge/reading.ts';

const LABELS = {
  wins: ['win', 'wins', 'won', 'winnings', 'victories', 'car', 'cars', 'successes'],
  losses: ['loss', 'losses', 'lost', 'lose', 'loses', 'goat', 'goats', 'failures'],
};
/** A program may print a line for each game before its result. */
const LAST_CHARACTERS = 1500;

export interface Reading {
  wins?: number;
  /** The percentage that agrees with the wins, or that stands in for them. */
  percent?: Value;
  /** How many games they are out of, as far as can be told. */
  games: number;
}

export function valuesOf(output: string): Value[] {
  return valuesIn(
    output.length > LAST_CHARACTERS ? output.slice(-LAST_CHARACTERS).replace(/.*/, '') : output,
    LABELS,
  );
}

/** Every way in which the values may be meant, from the best evidence. `other` follow the other answer. */
export function readingsOf(values: Value[], other: Value[], games: number): Reading[] {
  // A result differs between the two answers, unlike a banner or a remark such as "wins 2/3 of the time".
  const differing = values.filter(({ number }, place) => other[place]?.number !== number);
  const results = (differing.length > 0 ? differing : values).filter(
    ({ label }) => label !== 'losses',
  );
  const counts = results.filter(({ number, isPercent }) => Number.isInteger(number) && !isPercent);
  const [won = NaN, lost = NaN] = ['wins', 'losses'].map(
    (wanted) => values.find(({ label }) => label === wanted)?.number,
  );
  const others = [...values.map(({ number }) => number), won + lost];
  const totals = [games, ...others.filter((number) => number % 100 === 0)];
  const totalBeside = ({ line, number }: Value): number =>
    totals.find((total) => total > number && numbersIn(line).includes(total)) ?? games;

  const pairs = counts.flatMap((count) =>
    values.flatMap((percent) => {
      const total = totals.find((each) => agrees(percent, (100 * count.number) / each));
      const isEvidence =
        percent !== count &&
        (percent.isPercent ||
          (count.number !== total && (percent.number > 0 || count.number === 0)));
      return total && isEvidence
        ? { label: count.label, wins: count.number, percent, games: total }
        : [];
    }),
  );
  const tiers: (Reading & { label?: string })[][] = [
    pairs.filter((pair) => pair.games === games),
    pairs,
    counts
      .filter(({ number }) => number !== games)
      .map((count) => ({ label: count.label, wins: count.number, games: totalBeside(count) })),
    results
      .filter((value) => !counts.includes(value))
      .map((percent) => ({ label: percent.label, percent, games })),
    counts.filter(({ label }) => label === 'wins').map(({ number }) => ({ wins: number, games })),
  ];
  const found = tiers.find(({ length }) => length > 0) ?? [];
  return found.some(({ label }) => label === 'wins')
    ? found.filter(({ label }) => label === 'wins')
    : found;
}

/** A percentage may be rounded or cut off at any place. The handout asks for no more than two. */
function agrees({ number, decimals }: Value, percent: number): boolean {
  return Math.abs(number - percent) < 10 ** -Math.min(2, decimals);
}
