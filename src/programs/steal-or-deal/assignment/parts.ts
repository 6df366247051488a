import { seededRandom } from '../../../core/random.ts';
import type { Part } from '../../../course/assignment.ts';
import { exactPart } from '../../../course/judge/exact.ts';
import { hostShow } from '../classic/show.ts';
import type { Rules } from '../engine/classic/session.ts';
import { checkComputer, checkStrategies } from './computer-checks.ts';
import { checkChoice, checkLayout } from './display-checks.ts';
import { checkLoop, checkValidation } from './question-checks.ts';
import { checkOutcomes, checkThreeSteals, checkTotals } from './score-checks.ts';
import { checkRecord, checkStars } from './summary-checks.ts';

export function parts(rules: Rules): Part[] {
  const typed = (answers: string): string[] => Array.from(answers);
  return [
    {
      id: 'choice',
      title: "Shows the jackpot, asks, and shows the player's choice",
      check: (program) => checkChoice(program, rules),
    },
    { id: 'computer', title: "Shows the computer's choice, drawn at random", check: checkComputer },
    {
      id: 'outcomes',
      title: 'Shows the scores and the message that fits',
      check: (program) => checkOutcomes(program, rules),
    },
    {
      id: 'loop',
      title: `Plays until q, or for ${rules.games} games and then says so`,
      check: (program) => checkLoop(program, rules),
    },
    { id: 'totals', title: 'Shows both running totals', check: checkTotals },
    { id: 'record', title: 'Ends with the games won, lost and drawn', check: checkRecord },
    {
      id: 'validation',
      title: 'Asks whether to play, and asks again after a wrong answer',
      check: (program) => checkValidation(program, rules),
    },
    {
      id: 'strategies',
      title: "Asks for the computer's strategy, and follows it",
      check: checkStrategies,
    },
    {
      id: 'three-steals',
      title: 'Warns on a second steal, and wipes the total on a third',
      check: (program) => checkThreeSteals(program, rules),
    },
    { id: 'layout', title: 'Shows each game and the totals as tables', check: checkLayout },
    { id: 'stars', title: 'Ends with a chart of stars', check: checkStars },
    exactPart(
      (ask) => hostShow(ask, seededRandom(0), rules),
      [
        'y2dq',
        'n',
        'y1q',
        'y1dsssq',
        'xy42xsssdq',
        // Both play to the limit, so that a computer that ignores its strategy cannot match by luck.
        `y42${'dsssssd'.repeat(15).slice(0, rules.games)}`,
        `y41${'d'.repeat(rules.games)}`,
      ].map(typed),
    ),
  ];
}
