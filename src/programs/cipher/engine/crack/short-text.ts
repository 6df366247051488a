/** A few words can only give away a cipher of few keys. Those are tried here, with no quadgrams to load. */
import { seededRandom } from '../../../../core/random.ts';
import { toSymbols, type Symbols } from '../language/symbols.ts';
import { noiseCost, textCost } from '../language/text-cost.ts';
import { wordModelOf } from '../language/word-model.ts';
import { rankAffineKeys } from './attacks/affine.ts';
import { roundConfidence } from './confidence.ts';
import type { Reading } from './reading.ts';
import { undo, withText, type Attempt } from './search/attack.ts';
import { toReading } from './search/to-readings.ts';
import type { CrackSettings } from './settings.ts';
import { hidesWords } from './spacing.ts';

const FEW_LETTERS = 20;
const AFFINE_KEYS_READ = 8;
/** What a shift's key costs. It is low, since so short a text is nearly always a shift. */
const SHIFT_KEY_COST = 2;
const LEAST_CONFIDENCE = 0.5;
const KEYLESS: Attempt[] = [
  { steps: [{ cipher: 'atbash' }], keyCost: 5 },
  {
    steps: [{ cipher: 'reversed' }, { cipher: 'caesar', alphabet: 'letters', key: '0' }],
    keyCost: 6,
  },
];
/** Nothing is drawn here, but a target must have a source. */
const NO_DRAWS = seededRandom(0);

/** Groups of five, or one long run of letters, look like a puzzle however few they are. */
export function isShort(text: string): boolean {
  if (text.length > 2 * FEW_LETTERS || toSymbols(text).length >= FEW_LETTERS) return false;
  const mayBeGrouped = /^(?:[A-Z\s]+|[a-z]{14,}\s*|(?:[a-z]{5} ){2,}[a-z]{1,5}\s*)$/.test(text);
  return !mayBeGrouped || !hidesWords(text);
}

/** A reading that is likelier than the best shift, whose text has this cost, if there is one. */
export function readShortText(
  text: string,
  shiftCost: number,
  settings: CrackSettings,
): Reading | undefined {
  const language = settings.languages[0]!;
  const { letters } = wordModelOf(language);
  const byFrequency = (plain: Symbols): number =>
    plain.reduce((sum, one) => sum + letters[one]!, 0);
  const affine = rankAffineKeys(
    withText({ settings, language, random: NO_DRAWS }, text),
    byFrequency,
  )
    .filter(({ steps }) => steps[0]!.cipher === 'affine')
    .slice(0, AFFINE_KEYS_READ);
  const scored = [...KEYLESS, ...affine].map(({ steps, keyCost }) => {
    const start = undo(text, steps);
    return { steps, start, cost: keyCost + textCost(start, [language]).cost };
  });
  const best = scored.reduce((one, other) => (other.cost < one.cost ? other : one));
  const costs = [...scored.map(({ cost }) => cost), shiftCost + SHIFT_KEY_COST, noiseCost(text)];
  const share = 1 / costs.reduce((sum, cost) => sum + Math.exp(best.cost - cost), 0);
  if (share < LEAST_CONFIDENCE) return undefined;
  return toReading({
    ...best,
    language,
    confidence: roundConfidence(share),
    needsSpacing: false,
  });
}
