import { formatCsv } from '../../../../core/files/csv.ts';
import { note, safeForOutput } from '../../../../terminal/io/output.ts';
import type { Solver } from '../../engine/solve/solver.ts';
import { formatMissing, type MatchOutput } from './match-output.ts';
import { RecordWriter, type RecordFormat } from './record-writer.ts';

const HEADINGS = 'word,start.row,start.column,end.row,end.column,direction,clue\n';

const CSV_RECORD: RecordFormat = {
  word: ({ word }) => `${formatField(word)},`,
  row: (row) => `${row},`,
  startColumn: (column) => `${column},`,
  endColumn: (column, direction) => `${column},${direction},`,
  noClue: '\n',
  clue: (clue) => `${formatField(clue)}\n`,
  separator: '',
};

export function csvOutput(solver: Solver): MatchOutput {
  const writer = new RecordWriter(solver, CSV_RECORD);
  writer.print(HEADINGS);
  return {
    add: (rowMatches) => writer.add(rowMatches),
    end(missing) {
      writer.flush();
      formatMissing(missing).forEach(note);
    },
  };
}

function formatField(text: string): string {
  return /^[a-z]+$/i.test(text) ? text : safeForOutput(formatCsv([[text]]));
}
