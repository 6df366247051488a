import { formatTable } from '../../../terminal/io/table.ts';
import type { WordCount } from '../engine/classic/count.ts';
import { COUNTS } from '../wording/counts.ts';

const ANSWERS = [
  ['horizontal', 'Found horizontally?'],
  ['vertical', 'Found vertically?'],
  ['found', 'Found at all?'],
  ['exactlyOneDimension', 'In exactly one dimension?'],
  ['allHorizontal', 'All horizontal?'],
  ['atMostOneVertical', 'At most one, vertical?'],
] as const;

const WORDS_ACROSS = 4;

/** A column for each word, a few words to a table so that it fits the screen. */
export function formatCounts(counts: WordCount[]): string {
  const tables: string[] = [];
  for (let first = 0; first < counts.length; first += WORDS_ACROSS) {
    const words = counts.slice(first, first + WORDS_ACROSS);
    const table = formatTable([
      ['', ...words.map(({ word }) => word)],
      ...COUNTS.map(({ key, name }) => [name, ...words.map((word) => word[key])]),
      ...ANSWERS.map(([key, label]) => [label, ...words.map((word) => (word[key] ? 'yes' : 'no'))]),
    ]);
    tables.push(table.join('\n'));
  }
  return tables.join('\n\n');
}
