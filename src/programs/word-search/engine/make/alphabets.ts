import { capital } from '../letters.ts';
import { spell, type Spelling } from './spelling.ts';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const CYRILLIC = new Map([
  ['ru', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
  ['uk', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  ['bg', 'абвгдежзийклмнопрстуфхцчшщъьюя'],
  ['sr', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  ['be', 'абвгдежзійклмнопрстуўфхцчшыьэюя'],
  ['mk', 'абвгдѓежзѕијклљмнњопрстќуфхцчџш'],
]);

/** The plain alphabet of each script that the letters are in, where we know one. */
export function alphabetFor(letters: readonly string[], spelling: Spelling): string[] {
  const text = letters.join('');
  const alphabet = [
    /\p{Script=Latin}/u.test(text) ? LATIN : '',
    /\p{Script=Greek}/u.test(text) ? GREEK : '',
    /\p{Script=Cyrillic}/u.test(text) ? cyrillicFor(letters, spelling.language) : '',
  ].join('');
  return alphabet ? spell(alphabet, spelling) : [];
}

/** The language's own, or else the first that lacks the fewest of the letters. */
function cyrillicFor(letters: readonly string[], language = ''): string {
  const lacking = (alphabet: string): number =>
    letters.filter((letter) => !alphabet.toUpperCase().includes(capital(letter))).length;
  return (
    CYRILLIC.get(language) ?? [...CYRILLIC.values()].sort((a, b) => lacking(a) - lacking(b))[0]!
  );
}
