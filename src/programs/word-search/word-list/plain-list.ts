/** The fast path for a dictionary: too long to have been typed, with one entry a line. */
import type { Entry } from '../engine/match.ts';
import type { WordList } from './notes.ts';
import { tidyCharacters } from './tidy.ts';
import { WORD_HEADING } from './vocabulary.ts';

/** In characters. A shorter list may have titles that only their capitals give away. */
const LONG = 20_000;

const NOT_BARE_ASCII = /[^a-zA-Z\n]/;
/** Anything but letters and digits, or one space, hyphen, stop or apostrophe after a letter. */
const NOT_PLAIN = /[^\p{L}\p{M}\p{N}\n '’.\u200c\u200d-]|(?<![\p{L}\p{M}])[ .-]/u;

export function readLongPlainList(raw: string, isSpreadsheet: boolean): WordList | undefined {
  if (raw.length < LONG) return undefined;
  const isBare = !NOT_BARE_ASCII.test(raw);
  const text = isBare ? raw : tidyCharacters(raw).replace(/ +$/gm, '');
  if (!isBare && NOT_PLAIN.test(text)) return undefined;
  // A spreadsheet may have a title above its heading.
  if (isSpreadsheet && /\nwords?\n/i.test(text.slice(0, 1000))) return undefined;

  const entries: Entry[] = [];
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end > start) entries.push({ word: text.slice(start, end) });
  }
  if (WORD_HEADING.test(entries[0]?.word ?? '')) entries.shift();
  return { entries, notes: [] };
}
