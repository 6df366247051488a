/** What Linux knows of a process and of all that it has started. */
import { existsSync, readFileSync, readdirSync } from 'node:fs';

export const CAN_SEE_PROCESSES = existsSync(`/proc/self/task/${process.pid}/children`);

const TICKS_A_SECOND = 100;
const PAGE_BYTES = 4096;

export interface Usage {
  processes: number;
  bytes: number;
  /** Of the processor's time. */
  seconds: number;
  isBusy: boolean;
}

export function usageOf(root: number): Usage {
  const usage = { processes: 0, bytes: 0, seconds: 0, isBusy: false };
  const pids = [String(root)];
  for (const pid of pids) {
    const status = statusAt(`/proc/${pid}`);
    usage.processes++;
    usage.bytes += status.bytes;
    usage.seconds += status.seconds;
    for (const thread of unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      usage.isBusy ||= statusAt(`/proc/${pid}/task/${thread}`).isBusy;
      pids.push(...(read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? []));
    }
  }
  return usage;
}

/** `man proc_pid_stat` lists the fields. These are counted from the one after the name. */
function statusAt(folder: string): Omit<Usage, 'processes'> {
  const fields = read(`${folder}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return {
    isBusy: fields[0] === 'R' || fields[0] === 'D',
    seconds: ticks / TICKS_A_SECOND,
    bytes: Number(fields[21] ?? 0) * PAGE_BYTES,
  };
}

export function killGroup(leader: number): void {
  unlessGone(() => process.kill(process.platform === 'win32' ? leader : -leader, 'SIGKILL'));
}

/** A process can leave its group, but it still has the environment that it was started with. */
export function killAllWith(environmentValue: string, spared?: number): void {
  if (!CAN_SEE_PROCESSES) return;
  for (const pid of readdirSync('/proc').map(Number).filter(Boolean)) {
    if (pid !== spared && read(`/proc/${pid}/environ`).includes(environmentValue))
      unlessGone(() => process.kill(pid, 'SIGKILL'));
  }
}

function read(path: string): string {
  return unlessGone(() => readFileSync(path, 'latin1')) ?? '';
}

function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
