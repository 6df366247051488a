import { expect, test } from 'vitest';
import { sheet } from '../engine/sheet/sheet.ts';
import { morseTable } from './working.ts';

test('the table of Morse code has every character that the pupil must read', () => {
  const { sheets } = sheet({ messages: ['Café at 9.'], cipher: 'morse', seed: 1 });
  const characters = morseTable(sheets[0].messages)
    .flat()
    .map((cell) => cell[0]);
  expect(characters.join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZÉ9.');
});
