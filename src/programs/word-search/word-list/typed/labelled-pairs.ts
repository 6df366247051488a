/** Lines in pairs that say what they hold: "Word: otter" and "Clue: swims", or "Q:" and "A:". */
import type { Entry } from '../../engine/match.ts';
import type { Glossary } from './glossary.ts';
import type { Line } from './lines.ts';
import { unquote } from './series.ts';
import { ANSWER_HEADING, CLUE_HEADING, LIKELY_WORD_HEADING } from '../vocabulary.ts';

export function readLabelledPairs(lines: Line[]): Glossary | undefined {
  const parts = lines.map(({ text }) => readLabelled(text));
  const entries: Entry[] = [];
  const skipped: Line[] = [];
  for (let n = 0; n < lines.length; n++) {
    const { word, clue } = { ...parts[n], ...parts[n + 1] };
    if (word && clue) {
      entries.push({ word, clue });
      n++;
    } else if (parts[n]?.word) entries.push({ word: parts[n]!.word! });
    else skipped.push(lines[n]!);
  }
  const pairs = entries.filter(({ clue }) => clue).length;
  if (pairs < 2 || pairs < skipped.length) return undefined;
  return { entries, skipped, notes: ['The words and their clues were read by their labels.'] };
}

function readLabelled(text: string): Partial<Entry> {
  const [, label = '', rest = ''] = /^\**([^:：*]{1,30}?) ?\**[:：]\** *(.+)$/.exec(text) ?? [];
  if (/^Q\d*$/.test(label) || CLUE_HEADING.test(label)) return { clue: rest };
  const isWord = [/^A\d*$/, ANSWER_HEADING, LIKELY_WORD_HEADING].some((one) => one.test(label));
  return isWord ? { word: unquote(rest) } : {};
}
