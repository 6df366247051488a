import Fraction from 'fraction.js';
import { HOSTS, othersClosed, parseRules, type HostName, type RulesOptions } from './rules.ts';

/** Fractions in lowest terms, such as "2/3", "1" or "0". */
interface Chances {
  overall: string;
  givenOffer: string;
}

export interface OddsResult {
  doors: number;
  opened: number;
  host: HostName;
  offered: string;
  stay: Chances;
  switch: Chances;
}

/** The exact chances of winning the car. */
export function odds(options: RulesOptions = {}): OddsResult {
  const rules = parseRules(options);
  const host = HOSTS[rules.host];
  const closed = othersClosed(rules);

  const right = new Fraction(1, rules.doors);
  const wrong = new Fraction(1).sub(right);
  const carStaysHidden = host.knows ? 1 : new Fraction(closed, rules.doors - 1);
  const offeredAndRight = right.mul(host.offersIfRight ? 1 : 0);
  const offeredAndWrong = wrong.mul(host.offersIfWrong ? carStaysHidden : 0);
  const offered = offeredAndRight.add(offeredAndWrong);
  const wonWithoutOffer = right.sub(offeredAndRight);

  const chances = (offeredAndWon: Fraction): Chances => ({
    overall: offeredAndWon.add(wonWithoutOffer).toFraction(),
    givenOffer: offeredAndWon.div(offered).toFraction(),
  });
  return {
    ...rules,
    offered: offered.toFraction(),
    stay: chances(offeredAndRight),
    switch: chances(offeredAndWrong.div(closed)),
  };
}

export function valueOf(fraction: string): number {
  return new Fraction(fraction).valueOf();
}
