/** Checks on how the computer chooses: at random, or by the strategy that was asked for. */
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import type { Move } from '../engine/game.ts';
import { MOVE_NAMES } from '../wording/announcements.ts';
import { ALWAYS_DEAL, ALWAYS_STEAL, AT_RANDOM, asks, sit, type Sitting } from './conversation.ts';
import { TOSSES, bothMoves, withGames } from './sittings.ts';

const atRandom = (program: StudentProgram, attempt: number): Promise<Sitting> =>
  sit(program, { strategy: AT_RANDOM, move: 'd'.repeat(TOSSES + 1), attempt }).then(withGames);

const computerMoves = (sitting: Sitting): Move[] =>
  sitting.games.map((game) => bothMoves(sitting, game).computer);

export async function checkComputer(program: StudentProgram): Promise<void> {
  const first = await atRandom(program, 0);
  const seen = new Set(computerMoves(first));
  for (let attempt = 1; attempt <= TOSSES && seen.size < 2; attempt++) {
    for (const move of computerMoves(await atRandom(program, attempt))) seen.add(move);
  }
  if (seen.size < 2) {
    throw first.fail({
      problem: `The computer should choose at random, but in ${TOSSES + 1} runs it always made the same choice.`,
      step: first.games[0]!.step,
    });
  }
  // Once there are strategies, this belongs to their part.
  if (!asks(first, 'strategy')) await checkDrawsAfresh(program);
}

async function checkDrawsAfresh(program: StudentProgram): Promise<void> {
  for (let attempt = 0, repeats = 0; ; attempt++) {
    const sitting = await atRandom(program, attempt);
    const moves = computerMoves(sitting);
    if (moves.length === 1 || new Set(moves).size > 1) return;
    repeats += moves.length - 1;
    if (repeats < TOSSES) continue;
    throw sitting.fail({
      problem:
        'The computer makes the same choice in every game of a run. A random choice must be drawn afresh in each game.',
      step: sitting.games[1]!.step,
    });
  }
}

export const FIXED_MOVES: [strategy: string, move: Move][] = [
  [ALWAYS_DEAL, 'deal'],
  [ALWAYS_STEAL, 'steal'],
];

export function checkFollows(sitting: Sitting, strategy: string, wanted: Move): void {
  for (const game of sitting.games) {
    const { computer } = bothMoves(sitting, game);
    if (computer === wanted) continue;
    throw sitting.fail({
      problem: `With strategy ${strategy}, the computer should always ${wanted}.`,
      expected: MOVE_NAMES[wanted],
      got: MOVE_NAMES[computer],
      step: game.step,
    });
  }
}

export async function checkStrategies(program: StudentProgram): Promise<void> {
  for (const [strategy, wanted] of FIXED_MOVES) {
    const sitting = withGames(await sit(program, { strategy, move: 'dsdsddsddd' }));
    if (!asks(sitting, 'strategy'))
      throw sitting.fail({
        problem: "The program should ask for the computer's strategy before the first game.",
        step: sitting.games[0]!.askedAt,
      });
    checkFollows(sitting, strategy, wanted);
  }
  await checkDrawsAfresh(program);
}
