import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, bruteForce, decrypt, encrypt } from '../index.ts';

test.each([
  ['secret squirrel', 6, 'ykixkz&yw{oxxkr'],
  ['~', 1, ' '],
  [' ', -1, '~'],
  ['abc', 95, 'abc'],
  ['é\t😀a', 1, 'é\t😀b'],
])('%j moved by %i is %j', (text, offset, secret) => expect(encrypt(text, offset)).toBe(secret));

test('decrypting undoes encrypting', () => {
  const texts = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(texts, fc.maxSafeInteger(), (text, offset) => {
      expect(decrypt(encrypt(text, offset), offset)).toBe(text);
    }),
  );
});

test('brute force lists all 94 offsets in order', () => {
  expect(bruteForce('GLJ')).toHaveLength(94);
  expect(bruteForce('GLJ')[2]).toEqual({ offset: 3, text: 'DIG' });
});

test.each([2.5, NaN, Infinity])('an offset of %d is refused', (offset) => {
  expect(() => encrypt('a', offset)).toThrow(InputError);
});
