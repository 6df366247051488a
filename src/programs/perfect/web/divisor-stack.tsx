import type { JSX } from 'preact';
import type { ClassifyResult } from '../engine/numbers/classify.ts';
import { smallestDivisors, type Factors } from '../engine/numbers/factors.ts';
import { formatLong } from '../wording/long-numbers.ts';

const MOST_BLOCKS = 40;
const STEPS_OF_WIDTH = 100_000n;

/** A number's divisors laid end to end, under the number itself. */
export function DivisorStack(result: ClassifyResult): JSX.Element {
  const number = BigInt(result.number);
  const sum = BigInt(result.divisorSum);
  const factors: Factors = result.factors.map(([prime, power]) => [BigInt(prime), power]);
  // The largest divisors are the partners of the smallest.
  const partners = smallestDivisors(factors, MOST_BLOCKS + 1).slice(1);
  const divisors = partners.map((partner) => number / partner);
  const rest = divisors.reduce((left, divisor) => left - divisor, sum);
  const longest = sum > number ? sum : number;

  const block = (length: bigint, label = formatLong(String(length))): JSX.Element => (
    <span
      style={{ '--share': Number((length * STEPS_OF_WIDTH) / longest) / Number(STEPS_OF_WIDTH) }}
    >
      <b data-long={label.length > 2}>{label}</b>
    </span>
  );
  const addends = divisors.map((divisor) => formatLong(String(divisor)));

  return (
    <section class="felt stack">
      <h2 class="prose" aria-live="polite">
        {formatLong(result.number)} is {result.kind}
      </h2>
      <div class="blocks whole" aria-hidden="true">
        {block(number)}
      </div>
      <div class="blocks" aria-hidden="true">
        {divisors.map((divisor) => block(divisor))}
        {rest > 0n && block(rest, '…')}
      </div>
      <p class="prose">
        {number === 1n
          ? 'It has no divisor below itself.'
          : `${addends.join(' + ')}${rest > 0n ? ' + …' : ''} = ${formatLong(result.divisorSum)}`}
      </p>
      {number > 1n && (
        <p class="aside">
          Prime factors:{' '}
          {result.factors.map(([prime, power], place) => (
            <span key={prime}>
              {place > 0 && ' × '}
              {formatLong(prime)}
              {power > 1 && <sup>{power}</sup>}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
