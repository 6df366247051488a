/** Checks on what is shown at the end. */
import { plural } from '../../../core/format.ts';
import { filledLines, isOneOf } from '../../../course/judge/reading.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import type { Sides } from '../engine/classic/session.ts';
import { outcome, type Move, type Outcome } from '../engine/game.ts';
import { ALWAYS_DEAL, ALWAYS_STEAL, type Sitting } from './conversation.ts';
import { bothMoves, sittingsFor } from './sittings.ts';

const OUTCOME_WORDS: Record<Outcome, string[]> = {
  won: ['won', 'win', 'wins'],
  lost: ['lost', 'loss', 'losses', 'lose', 'loses'],
  drawn: ['drawn', 'draw', 'draws', 'drew', 'tied', 'tie', 'ties'],
};
const OUTCOMES = ['won', 'lost', 'drawn'] as const;

/** The first three end with `q`, unless the limit is very low. The last runs into the limit. */
async function endings(program: StudentProgram): Promise<(Sitting & { moves: Sides<Move>[] })[]> {
  const sittings = await sittingsFor(program, [
    [ALWAYS_DEAL, 'sdd'],
    [ALWAYS_STEAL, 'dds'],
    [ALWAYS_DEAL, 'ssssss'],
    [ALWAYS_DEAL, 'dsdsddsddd'],
  ]);
  return sittings.map((sitting) => ({
    ...sitting,
    moves: sitting.games.map((game) => bothMoves(sitting, game)),
  }));
}

export async function checkRecord(program: StudentProgram): Promise<void> {
  for (const { moves, closing, fail } of await endings(program)) {
    const counts = OUTCOMES.map(
      (wanted) =>
        moves.filter(({ player, computer }) => outcome(player, computer) === wanted).length,
    );
    if (showsCounts(closing, counts)) continue;
    throw fail({
      problem: 'The program should end with the games won, lost and drawn. Two steals are a draw.',
      expected: OUTCOMES.map((name, place) => `${counts[place]!} ${name}`).join(', '),
    });
  }
}

/** Each count may follow its label, come before it, or stand under it in a table. */
function showsCounts(text: string, counts: number[]): boolean {
  const tokens = (
    text
      .slice(-5000)
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  ).flatMap<string | number>((word) =>
    /\d/.test(word)
      ? Number(word)
      : (OUTCOMES.find((name) => isOneOf(word, OUTCOME_WORDS[name])) ?? []),
  );
  return [1, -1, 3, 4, 5].some((distance) =>
    OUTCOMES.every((name, place) =>
      tokens.some((token, at) => token === name && tokens[at + distance] === counts[place]),
    ),
  );
}

export async function checkStars(program: StudentProgram): Promise<void> {
  for (const { moves, closing, fail } of await endings(program)) {
    const rows = starRows(closing);
    for (const side of ['player', 'computer'] as const) {
      for (const move of ['steal', 'deal'] as const) {
        const expected = moves.filter((each) => each[side] === move).length;
        const matching = rows.filter((row) => row.move === move);
        const got = (
          matching.find(({ isComputer }) => isComputer === (side === 'computer')) ?? matching[1]
        )?.stars;
        if (got === expected) continue;
        throw fail({
          problem: `The chart should have a star for each time that the ${side} chose to ${move}.`,
          expected: plural(expected, 'star'),
          got: got === undefined ? 'no such row' : plural(got, 'star'),
        });
      }
    }
  }
}

/** The last four lines that name one move. Their stars stand beside them, or all below them. */
function starRows(text: string): { move: Move; isComputer: boolean; stars: number }[] {
  const lines = filledLines(text.toLowerCase());
  const places = [...lines.keys()]
    .filter((at) => /steal|stole/.test(lines[at]!) !== lines[at]!.includes('deal'))
    .slice(-4);
  const below = places.some((at) => lines[at]!.includes('*')) ? 0 : 1;
  return places.map((at) => ({
    move: lines[at]!.includes('deal') ? 'deal' : 'steal',
    isComputer: /comp|cpu|bot|opp/.test(lines[at]!),
    stars: (lines[at + below] ?? '').split('*').length - 1,
  }));
}
