/** Checks on how a game is shown: the jackpot, the player's choice and the two tables. */
import { numbersIn } from '../../../course/judge/reading.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import type { Rules } from '../engine/classic/session.ts';
import { MOVE_NAMES } from '../wording/announcements.ts';
import { ordinarySittings } from './sittings.ts';

export async function checkChoice(program: StudentProgram, { jackpot }: Rules): Promise<void> {
  for (const { run, games, fail } of await ordinarySittings(program)) {
    const before = run.steps.slice(0, games[0]!.askedAt + 1).map(({ output }) => output);
    if (!numbersIn(before.join('\n')).includes(jackpot)) {
      throw fail({
        problem: 'The jackpot should be shown before the question.',
        expected: `Jackpot: ${jackpot}`,
        step: before.length - 1,
      });
    }
    for (const {
      move,
      moves: { player },
      step,
    } of games) {
      if (player === move) continue;
      throw fail({
        problem: "The player's choice should be shown.",
        expected: `C: ${MOVE_NAMES[move]}`,
        got: player ? MOVE_NAMES[player] : 'no choice',
        step,
      });
    }
  }
}

export async function checkLayout(program: StudentProgram): Promise<void> {
  for (const { games, fail } of await ordinarySittings(program)) {
    for (const { lines, step } of games) {
      const rows = lines.filter((line) => line.includes('|'));
      const headings = rows.filter((row) => !/\d|steal|deal/i.test(row));
      const rules = lines.filter((line) => /[-=_─]{5}/.test(line));
      const [choices, scores, totals] = rows
        .filter((row) => !headings.includes(row))
        .map(barColumn);
      if (headings.length < 2 || rules.length < 2 || totals === undefined) {
        throw fail({
          problem:
            'The game and the totals should be two tables, each with a heading and a line of dashes, as in the sample.',
          step,
        });
      }
      if (choices !== scores)
        throw fail({
          problem: 'The bars of the first table should stand one above another.',
          step,
        });
    }
  }
}

/** A tab reaches to the next multiple of eight. */
function barColumn(row: string): number {
  return Array.from(row.slice(0, row.indexOf('|'))).reduce(
    (column, each) => (each === '\t' ? column + 8 - (column % 8) : column + 1),
    0,
  );
}
