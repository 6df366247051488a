/** Keeps the solution's answers up with what the teacher writes. */
import type { JSX } from 'preact';
import { Task } from '../../../browser/workers/task.ts';
import { AssignmentMistake } from '../../authoring/mistake.ts';
import { solve } from '../../authoring/solve.ts';
import type { Source } from '../../authoring/source.ts';
import { hasPython, loadPython, programsInPage, pythonProgress } from '../python/index.ts';
import type { Draft } from './draft.ts';

const PAUSE_IN_TYPING_MILLISECONDS = 600;

const solving = new Task<{ draft: Draft; source: Source }, AssignmentMistake | undefined>(
  async ({ draft, source }, { signal, report }) => {
    const fingerprint = draft.fingerprint.peek();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_IN_TYPING_MILLISECONDS));
    await loadPython();
    signal.throwIfAborted();
    try {
      const { answers } = await solve(source, programsInPage(signal), report);
      signal.throwIfAborted();
      draft.solved.update(() => ({ fingerprint, answers }));
      return undefined;
    } catch (error) {
      if (error instanceof AssignmentMistake) return error;
      throw error;
    }
  },
);

/** Runs the solution if that is needed and allowed. Gives the first mistake, once one is known. */
export function followSolution(draft: Draft): AssignmentMistake | undefined {
  const { error } = draft.outline.value;
  if (error instanceof AssignmentMistake) return error;
  if (draft.key.value || !draft.document.value.mayRun || !hasPython) return undefined;
  return solving.follow({ draft, source: draft.source.value }).result;
}

/** Why the assignment cannot be given out yet. Once it can, `ready` is shown. */
export function SolutionStatus(props: {
  draft: Draft;
  onGoTo: (mistake: AssignmentMistake) => void;
  ready?: string;
}): JSX.Element {
  const { draft, onGoTo, ready } = props;
  const mistake = followSolution(draft);
  if (mistake)
    return (
      <div class="notice row with-buttons solution-status">
        <span role="alert">{mistake.message}</span>
        <button onClick={() => onGoTo(mistake)}>Go to line {mistake.line}</button>
      </div>
    );
  if (!draft.document.value.mayRun)
    return (
      <div class="notice row with-buttons solution-status">
        <span>
          This assignment is code, and has not been run. Its samples and checks come from running
          its solution.
        </span>
        <button onClick={() => draft.change({ mayRun: true })}>Allow it to run</button>
      </div>
    );
  const waiting = !hasPython
    ? 'This light page has no Python, so it cannot run the solution.'
    : (solving.status?.problem ??
      (pythonProgress.value < 1 ? 'Unpacking Python…' : 'Running the solution…'));
  return (
    <p class="aside solution-status" role="status">
      {draft.key.value ? ready : waiting}
    </p>
  );
}
