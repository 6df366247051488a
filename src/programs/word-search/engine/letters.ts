import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';

/** In these scripts a composed character is always a whole letter. */
const SIMPLE_TEXT = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff]*$/;
/** What a word keeps in the list but leaves out of the grid: its spaces and punctuation. */
const PUNCTUATION = /[\s'"`´ʼ.,;:!?¡¿«»()/&…\-\u00ad\u200b\u2010-\u201f]/g;
const GREEK_STRESS = /(?<=\p{Script=Greek}\p{M}*)[\u0300\u0301\u0313\u0314\u0342\u0345]/gu;

let segmenter: Intl.Segmenter | undefined;

/** Splits a text into letters as its readers see them: an accent stays with its letter. */
export function splitLetters(text: string): string[] {
  const composed = text.normalize();
  if (SIMPLE_TEXT.test(composed)) return composed.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(composed), ({ segment }) => segment);
}

/** One letter's capital, which is still one letter. */
export function capital(letter: string): string {
  if (letter < '\x80') return letter.toUpperCase();
  if (letter === 'ß') return 'ẞ';
  const upper = letter.normalize('NFD').replace(GREEK_STRESS, '').toUpperCase().normalize();
  return splitLetters(upper).length === 1 ? upper : letter;
}

/** The form in which letters are compared. Turkish İ counts as I, since both are capitals of i. */
export function foldCase(letter: string): string {
  return letter === 'İ' ? 'I' : capital(letter);
}

export function withoutPunctuation(text: string): string {
  return text.replace(PUNCTUATION, '');
}

/** The letters of a word that stand in a grid. */
export function lettersOf(word: string): string[] {
  if (/^[a-z]+$/i.test(word)) return word.split('');
  const letters = splitLetters(withoutPunctuation(word));
  if (letters.length === 0) throw new InputError(`The word ${quote(word)} has no letters.`);
  return letters;
}

/** Unicode does not see these as a plain letter with an accent. */
const PLAIN_FORMS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd' };

/** For Latin, Greek and Russian ё in lower case. Other marks make other letters, as in й, and stay. */
export function stripAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/([a-zα-ω\u0435])[\u0300-\u036f]+/g, '$1')
    .replace(/[ßæœøłđ]/g, (letter) => PLAIN_FORMS[letter]!)
    .normalize();
}
