/** No composite number below 3 × 10^24 passes the strong test to all of these bases. */
const WITNESSES = primesUpTo(41).map(BigInt);

/** The sieve of Eratosthenes: cross out the multiples of each prime, and the primes are left. */
export function primesUpTo(limit: number): number[] {
  const isCrossedOut = new Uint8Array(Math.floor(limit) + 1);
  const primes = [];
  for (let number = 2; number <= limit; number++) {
    if (isCrossedOut[number]) continue;
    primes.push(number);
    for (let multiple = number * number; multiple <= limit; multiple += number)
      isCrossedOut[multiple] = 1;
  }
  return primes;
}

/** The Miller–Rabin test: it looks for a base that behaves as it could not modulo a prime. */
export function isPrime(number: bigint): boolean {
  if (WITNESSES.some((prime) => number % prime === 0n)) return WITNESSES.includes(number);
  return number > 1n && WITNESSES.every((base) => isStrongProbablePrime(number, base));
}

/** Modulo a prime, base^(n − 1) is 1, and the only square roots of 1 are 1 and −1. */
function isStrongProbablePrime(number: bigint, base: bigint): boolean {
  let exponent = number - 1n;
  while (exponent % 2n === 0n) {
    exponent /= 2n;
    if (powerModulo(base, exponent, number) === number - 1n) return true;
  }
  return powerModulo(base, exponent, number) === 1n;
}

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  const root = powerModulo(base, exponent / 2n, modulus);
  return (root * root * (exponent % 2n === 1n ? base : 1n)) % modulus;
}
