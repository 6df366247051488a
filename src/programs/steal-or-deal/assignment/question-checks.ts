/** Checks on what is asked, and when. */
import { plural } from '../../../core/format.ts';
import { passes } from '../../../course/judge/mistake.ts';
import { filledLines, wordsIn } from '../../../course/judge/reading.ts';
import type { Run, StudentProgram } from '../../../course/judge/student-program.ts';
import { transcriptOf } from '../../../course/judge/transcript.ts';
import type { Rules } from '../engine/classic/session.ts';
import { FIXED_MOVES, checkFollows, checkStrategies } from './computer-checks.ts';
import { ALWAYS_DEAL, RIGHT_ANSWERS, asks, sit, type Sitting } from './conversation.ts';
import { withGames } from './sittings.ts';

const LIMIT_MESSAGE =
  /limit|\bmax|reached|no more|out of (games|rounds|turns)|all \w+ (games|rounds)|last (game|round)/i;

const pastTheLimit = ({ games }: Rules): string => 'd'.repeat(games + 1);

export async function checkLoop(program: StudentProgram, rules: Rules): Promise<void> {
  const { run, fail } = withGames(await sit(program, { strategy: ALWAYS_DEAL, move: 'dd' }));
  const last = run.steps.findLast(({ question }) => question === 'move');
  if (last?.answer !== 'q')
    throw fail({ problem: 'After a game, the program should ask for the next choice.' });
  const after = run.steps[run.steps.indexOf(last) + 1]!;
  // A crash in the middle of the summary is the summary's fault.
  const hasEnded =
    run.ending.kind === 'finished' || (run.ending.kind === 'crashed' && after.output.trim() !== '');
  if (!hasEnded || /^\W*[CS]:/m.test(after.output))
    throw fail({ problem: 'On q the program should play no more games, and end.' });

  const long = await sit(program, { strategy: ALWAYS_DEAL, move: pastTheLimit(rules) });
  if (long.games.length !== rules.games) {
    const got = long.games.length > rules.games ? 'more' : plural(long.games.length, 'game');
    throw long.fail({
      problem: 'Without q, the program should play until the limit.',
      expected: plural(rules.games, 'game'),
      got,
      step: long.games[rules.games - 1]?.step,
    });
  }
  if (!LIMIT_MESSAGE.test(long.closing) && !saysSomethingNew(long, run)) {
    throw long.fail({
      problem: 'After the last game, the program should say that the limit is reached.',
      expected: 'Game limit reached.',
    });
  }
}

/** Whether a sitting ends with a line that is neither in its own games nor in the other run. */
function saysSomethingNew({ run, closing }: Sitting, other: Run): boolean {
  const wordings = (text: string): string[] =>
    filledLines(text).map((line) => wordsIn(line).join(' '));
  const known = wordings(transcriptOf([...run.steps.slice(0, -1), ...other.steps]));
  return wordings(closing).some(
    (line) =>
      line.split(' ').length > 2 && !/steal|deal|nothing/.test(line) && !known.includes(line),
  );
}

export async function checkValidation(program: StudentProgram, rules: Rules): Promise<void> {
  const declined = await sit(program, { play: 'n', strategy: ALWAYS_DEAL, move: '' });
  if (!asks(declined, 'play'))
    throw declined.fail({ problem: 'The program should first ask whether to play.', step: 0 });
  if (asks(declined, 'move'))
    throw declined.fail({ problem: 'After n, no game should be played.' });

  const usual = await sit(program, { strategy: ALWAYS_DEAL, move: pastTheLimit(rules) });
  for (const [strategy, move] of FIXED_MOVES) {
    const sitting = await sit(program, {
      play: 'xzy',
      strategy: `40${strategy}`,
      move: `xzdx${pastTheLimit(rules).slice(1)}`,
    });
    checkAsksAgain(sitting);
    if (withGames(sitting).games.length < Math.min(usual.games.length, rules.games)) {
      throw sitting.fail({
        problem: 'A wrong answer should not use up a game. This run had three wrong choices.',
        expected: plural(usual.games.length, 'game'),
        got: plural(sitting.games.length, 'game'),
      });
    }
    if (await passes(checkStrategies(program))) checkFollows(sitting, strategy, move);
  }
}

function checkAsksAgain({ run: { steps }, fail }: Sitting): void {
  for (const [step, { question, answer = '' }] of steps.entries()) {
    if (!question || question === 'aside' || RIGHT_ANSWERS[question].includes(answer[0]!)) continue;
    const next = steps[step + 1]!;
    const isPlayed = question === 'move' && /^\W*[CS]:/m.test(next.output);
    if (next.question === question && !isPlayed) continue;
    throw fail({
      problem: `${answer} is not one of the answers, so the program should ask the same question again.`,
      step: step + 1,
    });
  }
}
