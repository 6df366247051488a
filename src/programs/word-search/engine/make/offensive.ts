import { profaneWords } from '@2toad/profanity';
import { splitLetters, withoutPunctuation } from '../letters.ts';
import { stripAccents } from './spelling.ts';

/** The lists also hold harmless scraps such as "t" and "no". */
const SHORTEST = 3;

/**
 * The words that must not appear by chance, of those that these letters can spell: from the English
 * list and the language's. Plain letters do not tell Spanish from Italian, so with no language
 * every list counts.
 */
export function offensiveWords(letters: readonly string[], language?: string): string[][] {
  const languages = language === undefined ? [...profaneWords.keys()] : ['en', language];
  // One long text is far quicker to work on than thousands of short ones.
  const entries = languages.flatMap((code) => profaneWords.get(code) ?? []).join('|');
  const text = withoutPunctuation(entries).toLowerCase();
  const spellable = new RegExp(`(?<=\\|)[${letters.join('')}]+(?=\\|)`, 'giu');
  const words = new Set(`|${text}|${stripAccents(text)}|`.match(spellable));
  return Array.from(words, splitLetters).filter((word) => word.length >= SHORTEST);
}
