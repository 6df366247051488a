/** Vigenère's cipher over more than the letters, such as all 95 characters, judged by whole words. */
import type { Work } from '../../../../../core/work.ts';
import type { AlphabetName } from '../../alphabet.ts';
import { formatKey } from '../../ciphers/vigenere.ts';
import { isWanted, type Attempt, type Target } from '../search/attack.ts';
import { keyGuesser, keySampleOf } from '../shifts/guess-keys.ts';
import type { Guess } from '../shifts/guess.ts';
import { rankGuesses } from '../shifts/ranking.ts';

/** A text shifted over these alphabets has at least this share of signs and digits. */
const FEWEST_SIGNS = 0.12;
const CIPHER_COST = 6;

export function* attackOtherAlphabets(target: Target): Work<Attempt[]> {
  const { text, language, settings } = target;
  const start = text.slice(0, 1000);
  const signs = start.replace(/[\p{L}\s]+/gu, '').length;
  if (!isWanted('vigenere', target) || signs < FEWEST_SIGNS * start.length) return [];
  const guesses: Guess[] = [];
  const sample = keySampleOf(text);
  const inLanguage = { ...settings, languages: [language], crib: '' };
  for (const [nth, alphabet] of settings.alphabets.entries()) {
    yield nth / settings.alphabets.length;
    if (alphabet.name === 'letters') continue;
    const guesser = keyGuesser({ ...inLanguage, alphabets: [alphabet] });
    guesses.push(...guesser.guess(text, sample));
  }
  // The judge sees neither case nor punctuation, so only the key that is best with those is passed on.
  return rankGuesses(guesses, sample, inLanguage)
    .slice(0, 1)
    .map(({ guess }) => ({
      steps: [
        {
          cipher: 'vigenere',
          alphabet: guess.alphabet.name as AlphabetName,
          key: formatKey(guess),
        },
      ],
      keyCost: CIPHER_COST + guess.priorCost,
    }));
}
