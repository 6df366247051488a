/**
 * Cracking works from the outside in: it sets plain lines aside, undoes any code such as Morse, and
 * then reads the cipher that is left.
 */
import { ImpossibleError, InputError } from '../../../../core/errors.ts';
import { quote } from '../../../../core/format.ts';
import { finish, type Work } from '../../../../core/work.ts';
import { CIPHERS, isCipherName } from '../ciphers/catalogue.ts';
import { decrypt } from '../encrypt.ts';
import { textCost } from '../language/text-cost.ts';
import { decode, type Decoded } from './codes/decode.ts';
import { containsCrib } from './crib.ts';
import { setPlainLinesAside, type SplitText } from './plain-lines.ts';
import { needsNoSearch, readCipher, type CrackRequest } from './read-cipher.ts';
import { changesNothing, type CrackResult, type Reading } from './reading.ts';
import {
  parseCrackOptions,
  settingsUnder,
  type CrackOptions,
  type CrackSettings,
} from './settings.ts';
import { ShiftReader, type Shifts } from './shifts/shift-reader.ts';

export type { CrackResult, Layer, Reading } from './reading.ts';

const NO_SHIFTS: Shifts = { readings: [], costEach: Infinity };
const MOST_CODES = 4;
/** Below this a reading is a guess, and does not outweigh another way to take the text. */
const LIKELY = 0.5;
/** A shorter text may look like a code by chance. It is not one if a shift of it costs less than this. */
const SURELY_A_CODE = { length: 24, shiftCostEach: 2.4 };

/** The likeliest readings of a text, best first. */
export function crack(text: string, options: CrackOptions = {}): CrackResult {
  return finish(crackGradually(text, options));
}

/** The same as `crack`. `onBetter` hears of each best reading so far, which may hold only its start. */
export function* crackGradually(
  text: string,
  options: CrackOptions,
  onBetter?: (reading: Reading) => void,
): Work<CrackResult> {
  const result = yield* new Cracker(options).crackGradually(text, Infinity, onBetter);
  onBetter?.(result.candidates[0]!);
  return result;
}

export function missingCrib(crib: string): ImpossibleError {
  return new ImpossibleError(`No reading contains ${quote(crib)}. Try another crib, or none.`);
}

/** Checks its options once, and then cracks any number of messages. */
export class Cracker {
  readonly settings: CrackSettings;
  readonly #shifts?: ShiftReader;
  readonly #codesUndone: number;

  constructor(options: CrackOptions, settings = parseCrackOptions(options), codesUndone = 0) {
    this.settings = settings;
    this.#codesUndone = codesUndone;
    if (!settings.searches || (settings.cipher ?? 'caesar') === 'caesar')
      this.#shifts = new ShiftReader(settings);
  }

  /** Only the first `fullTextCount` readings must hold the whole text. There may be none. */
  crack(text: string, fullTextCount = Infinity): CrackResult {
    return { candidates: finish(this.#read(text, { settings: this.settings, fullTextCount })) };
  }

  /** The same as `crack`, but having no reading is an error. */
  crackOrRefuse(text: string, fullTextCount?: number): CrackResult {
    return finish(this.crackGradually(text, fullTextCount));
  }

  *crackGradually(
    text: string,
    fullTextCount = Infinity,
    onBetter?: CrackRequest['onBetter'],
  ): Work<CrackResult> {
    if (text.trim() === '') throw new InputError('There is no text to crack.');
    const { settings } = this;
    const candidates = yield* this.#read(text, { settings, fullTextCount, onBetter });
    if (candidates.length > 0) return { candidates };
    if (settings.crib) throw missingCrib(settings.crib);
    throw new ImpossibleError(
      `That does not look like the ${settings.cipher!} cipher. Try another cipher, or name none.`,
    );
  }

  *#read(text: string, request: CrackRequest): Work<Reading[]> {
    if (!this.settings.searches) return this.#shifts!.read(text, request.fullTextCount).readings;
    const parts = setPlainLinesAside(text, this.settings.languages);
    if (parts.body === text) return yield* this.#readBody(text, request);

    // A crib that stands in a plain line tells nothing of the rest.
    const { crib } = this.settings;
    const isCribAside = crib !== '' && containsCrib(parts.before + parts.after, crib);
    const cracker = isCribAside ? new Cracker({}, { ...this.settings, crib: '' }) : this;
    const readings = yield* cracker.#readBody(parts.body, {
      ...request,
      settings: cracker.settings,
      onBetter:
        request.onBetter && ((reading) => request.onBetter!(withPlainLines(parts, reading))),
    });
    // A plain text may have a line or two that are no words, such as a formula.
    const isOddLine =
      parts.body.length < text.length / 4 && (readings[0]?.confidence ?? 0) < LIKELY;
    const whole = isOddLine ? this.#shifts?.read(text, request.fullTextCount) : undefined;
    if (whole && needsNoSearch(whole) && parts.body.length < 40) return whole.readings;
    return readings.map((reading) => withPlainLines(parts, reading));
  }

  *#readBody(text: string, request: CrackRequest): Work<Reading[]> {
    const { cipher } = this.settings;
    const decoded = this.#codesUndone < MOST_CODES ? decode(text) : undefined;
    if (cipher && CIPHERS[cipher].family === 'code') {
      const plain = decoded?.code === cipher ? decoded.text : decrypt(text, { cipher });
      const { language } = textCost(plain.slice(0, 1000), this.settings.languages);
      const reading = {
        alphabet: 'letters',
        text: plain,
        language,
        confidence: 1,
        cipher,
      } as const;
      return containsCrib(plain, this.settings.crib) ? [reading] : [];
    }
    const shifts = (): Shifts => this.#shifts?.read(text, request.fullTextCount) ?? NO_SHIFTS;
    const mayBeChance = decoded?.code !== 'morse' && text.length < SURELY_A_CODE.length;
    if (decoded && !mayBeChance) return yield* this.#readUnder(decoded, request);

    const asShift = shifts();
    if (needsNoSearch(asShift) && !(decoded && asShift.costEach > SURELY_A_CODE.shiftCostEach))
      return asShift.readings;
    const underCode = decoded ? yield* this.#readUnder(decoded, request) : [];
    if ((underCode[0]?.confidence ?? 0) > LIKELY) return underCode;
    return needsNoSearch(asShift) ? asShift.readings : yield* readCipher(text, asShift, request);
  }

  *#readUnder(decoded: Decoded, request: CrackRequest): Work<Reading[]> {
    const settings = settingsUnder(decoded.code, this.settings);
    const readings = yield* new Cracker({}, settings, this.#codesUndone + 1).#read(decoded.text, {
      ...request,
      settings,
      onBetter: request.onBetter && ((reading) => request.onBetter!(withCode(decoded, reading))),
    });
    return readings.map((reading) => withCode(decoded, reading));
  }
}

function withPlainLines({ before, after }: SplitText, reading: Reading): Reading {
  const { text, spaced } = reading;
  const lineEnd = after && !text.endsWith('\n') ? '\n' : '';
  return {
    ...reading,
    text: before + text + lineEnd + after,
    ...(spaced !== undefined && { spaced: `${before}${spaced}\n${after}`.trimEnd() }),
  };
}

/** A code with plain text under it is itself the cipher, if `decrypt` has it. Otherwise it is a layer. */
function withCode({ code }: Decoded, reading: Reading): Reading {
  if (!changesNothing(reading) || !isCipherName(code))
    return { ...reading, layers: [code, ...(reading.layers ?? [])] };
  const { text, language, confidence, spaced } = reading;
  return {
    alphabet: 'letters',
    text,
    language,
    confidence,
    cipher: code,
    ...(spaced && { spaced }),
  };
}
