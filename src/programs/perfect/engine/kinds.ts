export const KINDS = ['abundant', 'deficient', 'perfect'] as const;
export type Kind = (typeof KINDS)[number];

/** A divisor sum always leaves out the number itself. */
export function kindOf<Whole extends number | bigint>(number: Whole, divisorSum: Whole): Kind {
  if (divisorSum === number) return 'perfect';
  return divisorSum > number ? 'abundant' : 'deficient';
}
