/** A link holds no answer, so a hint comes from cracking the secret here. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { TaskProgress } from '../../../../browser/workers/task-views.tsx';
import { Task } from '../../../../browser/workers/task.ts';
import { parseGuesses, withGuess } from '../../engine/by-hand/guesses.ts';
import { keyHints, letterToHint, substitutionBetween } from '../../engine/by-hand/hints.ts';
import type { Reading } from '../../engine/crack/crack.ts';
import { crackInWorker, type Outcome } from '../crack/cracker.ts';
import { byHandForm, changeGuesses } from './by-hand-form.ts';
import {
  ALL_AGREE,
  NO_HINT,
  NO_SUBSTITUTION,
  describeKeyHints,
  describeLetterHint,
} from './hint-wording.ts';

/** A hint from a reading that is less likely than this would only mislead. */
const LEAST_CONFIDENCE = 0.02;

interface Request {
  secret: string;
  /** Whether the person is guessing letters, and not trying keys. */
  isGuessing: boolean;
  /** The secret letter that they have picked. */
  picked?: string;
}

/** What the last hint said, and of which work. It goes when that changes. */
const remark = signal<{ text: string; work: object }>();

const hinting = new Task<Request, Outcome>(async (request, context) => {
  const asked = byHandForm.shown;
  const outcome = await crackInWorker(request.secret, { top: 1 }, context);
  const isWanted =
    !context.signal.aborted && byHandForm.shown === asked && asked.value.secret === request.secret;
  if (isWanted) giveHint(outcome.best, request);
  return outcome;
});

export function HintButton(request: Request): JSX.Element {
  function ask(): void {
    const status = hinting.status?.input.secret === request.secret ? hinting.status : undefined;
    if (status?.result) giveHint(status.result.best, request);
    else if (!status?.isRunning) hinting.start(request);
  }
  return (
    <button class="primary" disabled={!request.secret.trim()} onClick={ask}>
      Hint
    </button>
  );
}

export function Hints(): JSX.Element {
  const { secret, keyHint } = byHandForm.value;
  const said = remark.value;
  const isCurrent = said?.work === byHandForm.value;
  const status = hinting.status?.input.secret === secret ? hinting.status : undefined;
  return (
    <>
      <TaskProgress label="Finding a hint" task={hinting} status={status} />
      <p class="hints" role="status">
        {`${keyHint} ${isCurrent ? said.text : ''}`.trim() || null}
      </p>
    </>
  );
}

function giveHint(reading: Reading, { secret, isGuessing, picked }: Request): void {
  if (reading.confidence < LEAST_CONFIDENCE) return say(NO_HINT);
  const table = substitutionBetween(secret, reading.text);
  if (!isGuessing || !table) {
    const count = (Number(byHandForm.value.keyHintCount) || 0) + 1;
    const keyHint = describeKeyHints(reading, keyHints(reading, count));
    byHandForm.set({ keyHintCount: String(count), keyHint });
    say(isGuessing ? NO_SUBSTITUTION : '');
    return;
  }
  const letter = letterToHint(secret, table, parseGuesses(byHandForm.value.guesses), picked);
  if (!letter) return say(ALL_AGREE);
  const plain = table.get(letter)!;
  changeGuesses((guesses) => withGuess(guesses, letter, { plain, isHint: true }));
  say(describeLetterHint(reading, letter, plain));
}

function say(text: string): void {
  remark.value = { text, work: byHandForm.value };
}
