/** Caesar's cipher, Atbash and the affine cipher have only 312 keys between them, so all are tried. */
import type { Work } from '../../../../../core/work.ts';
import { MULTIPLIERS } from '../../ciphers/affine.ts';
import { modulo26 } from '../../ciphers/cipher.ts';
import type { Symbols } from '../../language/symbols.ts';
import { guideFor, isWanted, type Attempt, type Step, type Target } from '../search/attack.ts';

const LETTERS_SCORED = 300;
const KEY_COSTS = { plain: 2.5, caesar: 4, atbash: 4, affine: 9 };
/** A crib may pick out a key that reads badly, and in a short text quadgrams may miss the best. */
const KEPT = { usually: 4, withCrib: 40 };

export function* attackAffine(target: Target): Work<Attempt[]> {
  yield 0;
  const guide = guideFor(target);
  const ranked = rankAffineKeys(target, (plain) => guide.cost(plain));
  const { crib, top } = target.settings;
  const shifts = ranked.filter(({ steps }) => steps[0]!.cipher === 'caesar');
  return [
    ...new Set([...ranked.slice(0, crib ? KEPT.withCrib : KEPT.usually), ...shifts.slice(0, top)]),
  ];
}

/** Every key that is wanted, the cheapest first. */
export function rankAffineKeys(target: Target, costOf: (plain: Symbols) => number): Attempt[] {
  const secret = target.letters.subarray(0, LETTERS_SCORED);
  const [plain, table] = [secret.slice(), new Uint8Array(26)];
  const scored = [];
  for (const multiplier of MULTIPLIERS) {
    for (let addend = 0; addend < 26; addend++) {
      const named = namesOf(multiplier, addend).find(({ cipher }) => isWanted(cipher, target));
      if (!named) continue;
      for (let place = 0; place < 26; place++) table[modulo26(multiplier * place + addend)] = place;
      for (let at = 0; at < secret.length; at++) plain[at] = table[secret[at]!]!;
      const keyCost = KEY_COSTS[multiplier === 1 && addend === 0 ? 'plain' : named.cipher];
      scored.push({ steps: [named], keyCost, cost: keyCost + costOf(plain) });
    }
  }
  return scored.sort((a, b) => a.cost - b.cost);
}

type AffineStep = Step & { cipher: 'caesar' | 'atbash' | 'affine' };

/** The ciphers that have this key, the simplest first. */
function namesOf(multiplier: number, addend: number): AffineStep[] {
  const affine: AffineStep = { cipher: 'affine', key: `${multiplier},${addend}` };
  if (multiplier === 1)
    return [{ cipher: 'caesar', alphabet: 'letters', key: `${addend}` }, affine];
  return multiplier === 25 && addend === 25 ? [{ cipher: 'atbash' }, affine] : [affine];
}
