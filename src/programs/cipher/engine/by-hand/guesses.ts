/** Cracking a substitution by hand: count the secret's letters, and guess what each stands for. */
import { LETTERS } from '../ciphers/cipher.ts';

export interface Guess {
  plain: string;
  isHint: boolean;
}

/** Each guess is under its secret letter. All letters here are small ones, from a to z. */
export type Guesses = ReadonlyMap<string, Guess>;

export interface LetterCount {
  letter: string;
  count: number;
}

export function isLetter(character: string): boolean {
  return /^[a-z]$/i.test(character);
}

/** The letters that a text has, the commonest first. */
export function countLetters(text: string): LetterCount[] {
  const counts = new Map(Array.from(LETTERS, (letter) => [letter, 0]));
  for (const character of text) {
    if (!isLetter(character)) continue;
    const letter = character.toLowerCase();
    counts.set(letter, counts.get(letter)! + 1);
  }
  return Array.from(counts, ([letter, count]) => ({ letter, count }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

/** With no guess, the secret letter is open again. */
export function withGuess(guesses: Guesses, secret: string, guess?: Guess): Guesses {
  const changed = new Map(guesses);
  if (guess) changed.set(secret, guess);
  else changed.delete(secret);
  return changed;
}

/** The secret letters under each plain one. Where there are several, at most one is right. */
export function secretsByGuess(guesses: Guesses, letters: string[]): Map<string, string[]> {
  const secrets = new Map<string, string[]>();
  for (const secret of letters) {
    const plain = guesses.get(secret)?.plain;
    if (plain) secrets.set(plain, [...(secrets.get(plain) ?? []), secret]);
  }
  return secrets;
}

/** Pairs such as `qe xT`: the secret letter and then its guess, which is a capital for a hint. */
export function formatGuesses(guesses: Guesses): string {
  const pairs = Array.from(
    guesses,
    ([secret, { plain, isHint }]) => secret + (isHint ? plain.toUpperCase() : plain),
  );
  return pairs.sort().join(' ');
}

export function parseGuesses(text: string): Guesses {
  return new Map(
    Array.from(text.matchAll(/\b([a-z])([a-zA-Z])\b/g), ([, secret, guess]) => {
      const plain = guess!.toLowerCase();
      return [secret!, { plain, isHint: plain !== guess }];
    }),
  );
}

/** A language's letters with their shares of all its letters, the commonest first. */
export function rankLetters(
  frequencies: Record<string, number>,
): { letter: string; share: number }[] {
  const letters = Array.from(LETTERS);
  const total = letters.reduce((sum, letter) => sum + frequencies[letter]!, 0);
  return letters
    .map((letter) => ({ letter, share: frequencies[letter]! / total }))
    .sort((a, b) => b.share - a.share);
}
