/** The words behind `quadgrams.ts` and `word-splitter.ts`, in the letters A to Z alone. */
import { costAt, type Language } from './model-format.ts';
import { ENGLISH_PROSE, MODELS } from './models.generated.ts';

/** The lists leave out words of one letter. These frequencies are estimates. */
const ONE_LETTER_WORDS: Record<Language, Record<string, number>> = {
  en: { a: 0.024, i: 0.014 },
  de: {},
  es: { a: 0.025, y: 0.022, o: 0.003 },
  fr: { a: 0.02, l: 0.018, d: 0.015, j: 0.005, c: 0.005, n: 0.005, s: 0.004, y: 0.003 },
  it: { e: 0.03, a: 0.016, i: 0.008, l: 0.007, o: 0.003 },
};

export type Vocabulary = [word: string, frequency: number][];

/** Wraps something slow to make, so that it is made once for a language, and only when needed. */
export function perLanguage<Model>(
  make: (language: Language) => Model,
): (language: Language) => Model {
  const made: Partial<Record<Language, Model>> = {};
  return (language) => (made[language] ??= make(language));
}

export const vocabularyOf = perLanguage((language): Vocabulary => {
  const entries = (language === 'en' ? ENGLISH_PROSE : MODELS[language].words).split(' ');
  const words: Vocabulary = Object.entries(ONE_LETTER_WORDS[language]);
  for (const entry of entries) {
    const [word, frequency] = [entry.slice(1), Math.exp(-costAt(entry, 0))];
    if (/^[a-z]+$/.test(word)) words.push([word, frequency]);
    else for (const spelling of plainSpellings(word)) words.push([spelling, frequency / 2]);
  }
  return words;
});

/** A writer may take the accent off a letter, or else the cipher passes that letter by. */
function plainSpellings(word: string): string[] {
  return [word.replaceAll('ß', 'ss').normalize('NFD'), word]
    .map((spelling) => spelling.replace(/[^a-z]/g, ''))
    .filter((spelling) => spelling.length > 0);
}
