/** Vigenère's cipher over more than the letters, such as all 95 characters, judged by whole words. */
import type { Work } from '../../../../../core/work.ts';
import { formatKey } from '../../ciphers/vigenere.ts';
import { isWanted, type Attempt, type Target } from '../search/attack.ts';
import { keyGuesser } from '../shifts/guess-keys.ts';
import { rankGuesses } from '../shifts/ranking.ts';

/** A text shifted over these alphabets has at least this share of signs and digits. */
const FEWEST_SIGNS = 0.12;
const CIPHER_COST = 6;

export function* attackOtherAlphabets(target: Target): Work<Attempt[]> {
  const { text, language, settings } = target;
  const start = text.slice(0, 1000);
  const signs = start.replace(/[\p{L}\s]+/gu, '').length;
  if (!isWanted('vigenere', target) || signs < FEWEST_SIGNS * start.length) return [];
  const attempts: Attempt[] = [];
  for (const [nth, alphabet] of settings.alphabets.entries()) {
    if (alphabet.name === 'letters' || alphabet.name === 'chars') continue;
    yield nth / settings.alphabets.length;
    const narrowed = { ...settings, alphabets: [alphabet], languages: [language], crib: '' };
    const guesser = keyGuesser(narrowed);
    const sample = guesser.sampleOf(text);
    // Words alone cannot tell a letter from its other case, so only the best key is passed on.
    const { guess } = rankGuesses(guesser.guess(text, sample), sample, narrowed)[0]!;
    attempts.push({
      steps: [{ cipher: 'vigenere', alphabet: alphabet.name, key: formatKey(guess) }],
      keyCost: CIPHER_COST + guess.offsets.length * Math.log(alphabet.rings[0]!.length),
    });
  }
  return attempts;
}
