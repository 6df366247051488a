/** The letters that fill a grid, beside those of its words. */
import { capital } from '../letters.ts';
import { spell, type Spelling } from './spelling.ts';

/** Where a cell is a syllable, bare consonants alone would make the words stand out. */
function syllables(consonants: string, vowelSigns: string): string {
  const signs = ['', ...vowelSigns.split('')];
  return signs.flatMap((sign) => consonants.split('').map((letter) => letter + sign)).join('');
}

/** Each script's common letters, for each language that needs its own. */
const ALPHABETS: Record<string, Record<string, string>> = {
  Latin: { en: 'abcdefghijklmnopqrstuvwxyz' },
  Greek: { el: 'αβγδεζηθικλμνξοπρστυφχψω' },
  Cyrillic: {
    ru: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
    bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
    sr: 'абвгдђежзијклљмнњопрстћуфхцчџш',
    be: 'абвгдежзійклмнопрстуўфхцчшыьэюя',
    mk: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш',
  },
  Arabic: {
    ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
    fa: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی',
    ur: 'ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھیے',
  },
  Hebrew: { he: 'אבגדהוזחטיכלמנסעפצקרשת' },
  Devanagari: { hi: 'अआइउएखछटडथधफभश' + syllables('कगचजतदनपबमयरलवसह', 'ािीुे') },
  Bengali: { bn: 'অআইউএখছটডথধফভশ' + syllables('কগচজতদনপবমরলসহ', 'ািুে') },
  Tamil: { ta: 'அஆஇஉஎஒ' + syllables('கசடணதநபமயரலவளறன', '்ாிுை') },
  Thai: { th: 'เแโไะาจชถผพฟหอ' + syllables('กขคงดตทนบปมยรลวส', 'ัิีุ') },
  Myanmar: { my: syllables('ကခငစညတနပမယရလသအ', 'ာိုေ်') },
  Hiragana: {
    ja: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわんがぎごじだどばび',
  },
  Katakana: {
    ja: 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワンガグジダドバブパプ',
  },
};

/** The plain alphabet of each script that the letters are in, where we know one. */
export function alphabetFor(letters: readonly string[], spelling: Spelling): string[] {
  const text = letters.join('');
  return Object.entries(ALPHABETS)
    .filter(([script]) => new RegExp(`\\p{Script=${script}}`, 'u').test(text))
    .map(([, byLanguage]) => byLanguage[spelling.language ?? ''] ?? closest(byLanguage, letters))
    .flatMap((alphabet) => spell(alphabet, spelling));
}

/** The first alphabet that lacks the fewest of the letters. */
function closest(byLanguage: Record<string, string>, letters: readonly string[]): string {
  const lacking = (alphabet: string): number =>
    letters.filter((letter) => !alphabet.toUpperCase().includes(capital(letter))).length;
  return Object.values(byLanguage).sort((a, b) => lacking(a) - lacking(b))[0]!;
}
