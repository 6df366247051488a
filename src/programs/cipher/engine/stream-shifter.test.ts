import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimdShifter } from '../cli/simd-shifter.ts';
import { parseShift } from './encrypt.ts';
import { shift } from './shift.ts';
import { StreamShifter } from './stream-shifter.ts';

const wasm = readFileSync(new URL('../cli/shift.generated.wasm', import.meta.url));
const OWN = 'aé€😀z';
const STRAY = 0xf700;

/** Whole characters, and bytes that are no UTF-8. The plain version sees those as private characters. */
const piece = fc.oneof(
  fc.constantFrom(...OWN, 'É', 'Z', '7', '~', ' ', '\uFEFF').map((text) => [...Buffer.from(text)]),
  fc.nat(255).map((byte) => [byte]),
);

function plainly(bytes, cipher) {
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const whole = [1, 2, 3, 4]
      .map((n) => bytes.subarray(at, at + n))
      .find((part) => Buffer.from(part.toString()).equals(part));
    text += whole?.toString() ?? String.fromCharCode(STRAY + bytes[at]);
    at += whole?.length ?? 1;
  }
  const restore = (one) =>
    one.charCodeAt(0) >> 8 === STRAY >> 8 ? Buffer.of(one.charCodeAt(0)) : Buffer.from(one);
  return Buffer.concat(Array.from(shift(text, cipher), restore));
}

function inChunks(bytes, cuts, shifter) {
  const ends = [
    0,
    ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b),
    bytes.length,
  ];
  const chunks = ends
    .slice(1)
    .map((end, n) => Buffer.from(shifter.push(Buffer.from(bytes.subarray(ends[n], end)))));
  return Buffer.concat([...chunks, shifter.end()]);
}

const named = fc.record({
  alphabet: fc.constantFrom('ascii', 'letters', 'rot47'),
  digits: fc.boolean(),
});
const any = fc.oneof(named, fc.record({ chars: fc.constantFrom(OWN, 'zab') }));
const offset = fc.record({ offset: fc.bigInt() });

test.each([
  [
    'Shifter',
    any,
    fc.oneof(offset, fc.constant({ key: 'zaz' })),
    (cipher) => new StreamShifter(cipher),
  ],
  ['SimdShifter', named, offset, (cipher) => new SimdShifter(cipher, wasm)],
])(
  '%s agrees with the plain version on any bytes, cut into any chunks',
  (_, alphabets, turns, make) => {
    fc.assert(
      fc.property(
        alphabets,
        turns,
        fc.array(piece, { maxLength: 60, size: 'max' }),
        fc.array(fc.nat()),
        (alphabet, turn, pieces, cuts) => {
          const [cipher, bytes] = [
            parseShift({ ...alphabet, ...turn }),
            Buffer.from(pieces.flat()),
          ];
          expect(inChunks(bytes, cuts, make(cipher))).toEqual(plainly(bytes, cipher));
        },
      ),
      { numRuns: 300 },
    );
  },
);
