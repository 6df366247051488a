/** Checks on what is shown after each move. */
import { seededRandom } from '../../../core/random.ts';
import { numbersIn } from '../../../course/judge/reading.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import { NEW_SESSION, playGame, type Rules, type Sides } from '../engine/classic/session.ts';
import { jackpotPayoffs, letterOf, type Move } from '../engine/game.ts';
import { STRATEGIES } from '../engine/strategies/built-in.ts';
import { GREED_MESSAGES, MOVE_NAMES, VERDICTS } from '../wording/announcements.ts';
import {
  ALWAYS_DEAL,
  ALWAYS_STEAL,
  AT_RANDOM,
  asks,
  sit,
  type PlayedGame,
  type Sitting,
} from './conversation.ts';

/** A fair coin falls the same way this many more times less than once in 2,000,000. */
const TOSSES = 21;

const pair = (sides?: Sides<number>): string =>
  sides ? `${sides.player} | ${sides.computer}` : 'none';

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

export function withGames(sitting: Sitting): Sitting {
  if (sitting.games.length > 0) return sitting;
  throw sitting.fail({ problem: 'The program should ask whether to steal or deal.' });
}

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

/** Plays on until all four pairs of choices have come up, if the computer's luck allows. */
export async function checkOutcomes(program: StudentProgram, { jackpot }: Rules): Promise<void> {
  const payoffs = jackpotPayoffs(jackpot);
  /** The remarks after each pair of choices. */
  const seen = new Map<string, string>();
  const sittings = await ordinarySittings(program);
  for (const sitting of sittings) {
    for (const game of sitting.games) {
      const { player, computer } = bothMoves(sitting, game);
      const { scores, step } = game;
      const when = `When the player ${player}s and the computer ${computer}s`;
      const expected = pair({
        player: payoffs[player][computer],
        computer: payoffs[computer][player],
      });
      if (pair(scores) !== expected)
        throw sitting.fail({
          problem: `${when}, the scores are not right.`,
          expected,
          got: pair(scores),
          step,
        });
      const letters = letterOf(player) + letterOf(computer);
      // A message in the student's own words fits if no other outcome has the same.
      const remarks = game.remarks.join();
      const isOwn =
        remarks !== '' && [...seen].every(([other, its]) => other === letters || its !== remarks);
      if (game.messageFor ? game.messageFor !== letters : !isOwn)
        throw sitting.fail({
          problem: `${when}, the message does not fit.`,
          expected: VERDICTS[player][computer].join(' '),
          step,
        });
      seen.set(letters, remarks);
    }
    if (seen.size === 4 || sittings.length > TOSSES || sitting !== sittings.at(-1)) continue;
    const move = seen.has('ss') && seen.has('sd') ? 'dsdsd' : 'sddsd';
    sittings.push(await sit(program, { strategy: AT_RANDOM, move, attempt: sittings.length }));
  }
}

/** Totals are compared with the scores that were shown, so that wrong scores cost only once. */
export async function checkTotals(program: StudentProgram): Promise<void> {
  for (const { games, fail } of await ordinarySittings(program)) {
    let expected = NEW_SESSION.totals;
    for (const { scores, totals, step } of games) {
      if (!scores)
        throw fail({ problem: 'The scores should be shown, and then the totals.', step });
      expected = {
        player: expected.player + scores.player,
        computer: expected.computer + scores.computer,
      };
      if (pair(totals) === pair(expected)) continue;
      throw fail({
        problem: "Each side's total should be the sum of its scores so far.",
        expected: pair(expected),
        got: pair(totals),
        step,
      });
    }
    if (games.length === 1)
      throw fail({
        problem: 'Running totals need more than one game, so the program should play on.',
      });
  }
}

export async function checkThreeSteals(program: StudentProgram, rules: Rules): Promise<void> {
  const anyone = STRATEGIES[0]!;
  for (const { games, fail } of await sittingsFor(program, [
    [ALWAYS_DEAL, 'ssssss'],
    [ALWAYS_DEAL, 'ssdsss'],
    [ALWAYS_STEAL, 'dsss'],
  ])) {
    let session = NEW_SESSION;
    let computerTotal = 0;
    for (const { move, scores, totals, isWarned, remarks, step } of games) {
      session = playGame(session, move, anyone, seededRandom(0), rules);
      const { greed } = session.games.at(-1)!;
      // A warning in the student's own words is a remark that the first steal did not bring.
      const usual = games.find((game) => game.move === 'steal')!.remarks;
      if (greed === 'warned' && !isWarned && remarks.length <= usual.length)
        throw fail({
          problem:
            'This is a second steal in a row, so it should bring a warning. The count starts afresh after a deal, and after a third steal.',
          expected: GREED_MESSAGES.warned,
          step,
        });
      if (greed === null && isWarned)
        throw fail({
          problem:
            'There should be no warning here. A deal starts the count afresh, and so does the third steal.',
          step,
        });
      if (!totals) throw fail({ problem: 'The totals should be shown after each game.', step });
      if (greed === 'wiped' && totals.player !== 0)
        throw fail({
          problem: "The third steal in a row should wipe the player's total.",
          expected: '0',
          got: String(totals.player),
          step,
        });
      if (greed === 'wiped' && totals.computer < computerTotal)
        throw fail({ problem: "Only the player's total should be wiped.", step });
      if (greed !== 'wiped' && totals.player === 0 && scores?.player)
        throw fail({
          problem: 'This is not the third steal in a row, so the total should not be wiped.',
          step,
        });
      computerTotal = totals.computer;
    }
    if (games.length < 3)
      throw fail({ problem: 'The program should play on, so that three steals can be made.' });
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
