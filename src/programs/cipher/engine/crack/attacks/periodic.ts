/**
 * Vigenère's cipher, Beaufort's and the autokey. With a key of n letters, every nth letter of the
 * text depends on the same letter of the key. So each such column is solved alone by its letter
 * frequencies, for every n, and the best keys are then annealed as a whole.
 */
import type { Work } from '../../../../../core/work.ts';
import { modulo26 } from '../../ciphers/cipher.ts';
import { quadgramsOf } from '../../language/quadgrams.ts';
import { GAP, formatSymbols, symbolOf, toSymbols, type Symbols } from '../../language/symbols.ts';
import { anneal, bestKeys, type Key, type ScoredKey } from '../search/annealing.ts';
import { guideFor, isWanted, type Attempt, type Step, type Target } from '../search/attack.ts';

const LONGEST_KEY = 100;
const FEWEST_IN_A_COLUMN = 4;
/** More letters than this in a column tell no more. */
const ENOUGH_IN_A_COLUMN = 60;
const STEPS_PER_KEY_LETTER = 250;
/** In a short text the frequencies mislead, so more lengths are annealed. */
const LENGTHS_ANNEALED = { short: 8, long: 1, shortText: 250 };
const CRIB_DRAGGED_OVER = 1000;

type Variant = Step & { cipher: 'vigenere' | 'beaufort' | 'autokey'; cost: number };

const VARIANTS: Variant[] = [
  { cipher: 'vigenere', cost: 4 },
  { cipher: 'vigenere', advance: 'spaces', cost: 6 },
  { cipher: 'vigenere', advance: 'all', cost: 7 },
  { cipher: 'beaufort', cost: 6 },
  { cipher: 'autokey', cost: 6 },
];

export function* attackPeriodic(target: Target): Work<Attempt[]> {
  const guide = guideFor(target);
  const { letterCosts } = guide;
  const crib = toSymbols(target.settings.crib);
  const isShort = target.letters.length < LENGTHS_ANNEALED.shortText;
  const attempts: Attempt[] = [];
  for (const [nth, variant] of variantsFor(target).entries()) {
    yield nth / VARIANTS.length;
    const starts = columnsByPeriod(target, variant).map((columns) => {
      const costOf = (key: Key): number => guide.cost(columns.decrypt(key));
      const first = columns.keyByFrequency(letterCosts);
      const { key, cost } = dragCrib(crib, columns, first, costOf);
      const saved = columns.size * Math.log(26) - cost;
      const gain = (saved * target.letters.length) / columns.size - keyCostOf(key, variant);
      return { key, cost: -gain, costOf, size: columns.size };
    });
    const chosen = bestKeys(starts, isShort ? LENGTHS_ANNEALED.short : LENGTHS_ANNEALED.long);
    // A multiple of the true length fits about as well, so the lengths that divide it are tried too.
    const divisors = starts.filter(({ key }) => chosen[0]!.key.length % key.length === 0);
    for (const { key: first, costOf, size } of new Set([...chosen, ...divisors])) {
      const schedule = { steps: STEPS_PER_KEY_LETTER * first.length, temperature: 3 };
      if (size > 1000) schedule.steps /= 4;
      const found = anneal(first, { vary: changeLetter, cost: costOf }, schedule, target.random);
      attempts.push(...found.slice(0, isShort ? 5 : 2).map(({ key }) => attemptOf(key, variant)));
      yield nth / VARIANTS.length;
    }
  }
  return attempts;
}

/** The repeating key that best restores the letter frequencies, whatever order the letters are in. */
export function periodicKeyByFrequency(target: Target): Attempt | undefined {
  const { letterCosts } = quadgramsOf(target.language);
  const variants = VARIANTS.filter(({ cipher, advance }) => cipher !== 'autokey' && !advance);
  const scored = variants.flatMap((variant) =>
    columnsByPeriod(target, variant, Infinity).map((columns) => {
      const key = columns.keyByFrequency(letterCosts);
      const cost = columns.decrypt(key).reduce((sum, letter) => sum + letterCosts[letter]!, 0);
      return { key, variant, cost: cost + keyCostOf(key, variant) };
    }),
  );
  const [best] = bestKeys(scored);
  return best && attemptOf(best.key, best.variant);
}

function variantsFor(target: Target): Variant[] {
  const start = target.text.slice(0, 1000).trimEnd();
  const matters = { spaces: start.includes(' '), all: /[^a-z ]/i.test(start) };
  return VARIANTS.filter(
    ({ cipher, advance }) => isWanted(cipher, target) && (!advance || matters[advance]),
  );
}

function columnsByPeriod(target: Target, variant: Variant, enough = ENOUGH_IN_A_COLUMN): Columns[] {
  const { letters, settings } = target;
  const longest = Math.max(
    1,
    Math.floor(letters.length / FEWEST_IN_A_COLUMN),
    Math.min(letters.length, toSymbols(settings.crib).length - 2),
  );
  const keyPlaces = keyPlacesOf(target, variant);
  return Array.from({ length: Math.min(LONGEST_KEY, longest) }, (_, index) => {
    const secret = letters.subarray(0, Math.max(400, enough * (index + 1)));
    return new Columns(secret, keyPlaces, index + 1, variant.cipher);
  });
}

/** For each letter, how many letters of the key have been used before it. */
function keyPlacesOf({ text, letters }: Target, { advance }: Variant): number[] {
  const places: number[] = [];
  let used = 0;
  for (const character of text) {
    if (places.length === letters.length) break;
    if (symbolOf(character.charCodeAt(0)) !== GAP) places.push(used++);
    else if (advance === 'all' || (advance === 'spaces' && character === ' ')) used++;
  }
  return places;
}

/** A text under a key of one length. In all three ciphers, a plain letter is base ± key letter. */
class Columns {
  readonly size: number;
  readonly #period: number;
  readonly #columns: Uint8Array;
  readonly #bases: Uint8Array;
  readonly #signs: Int8Array;
  readonly #plain: Symbols;

  constructor(secret: Symbols, keyPlaces: number[], period: number, cipher: Variant['cipher']) {
    this.size = secret.length;
    this.#period = period;
    this.#columns = secret.map((_, at) => keyPlaces[at]! % period);
    this.#plain = secret.slice();
    this.#bases = cipher === 'beaufort' ? secret.map((letter) => modulo26(-letter)) : secret.slice();
    this.#signs = new Int8Array(secret.length).fill(cipher === 'beaufort' ? 1 : -1);
    // The autokey takes away the plain letter from one period before.
    for (let at = period; cipher === 'autokey' && at < secret.length; at++) {
      this.#bases[at] = modulo26(secret[at]! - this.#bases[at - period]!);
      this.#signs[at] = -this.#signs[at - period]!;
    }
  }

  /** The result is overwritten by the next call. */
  decrypt(key: Key): Symbols {
    const [plain, bases, signs, columns] = [this.#plain, this.#bases, this.#signs, this.#columns];
    for (let at = 0; at < plain.length; at++)
      plain[at] = (26 + bases[at]! + signs[at]! * key[columns[at]!]!) % 26;
    return plain;
  }

  keyByFrequency(letterCosts: number[]): Key {
    const costs = new Float64Array(26 * this.#period);
    for (let at = 0; at < this.size; at++) {
      const [column, base, sign] = [this.#columns[at]!, this.#bases[at]!, this.#signs[at]!];
      for (let letter = 0; letter < 26; letter++)
        costs[26 * column + letter]! += letterCosts[(26 + base + sign * letter) % 26]!;
    }
    return Uint8Array.from({ length: this.#period }, (_, column) => {
      const choices = costs.subarray(26 * column, 26 * column + 26);
      return choices.indexOf(Math.min(...choices));
    });
  }

  /** The key changed so that the crib stands at a place, unless that asks two things of one letter. */
  keyWithCrib(key: Key, crib: Symbols, place: number): Key | undefined {
    const fixed = new Map<number, number>();
    for (let at = place; at < place + crib.length; at++) {
      const letter = modulo26(this.#signs[at]! * (crib[at - place]! - this.#bases[at]!));
      if ((fixed.get(this.#columns[at]!) ?? letter) !== letter) return undefined;
      fixed.set(this.#columns[at]!, letter);
    }
    return key.map((letter, column) => fixed.get(column) ?? letter);
  }
}

/** Crib dragging: tries the crib at each place, and keeps the key that reads best. */
function dragCrib(crib: Symbols, columns: Columns, first: Key, costOf: (key: Key) => number): ScoredKey {
  // Where the columns are long, their frequencies need no help.
  const helps = crib.length > 0 && columns.size < CRIB_DRAGGED_OVER;
  const places = Array.from({ length: helps ? columns.size - crib.length + 1 : 0 }, (_, at) => at);
  const keys = places.flatMap((place) => columns.keyWithCrib(first, crib, place) ?? []);
  if (keys.length === 0 || columns.size > 20 * first.length) keys.push(first);
  return bestKeys(keys.map((key) => ({ key, cost: costOf(key) })))[0]!;
}

function changeLetter(key: Key, random: Target['random']): void {
  key[random.below(key.length)] = random.below(26);
}

function keyCostOf(key: ArrayLike<unknown>, variant: Variant): number {
  return variant.cost + Math.log(key.length) + key.length * Math.log(26);
}

function attemptOf(found: Key, variant: Variant): Attempt {
  const { cipher, advance } = variant;
  // "lemonlemon" is the same key as "lemon", but not to the autokey, which never repeats it.
  const key = formatSymbols(found).replace(/^(.+?)\1+$/, cipher === 'autokey' ? '$&' : '$1');
  return { steps: [{ cipher, key, ...(advance && { advance }) }], keyCost: keyCostOf(key, variant) };
}
