/** One run of one process, within limits. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Recording } from '../../judge/recording.ts';
import type { Ending, Reply, Run } from '../../judge/student-program.ts';
import { CAN_SEE_PROCESSES, killGroup, usageOf, type Usage } from './process-tree.ts';

const MOST_BYTES = 512 * 2 ** 20;
const MOST_PROCESSES = 40;
/** A program that sleeps uses no processor time, so the clock on the wall limits it too. */
const WALL_SECONDS_TO_SPARE = 5;

export interface Launch<Question extends string> {
  command: string[];
  folder: string;
  environment: NodeJS.ProcessEnv;
  /** Whether runner.py is there to say when the program asks. */
  hasRunner: boolean;
  input: string[] | Reply<Question>;
  seconds: number;
  megabytes: number;
}

export async function runProcess<Question extends string>(
  launch: Launch<Question>,
): Promise<Run<Question>> {
  const {
    command: [program, ...rest],
    hasRunner,
    input,
  } = launch;
  const child = spawn(program!, rest, {
    cwd: launch.folder,
    env: launch.environment,
    detached: process.platform !== 'win32',
  });
  await once(child, 'spawn');
  const recording = new Recording<Question>(hasRunner);
  const started = performance.now();
  let quietSince = started;
  let printed = 0;
  let errors = '';
  /** How much had been printed when a question went unanswered. */
  let unansweredAt: number | undefined;
  let stoppedFor: Ending['kind'] | undefined;

  const kill = (): void => killGroup(child.pid!);
  function stop(reason: Ending['kind']): void {
    stoppedFor ??= reason;
    kill();
  }

  function answer(): boolean {
    const typed = Array.isArray(input) ? undefined : recording.answer(input);
    if (typed === undefined) return false;
    child.stdin.write(`${typed}\n`);
    quietSince = performance.now();
    return true;
  }

  function watch(): void {
    const usage = CAN_SEE_PROCESSES ? usageOf(child.pid!) : undefined;
    const excess = excessOf(usage, launch.seconds, (performance.now() - started) / 1000);
    if (excess) stop(excess);
    if (usage?.isBusy) quietSince = performance.now();
    if (hasRunner || Array.isArray(input) || stoppedFor) return;
    const quiet = performance.now() - quietSince;
    if (quiet < patienceAfter(recording.output) || answer()) return;
    // With no answer to give, the input is closed: Node, for one, will not end while it is open.
    if (usage && !child.stdin.writableEnded && looksLikeQuestion(recording.output))
      unansweredAt = printed;
    child.stdin.end();
    // Without a view of its processes, a silent program may just as well be computing.
    if (usage && quiet > LONGEST_PAUSE) stop('waiting');
  }

  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    quietSince = performance.now();
    printed += chunk.length;
    if (printed > launch.megabytes * 1e6) stop('output');
    else if (recording.add(chunk) && !Array.isArray(input) && !answer()) stop('waiting');
  });
  child.stderr
    .setEncoding('utf8')
    .on('data', (chunk: string) => (errors = (errors + chunk).slice(-2000)));
  child.stdin.on('error', () => {
    // The program has ended without reading its answer.
  });
  if (Array.isArray(input)) child.stdin.end(input.map((line) => `${line}\n`).join(''));

  // Output that is already on its way is read first, in the turn before `setImmediate`.
  const watching = setInterval(() => setImmediate(watch), hasRunner ? 50 : 4);
  process.on('exit', kill);
  const closed = once(child, 'close');
  const [status] = (await once(child, 'exit')) as [number | null];
  clearInterval(watching);
  kill();
  process.off('exit', kill);
  // A process that has left the group could hold the pipes open for ever.
  const giveUp = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 500);
  await closed;
  clearTimeout(giveUp);

  if (unansweredAt === printed) return recording.finish({ kind: 'waiting' });
  if (stoppedFor) return recording.finish({ kind: stoppedFor });
  const hasCrashed =
    status === null || (status !== 0 && /error|exception|fault|not found|panic/i.test(errors));
  return recording.finish(
    hasCrashed ? { kind: 'crashed', error: errors.trim() } : { kind: 'finished' },
  );
}

function excessOf(
  usage: Usage | undefined,
  seconds: number,
  wallSeconds: number,
): Ending['kind'] | undefined {
  if (usage && usage.processes > MOST_PROCESSES) return 'processes';
  if (usage && usage.bytes > MOST_BYTES) return 'memory';
  const isLate =
    (usage?.seconds ?? 0) > seconds || wallSeconds > 3 * seconds + WALL_SECONDS_TO_SPARE;
  return isLate ? 'endless' : undefined;
}

/** In milliseconds: after this much silence, a program that has no answer coming is stopped. */
const LONGEST_PAUSE = 1500;

/** How many milliseconds of silence mean that a program has asked a question. */
function patienceAfter(output: string): number {
  if (CAN_SEE_PROCESSES) return looksLikeQuestion(output) ? 6 : 120;
  return looksLikeQuestion(output) ? 60 : 1000;
}

function looksLikeQuestion(output: string): boolean {
  return /([^\n]|[?:>\])] *\n)$/.test(output.slice(-200));
}
