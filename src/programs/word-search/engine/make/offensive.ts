/** The words that must not appear in a grid by chance, from three published lists. */
import { profaneWords } from '@2toad/profanity';
import { cuss as english } from 'cuss';
import { cuss as romanisedArabic } from 'cuss/ar-latn';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as italian } from 'cuss/it';
import { cuss as brazilian } from 'cuss/pt';
import { cuss as portuguese } from 'cuss/pt-pt';
import naughtyWords from 'naughty-words';
import { gridForm, splitLetters, stripAccents } from '../letters.ts';

/** The lists also hold harmless scraps such as "t" and "no". */
const SHORTEST = 3;
/** cuss rates each word from 0 to 2, by how surely it is meant to offend. */
const SURELY_OFFENSIVE = 2;

const CUSS = {
  en: english,
  ar: romanisedArabic,
  es: spanish,
  fr: french,
  it: italian,
  'pt-BR': brazilian,
  'pt-PT': portuguese,
};
const ALSO_KNOWN_AS = new Map([
  ['nb', 'no'],
  ['nn', 'no'],
]);

/** A language's code, which may go on to name a region, and its words between bars. */
type List = [code: string, words: string];

let prepared: List[] | undefined;

function allLists(): List[] {
  const surely = (ratings: Record<string, number>): string[] =>
    Object.keys(ratings).filter((word) => ratings[word] === SURELY_OFFENSIVE);
  return (prepared ??= [
    ...profaneWords,
    ...Object.entries(naughtyWords),
    ...Object.entries(CUSS).map(([code, ratings]): [string, string[]] => [code, surely(ratings)]),
  ].map(([code, words]) => [code, spellings(words)]));
}

interface OffensiveWords {
  /** Never to appear by chance. */
  banned: string[][];
  /** Kept out too, unless the words are packed too tightly for that. */
  avoided: string[][];
}

/** The puzzles of a book mostly have the same letters, so the latest answer is kept. */
let latest: { key: string; words: OffensiveWords } | undefined;

/**
 * Those that these letters can spell, from the English lists and the language's. Plain letters do
 * not tell Spanish from Italian, so with no language every list counts. Together those have so many
 * short words that a full grid could not be made, so the ones from other languages are only avoided.
 */
export function offensiveWords(letters: readonly string[], language?: string): OffensiveWords {
  const key = `${language ?? ''} ${letters.toSorted().join('')}`;
  if (latest?.key !== key) latest = { key, words: findOffensiveWords(letters, language) };
  return latest.words;
}

function findOffensiveWords(letters: readonly string[], language?: string): OffensiveWords {
  const wanted = ['en', language, ALSO_KNOWN_AS.get(language ?? '')];
  const isForeign = !language && letters.some((letter) => /[^a-z\d]/i.test(letter));
  const isBanned = ([code]: List): boolean => isForeign || wanted.includes(code.split('-')[0]);
  const lists = allLists();
  const others = language ? [] : lists.filter((list) => !isBanned(list));
  return {
    banned: spellableWords(lists.filter(isBanned), letters),
    avoided: spellableWords(others, letters),
  };
}

/** A list as it would stand in a grid, with and without accents. One long text is quick to search. */
function spellings(words: string[]): string {
  const text = gridForm(words.join('|')).replaceAll('İ', 'i').toLowerCase();
  return `|${text}|${stripAccents(text)}|`;
}

function spellableWords(lists: List[], letters: readonly string[]): string[][] {
  const text = lists.map(([, words]) => words).join('');
  // Turkish has two kinds of i, and a grid's capitals do not keep them apart from other languages'.
  const spellable = new RegExp(`(?<=\\|)[${letters.join('')}iı]+(?=\\|)`, 'giu');
  const words = new Set(text.match(spellable));
  return Array.from(words, splitLetters).filter((word) => word.length >= SHORTEST);
}
