/** A transposition keeps the language's own letter frequencies. Only the order has to be found. */
import type { Work } from '../../../../../core/work.ts';
import { CIPHERS } from '../../ciphers/catalogue.ts';
import { railFence } from '../../ciphers/transpositions/rail-fence.ts';
import { movedCharacters } from '../../ciphers/transpositions/transposition.ts';
import { quadgramsOf } from '../../language/quadgrams.ts';
import { symbolOf, type Symbols } from '../../language/symbols.ts';
import { bestKeys } from '../search/annealing.ts';
import { guideFor, isWanted, type Attack, type Attempt, type Target } from '../search/attack.ts';
import { hidesWords } from '../spacing.ts';
import { COLUMN_CIPHERS, columnAttempt, findColumnOrders } from './column-order.ts';

const RAILS = { most: 40, kept: 3, keyCost: 7 };
const SYMBOLS_SCORED = 300;
const FEWEST_ROWS = 2;
/** The most that a letter costs on average, if the letters are the language's own. */
const USUAL_LETTERS = { cost: 3, leeway: 1.5 };
const KEPT = 8;

export function* attackRailFence(target: Target): Work<Attempt[]> {
  if (!isWanted('rail-fence', target)) return [];
  const scored = [];
  for (const { secret, keepSpaces } of waysToRead(target)) {
    const [guide, plain] = [guideFor(target, keepSpaces), secret.slice()];
    for (let rails = 2; rails <= Math.max(2, Math.min(RAILS.most, secret.length - 1)); rails++) {
      yield rails / RAILS.most;
      railFence(`${rails}`)(secret.length).forEach((place, n) => (plain[place] = secret[n]!));
      const step = { cipher: 'rail-fence' as const, key: `${rails}`, ...(keepSpaces && { keepSpaces }) };
      scored.push({ steps: [step], keyCost: RAILS.keyCost, cost: guide.cost(plain) / plain.length });
    }
  }
  return scored.sort((a, b) => a.cost - b.cost).slice(0, 2 * RAILS.kept);
}

/** The columnar and permutation ciphers, with keys of these widths. */
export function attackColumns(narrowest: number, widest: number): Attack {
  return function* (target) {
    const attempts: Attempt[] = [];
    const ciphers = COLUMN_CIPHERS.filter((cipher) => isWanted(cipher, target));
    for (const { secret, keepSpaces } of ciphers.length > 0 ? waysToRead(target) : []) {
      const guide = guideFor(target, keepSpaces);
      const scored = Math.min(SYMBOLS_SCORED, secret.length);
      const search = { secret, scored, temperature: 2 + scored / 25 };
      const costOf = (plain: Symbols): number => guide.cost(plain);
      const found = [];
      for (let width = narrowest; width <= Math.min(widest, Math.max(2, secret.length / FEWEST_ROWS)); width++) {
        for (const cipher of ciphers) {
          yield (width - narrowest) / (widest - narrowest + 1);
          for (const { key, cost } of findColumnOrders({ ...search, cipher, width, costOf }, target.random)) {
            const attempt = columnAttempt(cipher, key, keepSpaces);
            found.push({ key, attempt, cost: cost + attempt.keyCost });
          }
        }
      }
      attempts.push(...bestKeys(found, KEPT).map(({ attempt }) => attempt));
    }
    return attempts;
  };
}

export function hasUsualLetters({ letters, language }: Target): boolean {
  const { letterCosts } = quadgramsOf(language);
  const cost = letters.reduce((sum, letter) => sum + letterCosts[letter]!, 0) / letters.length;
  return cost < USUAL_LETTERS.cost + USUAL_LETTERS.leeway / Math.sqrt(letters.length);
}

export function movedSymbols(text: string, keepSpaces: boolean): Symbols {
  return Uint8Array.from(movedCharacters(text, keepSpaces), (character) =>
    symbolOf((character < '\x80' ? character : character.normalize('NFD')).charCodeAt(0)),
  );
}

/** Only the letters were moved, or else, if it has gaps of its own, every character. */
function waysToRead(target: Target): { secret: Symbols; keepSpaces: boolean }[] {
  const { text, settings } = target;
  const isNamed = settings.cipher !== undefined && CIPHERS[settings.cipher].family === 'transposition';
  if (!isNamed && !hasUsualLetters(target)) return [];
  const mayKeepSpaces = /\P{L}/u.test(text.trimEnd()) && (!hidesWords(text) || /\p{Ll}/u.test(text));
  return (mayKeepSpaces ? [true, false] : [false]).map((keepSpaces) => {
    return { secret: movedSymbols(text, keepSpaces), keepSpaces };
  });
}
