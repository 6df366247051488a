import { plural } from '../../../../core/format.ts';
import type { KeyHints } from '../../engine/by-hand/hints.ts';
import { CIPHERS } from '../../engine/ciphers/catalogue.ts';
import type { Reading } from '../../engine/crack/crack.ts';
import { SURE } from '../../wording/remarks.ts';
import { ADVANCE_NAMES, ALPHABET_TITLES } from '../key/cipher-settings.ts';

export const ALL_AGREE = 'Every guess agrees with Parlour’s own reading.';
export const NO_HINT =
  'Parlour cannot read this either, so it has no hint. A longer secret is easier to crack.';
export const NO_SUBSTITUTION =
  'One guess for each letter will not read it, so choose “Try a cipher and key”.';

const UNSURE = 'Parlour is unsure of its own reading, so this may be wrong.';

export function describeLetterHint(reading: Reading, secret: string, plain: string): string {
  return sentences(`${secret.toUpperCase()} stands for ${plain}.`, doubtOf(reading));
}

export function describeKeyHints(reading: Reading, hints: KeyHints): string {
  const { cipher, alphabet, advance, keepSpaces, layers = [] } = reading;
  const { keyLength, keyStart, messageStart } = hints;
  return sentences(
    `The cipher is ${CIPHERS[cipher].title}.`,
    alphabet !== 'letters' &&
      alphabet !== 'chars' &&
      `Its alphabet is “${ALPHABET_TITLES[alphabet]}”.`,
    advance && `Its key moves on at “${ADVANCE_NAMES[advance]}”.`,
    keepSpaces && 'It keeps spaces and signs.',
    layers.length > 0 && `Undo this first, in order: ${layers.join(', ')}.`,
    keyLength !== undefined && `The key has ${plural(keyLength, 'letter')}.`,
    keyStart && `It starts with “${keyStart}”.`,
    messageStart && `The message starts with “${messageStart}”.`,
    doubtOf(reading),
  );
}

function doubtOf({ confidence }: Reading): string | false {
  return confidence < SURE && UNSURE;
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
