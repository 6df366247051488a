/** What a dictionary puts beside a word, and is neither part of it nor a clue to it. */
import { quote } from '../../../../core/format.ts';
import { splitClue } from './clues.ts';
import type { Line } from './lines.ts';
import { noteOn } from '../notes.ts';
import { PART_OF_SPEECH } from '../vocabulary.ts';

const PRONUNCIATION = /(?<=\S) \/[^/\s][^/]*\/(?! ?\p{L})/gu;
/** With a clue after it, a part of speech stays, as the start of that clue. */
const LONE_PART_OF_SPEECH = new RegExp(String.raw` ?\(${PART_OF_SPEECH}\.?\)(?=$|[,;])`, 'g');

/** Takes the remarks out of "cat /kæt/" and "happy (adj.)", but none out of a clue. */
export function withoutRemarks(typed: Line[]): { lines: Line[]; notes: string[] } {
  const remarks = new Set<string>();
  function takeOut(remark: string, index: number, text: string): string {
    if (index === 0 || splitClue(text.slice(0, index))) return remark;
    remarks.add(quote(remark.trim()));
    return '';
  }
  const lines = typed.map((line) => ({
    ...line,
    text: line.text.replace(PRONUNCIATION, takeOut).replace(LONE_PART_OF_SPEECH, takeOut),
  }));
  return { lines, notes: noteOn('Left out as a pronunciation or a part of speech', [...remarks]) };
}
