import type { Solver } from '../../engine/solve/solver.ts';
import type { MatchOutput } from './match-output.ts';
import { RecordWriter, type RecordFormat } from './record-writer.ts';

/** A million missing words at once would take tens of megabytes. */
const MISSING_AT_A_TIME = 4096;

const JSON_RECORD: RecordFormat = {
  word: ({ word }) => `{"word":${JSON.stringify(word)},"start":{"row":`,
  row: (row) => `${row},"column":`,
  startColumn: (column) => `${column}},"end":{"row":`,
  endColumn: (column, direction) => `${column}},"direction":"${direction}"`,
  noClue: '}',
  clue: (clue) => `,"clue":${JSON.stringify(clue)}}`,
  separator: ',',
};

/** Prints what `JSON.stringify(solve(…))` would. */
export function jsonOutput(solver: Solver): MatchOutput {
  const writer = new RecordWriter(solver, JSON_RECORD);
  writer.print('{"matches":[');
  return {
    add: (rowMatches) => writer.add(rowMatches),
    end(missing) {
      writer.print('],"missing":[');
      for (let start = 0; start < missing.length; start += MISSING_AT_A_TIME) {
        const part = JSON.stringify(missing.slice(start, start + MISSING_AT_A_TIME)).slice(1, -1);
        writer.print(start > 0 ? `,${part}` : part);
      }
      writer.print(']}\n');
    },
  };
}
