/** Reads a text that is in no code: as a shift if that reads well, and else by a search. */
import type { Work } from '../../../../core/work.ts';
import { logistic, roundConfidence } from './confidence.ts';
import type { Reading } from './reading.ts';
import { search, type Suggestion } from './search/search.ts';
import { isBareShift, toReading } from './search/to-readings.ts';
import type { CrackSettings } from './settings.ts';
import type { Shifts } from './shifts/shift-reader.ts';
import { isShort, readShortText } from './short-text.ts';
import { hidesWords } from './spacing.ts';

/** The most that a shift may cost for each character, and be taken without a search. */
const READS_WELL = {
  costEach: 2,
  // Names and rare words weigh more in a short text.
  shifted: { allowance: 90, most: 3.25 },
  // A keyword may leave most letters as they were, so a text is less readily taken as plain.
  plain: { allowance: 14, most: 2.9 },
};
/** The same for a few words, where one rare word makes a large difference. */
const SHORT_COST_EACH = 2.9;
/** A shift that costs about this much for each character is as likely to be nonsense as not. */
const DOUBTFUL = { costEach: 2.65, spread: 0.08 };
/** A finding below this is nonsense, and no better to show than a shift. */
const LEAST_FLUENCY = 0.01;
/** Unless it has this score, which means that much of it is right. */
const PARTLY_READ = 40;
const SHIFT_KEY_COST = 4.5;
const SAMPLE_CHARACTERS = 1000;

export interface CrackRequest {
  settings: CrackSettings;
  /** Only so many readings must hold the whole text. The rest may hold its start. */
  fullTextCount: number;
  onBetter?: (reading: Reading) => void;
}

export function needsNoSearch({ readings: [best], costEach }: Shifts): boolean {
  if (!best) return false;
  const start = best.text.slice(0, SAMPLE_CHARACTERS);
  if (isShort(start)) return costEach < SHORT_COST_EACH;
  const { allowance, most } = best.offset === 0 ? READS_WELL.plain : READS_WELL.shifted;
  const limit = Math.min(most, READS_WELL.costEach + allowance / start.length);
  return costEach < limit && !hidesWords(start);
}

/** `shifts` are the text's readings as a shift, which stand unless the search finds better. */
export function* readCipher(text: string, shifts: Shifts, request: CrackRequest): Work<Reading[]> {
  const { settings, fullTextCount, onBetter } = request;
  const [shift] = shifts.readings;
  const lineEnd = /\r?\n$/.exec(text.slice(-2))?.[0] ?? '';
  const body = text.slice(0, text.length - lineEnd.length);
  if (shift && isShort(body)) {
    const triesOthers = !settings.cipher && !settings.crib;
    const other = triesOthers && readShortText(text, shifts.costEach * text.length, settings);
    return other
      ? [other]
      : isMostlyLetters(shift.text)
        ? shifts.readings
        : withLoweredConfidence(shifts, 0);
  }
  const findings = yield* search(body, settings, {
    suggestion: shift && suggest(shift, body),
    onBetter: onBetter && ((finding) => onBetter(toReading(finding))),
  });

  const [best] = findings;
  const isNonsense = !best || best.score < (best.fluency < LEAST_FLUENCY ? PARTLY_READ : 0);
  // A long key can make any crib appear, so a crib alone does not make a reading.
  if (!best || (isNonsense && (shift || (settings.crib && !settings.cipher))))
    return withLoweredConfidence(shifts, 0);
  if (shift && isBareShift(best) && !best.needsSpacing && shift.text.startsWith(best.start))
    return withLoweredConfidence(shifts, best.fluency);

  const shown = isBareShift(best) ? findings.filter(isBareShift) : findings;
  return shown.slice(0, settings.top).map((finding, rank) => {
    const reading = toReading(finding, rank < fullTextCount ? body : undefined);
    return { ...reading, text: reading.text + lineEnd };
  });
}

function isMostlyLetters(text: string): boolean {
  return 2 * text.replace(/\P{L}+/gu, '').length >= text.replace(/\s+/g, '').length;
}

/** The search tries only letters, so it is told of the best shift, unless that has made signs of them. */
function suggest(
  { alphabet, key, language, text }: Reading,
  ciphertext: string,
): Suggestion | undefined {
  const signsIn = (any: string): number =>
    any.slice(0, SAMPLE_CHARACTERS).replace(/[\p{L}\s]+/gu, '').length;
  if (alphabet === 'chars' || (hidesWords(ciphertext) && signsIn(text) > signsIn(ciphertext)))
    return undefined;
  return { steps: [{ cipher: 'caesar', alphabet, key }], keyCost: SHIFT_KEY_COST, language };
}

/** To be the best of the shifts is not enough: it must also read as writing does. */
function withLoweredConfidence({ readings, costEach }: Shifts, fluency: number): Reading[] {
  const trust = Math.max(fluency, logistic((DOUBTFUL.costEach - costEach) / DOUBTFUL.spread));
  return readings.map((reading) => {
    return { ...reading, confidence: roundConfidence(trust * reading.confidence) };
  });
}
