import { expect, test } from 'vitest';
import { countLetters, formatGuesses, parseGuesses, secretsByGuess } from './guesses.ts';

test('letters are counted in either case, the commonest first', () => {
  expect(countLetters('Bé, ab! 42')).toEqual([
    { letter: 'b', count: 2 },
    { letter: 'a', count: 1 },
  ]);
});

test('guesses come back from their text, and what is no pair is passed over', () => {
  const guesses = parseGuesses('xT qe nonsense 1a');
  expect(guesses.get('x')).toEqual({ plain: 't', isHint: true });
  expect(formatGuesses(guesses)).toBe('qe xT');
});

test('only letters that the secret has can share a guess', () => {
  const secrets = secretsByGuess(parseGuesses('ae bE ce dt'), ['a', 'b', 'd']);
  expect(Object.fromEntries(secrets)).toEqual({ e: ['a', 'b'], t: ['d'] });
});
