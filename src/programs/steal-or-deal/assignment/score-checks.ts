/** Checks on the scores of each game, the running totals and the three-steal rule. */
import { seededRandom } from '../../../core/random.ts';
import type { StudentProgram } from '../../../course/judge/student-program.ts';
import { NEW_SESSION, playGame, type Rules, type Sides } from '../engine/classic/session.ts';
import { jackpotPayoffs, letterOf } from '../engine/game.ts';
import { STRATEGIES } from '../engine/strategies/built-in.ts';
import { GREED_MESSAGES, VERDICTS } from '../wording/announcements.ts';
import { ALWAYS_DEAL, ALWAYS_STEAL, AT_RANDOM, sit } from './conversation.ts';
import { TOSSES, bothMoves, ordinarySittings, sittingsFor } from './sittings.ts';

const formatSides = (sides?: Sides<number>): string =>
  sides ? `${sides.player} | ${sides.computer}` : 'none';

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
      const expected = formatSides({
        player: payoffs[player][computer],
        computer: payoffs[computer][player],
      });
      if (formatSides(scores) !== expected)
        throw sitting.fail({
          problem: `${when}, the scores are not right.`,
          expected,
          got: formatSides(scores),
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
      if (formatSides(totals) === formatSides(expected)) continue;
      throw fail({
        problem: "Each side's total should be the sum of its scores so far.",
        expected: formatSides(expected),
        got: formatSides(totals),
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
