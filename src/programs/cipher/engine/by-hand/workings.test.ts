import { expect, test } from 'vitest';
import { parseAlphabet } from '../alphabet.ts';
import { encrypt } from '../encrypt.ts';
import { affineSum, keyLetterBetween, lastBase64Groups } from './workings.ts';

test.each([
  ['vigenere', 'lemo nl emon'],
  ['beaufort', 'lemo nl emon'],
  ['autokey', 'lemo nm eeta'],
] as const)('the key under a message in %s is %s', (cipher, running) => {
  const plain = 'Meet at noon';
  const secret = encrypt(plain, { cipher, key: 'lemon' });
  const alphabet = parseAlphabet({}, 'letters');
  const key = Array.from(
    plain,
    (one, at) => keyLetterBetween(one, secret[at]!, cipher, alphabet) ?? ' ',
  );
  expect(key.join('')).toBe(running);
});

test('an affine sum', () => {
  expect(affineSum('n', '5,8')).toMatchObject({ place: 13, total: 73, remainder: 21 });
});

test('zeros fill the last six bits of Base64', () => {
  expect(lastBase64Groups('Meet', 1)).toEqual([
    { bytes: ['01110100'], sixes: ['011101', '000000'] },
  ]);
});
