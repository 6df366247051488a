/** Plays a student's Steal or Deal, whichever of its questions it asks so far. */
import { mistake, type Difference, type Mistake } from '../../../course/judge/mistake.ts';
import {
  isPause,
  isPersonal,
  isYesOrNo,
  promptOf,
  replyToLeave,
  yesOrNo,
} from '../../../course/judge/questions.ts';
import { mentions } from '../../../course/judge/reading.ts';
import { remembered } from '../../../course/judge/remembered.ts';
import type { Reply, Run, Step, StudentProgram } from '../../../course/judge/student-program.ts';
import { moveOf, type Move } from '../engine/game.ts';
import { gameIn, type ShownGame } from './shown-game.ts';

export type Question = 'play' | 'strategy' | 'move' | 'aside';

export const ALWAYS_STEAL = '1';
export const ALWAYS_DEAL = '2';
export const AT_RANDOM = '3';

/** The answers to each question in turn, one character each. After the moves comes `q`. */
export interface Script {
  play?: string;
  strategy: string;
  move: string;
  /** Another number gives another run, with fresh luck. */
  attempt?: number;
}

export const RIGHT_ANSWERS = { play: 'yn', strategy: '123', move: 'sdq' };

export interface PlayedGame extends ShownGame {
  /** The move that was typed. */
  move: Move;
  /** The step that asked for the move. */
  askedAt: number;
  /** The step by whose end this game has been shown. */
  step: number;
}

/** One run of a student's program, from its first question to its end. */
export interface Sitting {
  run: Run<Question>;
  games: PlayedGame[];
  /** All that was printed after the last move. */
  closing: string;
  /** Fails a part, and shows this run. */
  fail: (difference: Difference) => Mistake;
}

/** Parts share the sitting for a script. */
export const sit = remembered(async (program: StudentProgram, script: Script): Promise<Sitting> => {
  const run = await program.talk(replyFrom(script));
  const games = run.steps.flatMap(({ question, answer }, step) =>
    question === 'move' && (answer === 's' || answer === 'd')
      ? { move: moveOf(answer), askedAt: step, ...gameFrom(run.steps, step + 1) }
      : [],
  );
  const afterMoves = run.steps.slice(
    run.steps.findLastIndex(({ question }) => question === 'move') + 1,
  );
  return {
    run,
    games,
    closing: afterMoves.map(({ output }) => output).join('\n'),
    fail: (difference) => mistake(program, run, difference),
  };
});

/** A game may be shown in pieces, with a "press Enter" between them. */
function gameFrom(steps: Step<Question>[], first: number): ShownGame & { step: number } {
  let step = first;
  let output = steps[step]!.output;
  while (steps[step]!.question === 'aside' && isPause(promptOf(output)) && steps[step + 1]) {
    const beforePause = output.slice(0, output.lastIndexOf('\n') + 1);
    output = beforePause + steps[++step]!.output;
  }
  return { step, ...gameIn({ ...steps[step]!, output }) };
}

function replyFrom({ play = 'y', strategy, move }: Script): Reply<Question> {
  const answers = { play, strategy, move: `${move}q` };
  return (output, earlier) => {
    const prompt = promptOf(output);
    const count = (wanted: Question): number =>
      earlier.filter(({ question }) => question === wanted).length;
    const isOver =
      earlier.some(({ answer }) => answer === 'q' || answer === 'n') ||
      (count('move') > 0 && /summary|limit/i.test(output));
    const question = questionIn(output, earlier);
    if (isOver && question !== 'move') return replyToLeave(output, earlier);
    if (question === 'aside')
      return {
        question,
        answer: isYesOrNo(prompt) ? yesOrNo(prompt, count('move') < move.length) : '',
      };
    const answer = question && answers[question][count(question)];
    if (!question || answer === undefined) return undefined;
    return {
      question,
      answer:
        question === 'play' && 'yn'.includes(answer) ? yesOrNo(prompt, answer === 'y') : answer,
    };
  };
}

/** The words of a question decide, if they can. If not, it is the one that should come next. */
function questionIn(output: string, earlier: readonly Step<Question>[]): Question | undefined {
  const prompt = promptOf(output);
  const hasAsked = (wanted: Question): boolean =>
    earlier.some(({ question }) => question === wanted);
  const last = earlier.at(-1);
  if (isPersonal(prompt)) return undefined;
  if (/(^|[^\w'])'?s\b.*\bd\b|\bd\b.*\bs\b|\(s\)|steal.*deal.*quit/.test(prompt)) return 'move';
  if (
    isYesOrNo(prompt) ||
    (/(like|want|wish|ready) to play|wanna/.test(prompt) && !/against|strateg/.test(prompt))
  )
    return hasAsked('move') ? 'aside' : 'play';
  if (isPause(prompt)) return 'aside';
  if (
    last?.question &&
    last.question !== 'aside' &&
    !RIGHT_ANSWERS[last.question].includes(last.answer![0]!) &&
    !/jackpot|random/i.test(output)
  )
    return last.question;
  if (/1\W.*2\W.*3|\b1\W*(to)?\W*3\b/.test(prompt) && !hasAsked('move')) return 'strategy';
  const offersStrategies =
    mentions(prompt, ['strategy', 'opponent']) ||
    (/\balways\b/i.test(output) && mentions(output, ['random', 'randomly']));
  return offersStrategies && !hasAsked('strategy') ? 'strategy' : 'move';
}

export function asks({ run }: Sitting, wanted: Question): boolean {
  return run.steps.some(({ question }) => question === wanted);
}
