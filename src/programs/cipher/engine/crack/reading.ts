/** What `crack` finds. */
import type { Alphabet } from '../alphabet.ts';
import type { CipherName } from '../ciphers/catalogue.ts';
import type { Language } from '../language/model-format.ts';
import type { Cipher } from '../shift.ts';
import type { Code } from './codes/decode.ts';

export type Layer = CipherName | Code | 'reversed' | 'reversed-words';

export interface Reading {
  alphabet: Alphabet['name'];
  /** Only Caesar's cipher has one. */
  offset?: number;
  text: string;
  language: Language;
  /** The chance that this reading is the right one, from 0 to 1. */
  confidence: number;
  cipher: CipherName;
  /** As `decrypt` takes it. A cipher that needs no key has none. */
  key?: string;
  advance?: Cipher['advance'];
  keepSpaces?: boolean;
  /** What had to be undone before the cipher, the outermost first. */
  layers?: Layer[];
  /** The key of a layer that has one. At most one does. */
  layerKey?: string;
  /** The same letters split into words, where the text's own spacing hides them. */
  spaced?: string;
}

export interface CrackResult {
  candidates: Reading[];
}

/** Whether a reading is only the text as it stood. */
export function changesNothing({ offset, layers }: Reading): boolean {
  return offset === 0 && layers === undefined;
}
