/** Turns what the search found in the start of a text into readings of all of it. */
import type { CipherName } from '../../ciphers/catalogue.ts';
import { wordSplitterOf } from '../../language/word-splitter.ts';
import type { Reading } from '../reading.ts';
import { undo, type Step } from './attack.ts';
import type { Finding } from './search.ts';

/** A longer text is not split into words. */
const LONGEST_SPACED = 1_000_000;

export function isBareShift({ steps }: Finding): boolean {
  return steps.length === 1 && steps[0]!.cipher === 'caesar';
}

/** Without the ciphertext, the reading holds only the start that was judged. */
export function toReading(
  finding: Omit<Finding, 'score' | 'evidence' | 'fluency'>,
  ciphertext?: string,
): Reading {
  const { steps, start, language, confidence, needsSpacing } = finding;
  const {
    cipher,
    alphabet = 'letters',
    key,
    advance,
    keepSpaces,
  } = steps.at(-1) as Step & { cipher: CipherName };
  const layers = steps.slice(0, -1);
  const layerKey = layers.find((layer) => layer.key !== undefined)?.key;
  const text = ciphertext === undefined ? start : undo(ciphertext, steps);
  return {
    alphabet,
    ...(cipher === 'caesar' && { offset: Number(key) }),
    text,
    language,
    confidence,
    cipher,
    ...(key !== undefined && { key }),
    ...(advance && { advance }),
    ...(keepSpaces && { keepSpaces }),
    ...(layers.length > 0 && { layers: layers.map((layer) => layer.cipher) }),
    ...(layerKey !== undefined && { layerKey }),
    ...(needsSpacing &&
      text.length <= LONGEST_SPACED && { spaced: wordSplitterOf(language).split(text) }),
  };
}
