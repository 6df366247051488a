/** A transposition keeps the language's own letter frequencies. Only the order has to be found. */
import type { Work } from '../../../../../core/work.ts';
import { CIPHERS } from '../../ciphers/catalogue.ts';
import { railFence } from '../../ciphers/transpositions/rail-fence.ts';
import { movedCharacters } from '../../ciphers/transpositions/transposition.ts';
import type { Language } from '../../language/model-format.ts';
import { quadgramsOf } from '../../language/quadgrams.ts';
import { symbolOf, type Symbols } from '../../language/symbols.ts';
import { bestKeys } from '../search/annealing.ts';
import { guideFor, isWanted, type Attack, type Attempt, type Target } from '../search/attack.ts';
import { hidesWords } from '../spacing.ts';
import { COLUMN_CIPHERS, columnAttempt, findColumnOrders, type Moved } from './column-order.ts';

const RAILS = { most: 40, kept: 3, keyCost: 7 };
const SYMBOLS_SCORED = 240;
const FEWEST_ROWS = 2;
/** The most that a letter costs on average, if the letters are the language's own. */
const USUAL_LETTERS = { cost: 3, leeway: 1.5 };
const KEPT = 8;

export function* attackRailFence(target: Target): Work<Attempt[]> {
  if (!isWanted('rail-fence', target)) return [];
  const scored = [];
  for (const { secret, moved } of waysToRead(target)) {
    const [guide, plain] = [guideFor(target, moved.keepSpaces && !moved.isGrouped), secret.slice()];
    for (let rails = 2; rails <= Math.max(2, Math.min(RAILS.most, secret.length - 1)); rails++) {
      yield rails / RAILS.most;
      railFence(`${rails}`)(secret.length).forEach((place, n) => (plain[place] = secret[n]!));
      const step = { cipher: 'rail-fence' as const, key: `${rails}`, ...moved };
      scored.push({
        steps: [step],
        keyCost: RAILS.keyCost,
        cost: guide.cost(plain) / plain.length,
      });
    }
  }
  return scored.sort((a, b) => a.cost - b.cost).slice(0, 2 * RAILS.kept);
}

/** The columnar and permutation ciphers, with keys of these widths. */
export function attackColumns(narrowest: number, widest: number): Attack {
  return function* (target) {
    const attempts: Attempt[] = [];
    const ciphers = COLUMN_CIPHERS.filter((cipher) => isWanted(cipher, target));
    for (const { secret, moved } of ciphers.length > 0 ? waysToRead(target) : []) {
      const guide = guideFor(target, moved.keepSpaces && !moved.isGrouped);
      const scored = Math.min(SYMBOLS_SCORED, secret.length);
      const search = { secret, scored, temperature: 2 + scored / 25 };
      const costOf = (plain: Symbols): number => guide.cost(plain);
      const found = [];
      for (
        let width = narrowest;
        width <= Math.min(widest, Math.max(2, secret.length / FEWEST_ROWS));
        width++
      ) {
        for (const cipher of ciphers) {
          yield (width - narrowest) / (widest - narrowest + 1);
          for (const { key, cost } of findColumnOrders(
            { ...search, cipher, width, costOf },
            target.random,
          )) {
            const attempt = columnAttempt(cipher, key, moved);
            found.push({ key, attempt, cost: cost + attempt.keyCost });
          }
        }
      }
      attempts.push(...bestKeys(found, KEPT).map(({ attempt }) => attempt));
    }
    return attempts;
  };
}

/** Whether the letters are about as common as the language's, and fit it no worse than the first language. */
export function hasUsualLetters({ letters, language, settings }: Target): boolean {
  const costIn = (one: Language): number =>
    quadgramsOf(one).costOfLetters(letters) / letters.length;
  const usual = Math.min(USUAL_LETTERS.cost, costIn(settings.languages[0]!));
  const leeway =
    language === settings.languages[0] || usual === USUAL_LETTERS.cost ? USUAL_LETTERS.leeway : 0;
  return costIn(language) < usual + leeway / Math.sqrt(letters.length);
}

export function movedSymbols(text: string, keepSpaces: boolean): Symbols {
  return Uint8Array.from(movedCharacters(text, keepSpaces), (character) =>
    symbolOf((character < '\x80' ? character : character.normalize('NFD')).charCodeAt(0)),
  );
}

/** Only the letters were moved, or else every character, or every one but the gaps between groups. */
function waysToRead(target: Target): { secret: Symbols; moved: Moved }[] {
  const { text, settings } = target;
  const isNamed =
    settings.cipher !== undefined && CIPHERS[settings.cipher].family === 'transposition';
  if (!isNamed && !hasUsualLetters(target)) return [];
  const mayKeepSpaces =
    /\P{L}/u.test(text.trimEnd()) && (!hidesWords(text) || /\p{Ll}/u.test(text));
  const ways = [{ secret: movedSymbols(text, false), moved: {} as Moved }];
  if (mayKeepSpaces) ways.push({ secret: movedSymbols(text, true), moved: { keepSpaces: true } });
  else if (/[^\p{L}\s]/u.test(text)) {
    const secret = movedSymbols(text.replace(/\s+/g, ''), true);
    ways.push({ secret, moved: { keepSpaces: true, isGrouped: true } });
  }
  return ways;
}
