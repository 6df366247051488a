/** The runs of a student's program that several checks look at. */
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import type { Sides } from '../engine/classic/session.ts';
import type { Move } from '../engine/game.ts';
import { MOVE_NAMES } from '../wording/announcements.ts';
import { ALWAYS_DEAL, ALWAYS_STEAL, sit, type PlayedGame, type Sitting } from './conversation.ts';

/** A fair coin falls the same way this many more times less than once in 2,000,000. */
export const TOSSES = 21;

/** Has only two steals, so that no fault in the three-steal rule shows here. */
export function ordinarySittings(program: StudentProgram): Promise<Sitting[]> {
  return sittingsFor(program, [
    [ALWAYS_DEAL, 'dsdsd'],
    [ALWAYS_STEAL, 'sddsd'],
  ]);
}

export async function sittingsFor(
  program: StudentProgram,
  scripts: [strategy: string, move: string][],
): Promise<Sitting[]> {
  const sittings = [];
  for (const [strategy, move] of scripts)
    sittings.push(withGames(await sit(program, { strategy, move })));
  return sittings;
}

/** Fails the part if no game was played. */
export function withGames(sitting: Sitting): Sitting {
  if (sitting.games.length > 0) return sitting;
  throw sitting.fail({ problem: 'The program should ask whether to steal or deal.' });
}

/** Fails the part if the computer's move is not shown. */
export function bothMoves(
  { fail }: Sitting,
  { move, moves: { computer }, step }: PlayedGame,
): Sides<Move> {
  if (computer) return { player: move, computer };
  throw fail({
    problem: "The computer's choice is not shown.",
    expected: `a line such as "C: ${MOVE_NAMES[move]} | Deal"`,
    step,
  });
}
