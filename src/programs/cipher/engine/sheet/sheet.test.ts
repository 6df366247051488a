import { expect, test } from 'vitest';
import { CIPHER_NAMES } from '../ciphers/catalogue.ts';
import { decrypt } from '../encrypt.ts';
import { sheet } from './sheet.ts';

const letters = (text) => text.toUpperCase().replace(/[^A-Z]/g, '');

test.each(CIPHER_NAMES)("a %s sheet's key decrypts its message", (cipher) => {
  for (const { key, messages } of sheet({ messages: ['Meet at noon'], seed: 1, cipher, copies: 9 })
    .sheets) {
    const [{ secret }] = messages;
    expect(letters(secret)).not.toBe('MEETATNOON');
    expect(letters(decrypt(secret, { cipher, key: key ?? undefined }))).toBe('MEETATNOON');
  }
});

test('no key comes again until all are used', () => {
  const keys = sheet({ messages: ['hello'], seed: 2, copies: 30 }).sheets.map(({ key }) => key);
  expect(new Set(keys.slice(0, 25)).size).toBe(25);
  expect(new Set(keys.slice(25)).size).toBe(5);
});

test('reveals different letters of the messages', () => {
  const revealed = (reveal) =>
    sheet({ messages: ['Noon', '', 'on'], seed: 1, reveal }).sheets[0].revealed;
  expect(revealed(1)).toHaveLength(1);
  expect(revealed(5)).toEqual(['N', 'O']);
});

test.each([
  [[' '], /no messages/],
  [['привет'], /no letter that this cipher changes/],
  [['a'.repeat(5001)], /5,000 characters/],
])('%j is refused', (messages, cause) => {
  expect(() => sheet({ messages, seed: 1 })).toThrow(cause);
});
