/**
 * How unlikely a text is as writing in a language. A cost is −ln of a probability: the lower, the
 * likelier, and the costs of a text's words and gaps add up.
 */
import { symbolsOf, type Language } from './model-format.ts';
import { wordModelOf } from './word-model.ts';
import { caseCost, caseOf, gapCost, signCost } from './case-and-punctuation.ts';

const NOISE_COSTS = { letter: 3.55, space: 1.8, sign: 5 };

interface TextCost {
  cost: number;
  language: Language;
}

/** Adds up the costs of words, case, spaces and punctuation, and gives the language that fits best. */
export function textCost(text: string, languages: readonly Language[]): TextCost {
  // Gaps and words in turn, with a gap at each end.
  const parts = text.replace(/[\r\n]+$/, '').split(/([\p{L}\p{M}]+)/u);
  const costs = languages.map(() => 0);
  let gaps = gapCost(parts[0]!, 'start');
  let upperBefore = 0;
  for (let at = 1; at < parts.length; at += 2) {
    const [word, after] = [parts[at]!, parts[at + 1]!];
    const isFinal = at + 2 === parts.length;
    const lower = word.toLowerCase();
    const symbols = symbolsOf(lower);
    const startsSentence = at === 1 || /[.!?:"\n]/.test(parts[at - 1]!);
    const letterCase = caseOf(word, lower);
    const cased = { letterCase, length: word.length, startsSentence, upperBefore };
    languages.forEach((language, n) => {
      costs[n]! +=
        wordModelOf(language).cost(lower, symbols, isFinal && after === '') +
        caseCost(cased, language);
    });
    gaps += gapCost(after, isFinal ? 'end' : 'middle');
    const isUpper =
      letterCase === 'upper' || (upperBefore > 0 && word.length === 1 && word !== lower);
    upperBefore = isUpper ? upperBefore + 1 : 0;
  }
  const least = Math.min(...costs);
  return { cost: gaps + least, language: languages[costs.indexOf(least)]! };
}

/** The cost of one character with no regard to its neighbours. It is rough, but very quick. */
export function characterCost(character: string, languages: readonly Language[]): number {
  if (!/\p{L}/u.test(character)) return character === ' ' ? 1.8 : signCost(character) + 1.5;
  const lower = character.toLowerCase();
  const letter = symbolsOf(lower)[0]! - 1;
  const chances = languages.map((language) =>
    Math.exp(-(wordModelOf(language).letters[letter] ?? 6)),
  );
  const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
  return -Math.log(mean) + (lower === character ? 0.3 : 1.3);
}

/** The cost of random text with as many letters, spaces and signs. A reading must beat it. */
export function noiseCost(text: string): number {
  const letters = text.replace(/[^a-z]/gi, '').length;
  const spaces = text.replace(/\S/g, '').length;
  const signs = text.length - letters - spaces;
  return letters * NOISE_COSTS.letter + spaces * NOISE_COSTS.space + signs * NOISE_COSTS.sign;
}
