import type { Solver } from '../../engine/solve/solver.ts';
import type { MatchOutput } from './match-output.ts';
import { RecordWriter, type RecordFormat } from './record-writer.ts';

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
    end: (missing) => writer.print(`],"missing":${JSON.stringify(missing)}}\n`),
  };
}
