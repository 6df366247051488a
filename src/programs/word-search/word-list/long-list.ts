/** The fast path for a dictionary. Nobody typed so long a list, so no titles are looked for in it. */
import type { Entry } from '../engine/match.ts';
import type { WordList } from './notes.ts';
import { tidyCharacters } from './tidy.ts';
import { LAYOUT, stripMarkers } from './typed/markers.ts';
import { WORD_HEADING } from './vocabulary.ts';

const FEWEST_ENTRIES = 5000;
const NOT_BARE_ASCII = /[^a-zA-Z\n]/;
const WORD_AND_CLUE = /^([^,;\t"]{1,60}?)(?: [-–—=] |: )(.+)$/;

/** Gives nothing if the list is short, or may be a table. */
export function readLongList(raw: string, isSpreadsheet: boolean): WordList | undefined {
  if (raw.length < 2 * FEWEST_ENTRIES) return undefined;
  // A spreadsheet may have a title above its heading.
  if (isSpreadsheet && /\nwords?:?\s/i.test(raw.slice(0, 1000))) return undefined;

  const entries = NOT_BARE_ASCII.test(raw) ? readUntidy(tidyCharacters(raw).trim()) : readBare(raw);
  if (!entries || entries.length < FEWEST_ENTRIES) return undefined;
  if (WORD_HEADING.test(entries[0]!.word) && !entries[0]!.clue) entries.shift();
  return { entries, notes: [] };
}

function readBare(text: string): Entry[] {
  const entries: Entry[] = [];
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end > start) entries.push({ word: text.slice(start, end) });
  }
  return entries;
}

function readUntidy(text: string): Entry[] | undefined {
  // A book's table is long too, and is told by its top before it is cut up for nothing.
  if (/["|]/.test(text) || /^[^\n:-]*[,;\t].*\n/.test(text.slice(0, 1000))) return undefined;
  const parts = text
    .replace(/ {2,}/g, ' ')
    .split(text.includes('\n') ? '\n' : /[,;\t]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const mayHaveMarkers = /^[^\p{L}]|^.[.) ]/mu.test(text);
  const lines = mayHaveMarkers ? stripMarkers(parts).filter((line) => !LAYOUT.test(line)) : parts;

  const sample = lines.slice(0, 100);
  const haveClues = sample.filter((line) => WORD_AND_CLUE.test(line)).length * 2 > sample.length;
  const entries = lines.map((line): Entry => {
    const [, word, clue] = (haveClues && WORD_AND_CLUE.exec(line)) || [];
    return word ? { word, clue } : { word: line };
  });
  return entries.some(({ word }) => /[,;\t،、，]/.test(word)) ? undefined : entries;
}
