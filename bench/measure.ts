import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const PARLOUR = [process.execPath, join(import.meta.dirname, '../dist/command/parlour.cjs')];

export const PAGE = new URL('../dist/page/index.html', import.meta.url).href;

/** Debian's own, which is the one that sees `python3-numpy`. */
export const PYTHON = '/usr/bin/python3';

/** Extra certificates would add the same long wait to every start of Node, and flatter a ratio. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C' };

export interface Job {
  command: string[];
  input?: string;
  /** Whether the output is right. A wrong answer has no time worth reporting. */
  check: (output: string) => boolean;
}

export interface Row {
  job: string;
  ours: string;
  peer?: string;
  ratio?: string;
  memory?: string;
}

function execute({ command, input, check }: Job): { milliseconds: number; stderr: string } {
  const [program = '', ...args] = command;
  const started = performance.now();
  const run = spawnSync(program, args, { input, env: ENVIRONMENT, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - started;
  if (run.error)
    throw new Error(`${program} did not run. docs/benchmarks.md lists what is needed.`);
  if (run.status !== 0 || !check(run.stdout.toString())) {
    throw new Error(`Wrong answer from ${command.join(' ')}\n${run.stderr.toString()}`);
  }
  return { milliseconds, stderr: run.stderr.toString() };
}

export function timed<Result>(work: () => Result): { result: Result; milliseconds: number } {
  const started = performance.now();
  return { result: work(), milliseconds: performance.now() - started };
}

/** A file for a benchmark, which is removed when the run ends. */
export function scratchFile(name: string, contents: string | Uint8Array = ''): string {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

/** The median time of each job. They take turns, so a busy moment slows all alike. */
export function race(jobs: Job[], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => jobs.map((job) => execute(job).milliseconds));
  return jobs.map((_, index) =>
    percentile(
      times.map((round) => round[index]!),
      0.5,
    ),
  );
}

/** The peak resident memory, from GNU time. */
export function peakMemory(job: Job): string {
  const { stderr } = execute({ ...job, command: ['time', '-f', '%M', ...job.command] });
  const kibibytes = Number(stderr.trim().split('\n').at(-1));
  return `${Math.round((kibibytes * 1024) / 1e6)} MB`;
}

export function formatTime(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

/** A shell command's output is read by `wc`, which keeps up with any writer, and its count is checked. */
export function counted(
  command: string[],
  unit: '-c' | '-l',
  expected: (count: number) => boolean,
): Job {
  const script = `set -o pipefail; "$@" | wc ${unit}`;
  return {
    command: ['bash', '-c', script, '-', ...command],
    check: (output) => expected(Number(output)),
  };
}

export function compare(job: string, ours: Job, peerName: string, peer: Job, rounds: number): Row {
  return rowOf(job, ours, peerName, race([ours, peer], rounds));
}

/** For a peer that takes so long that it is run only once. */
export function compareWithSlow(job: string, ours: Job, peerName: string, peer: Job): Row {
  return rowOf(job, ours, peerName, [...race([ours], 3), ...race([peer], 1)]);
}

function rowOf(job: string, ours: Job, peerName: string, times: number[]): Row {
  const [ourTime = NaN, peerTime = NaN] = times;
  return {
    job,
    ours: formatTime(ourTime),
    peer: `${peerName}: ${formatTime(peerTime)}`,
    ratio: (ourTime / peerTime).toFixed(ourTime < peerTime / 10 ? 3 : 2),
    memory: peakMemory(ours),
  };
}
