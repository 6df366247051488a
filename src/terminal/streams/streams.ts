/** Moves gigabytes with one buffer. Node's streams make a new one for each chunk, at twice the time. */
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { writeDirectly } from './direct-output.ts';
import { safeForOutput } from '../io/output.ts';
import { Progress } from '../io/progress.ts';
import { readChunks } from '../io/reading.ts';

const WAIT_MILLISECONDS = { first: 0.02, longest: 20 };
const READS_BETWEEN_PAUSES = 64;

/** The chunks of a file, none larger than the buffer. Each lasts only until the next is asked for. */
export async function* readInto(path: string, buffer: Uint8Array): AsyncGenerator<Uint8Array> {
  if (path === '-' && isPiped()) {
    yield* readPipe(buffer);
    return;
  }
  const file = openPlainFile(path);
  if (file === undefined) {
    for await (const chunk of readChunks(path)) {
      for (let at = 0; at < chunk.length; at += buffer.length)
        yield chunk.subarray(at, at + buffer.length);
    }
    return;
  }
  const progress = new Progress('Reading');
  const { size } = fstatSync(file);
  for (let done = 0, length; (length = readSync(file, buffer)) > 0; done += length) {
    yield buffer.subarray(0, length);
    await progress.show(done / size);
  }
  await progress.stop();
  // Windows cannot replace a file that is still open, as --out may be about to.
  if (path !== '-') closeSync(file);
}

/** On Windows a pipe cannot be asked whether it has anything without waiting for it. */
function isPiped(): boolean {
  // Opening process.stdin is also what makes a pipe answer at once when it is empty.
  return !process.stdin.isTTY && process.platform !== 'win32' && process.stdin instanceof Socket;
}

/** A read that waited would not hear Ctrl-C, so an empty pipe is asked again, ever more slowly. */
async function* readPipe(buffer: Uint8Array): AsyncGenerator<Uint8Array> {
  const neverSet = new Int32Array(new SharedArrayBuffer(4));
  for (let reads = 1, wait = WAIT_MILLISECONDS.first; ; reads++) {
    const length = readIfReady(buffer);
    if (length === 0) return;
    if (length !== undefined) yield buffer.subarray(0, length);
    else if (wait < 1) Atomics.wait(neverSet, 0, 0, wait);
    else await setTimeout(wait);
    wait = length ? WAIT_MILLISECONDS.first : Math.min(2 * wait, WAIT_MILLISECONDS.longest);
    if (reads % READS_BETWEEN_PAUSES === 0) await setImmediate();
  }
}

function readIfReady(buffer: Uint8Array): number | undefined {
  try {
    return readSync(0, buffer);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
    throw error;
  }
}

export async function writeOut(chunks: AsyncIterable<Uint8Array>): Promise<void> {
  // A Windows console reads direct writes in its own code page, and would garble UTF-8.
  if (process.stdout.isTTY) {
    const decoder = new TextDecoder();
    for await (const chunk of chunks)
      process.stdout.write(safeForOutput(decoder.decode(chunk, { stream: true })));
    return;
  }
  for await (const chunk of chunks) writeDirectly(chunk);
}

/** Any fault is left for `readChunks` to meet and to name. */
function openPlainFile(path: string): number | undefined {
  try {
    if (path === '-') return fstatSync(0).isFile() ? 0 : undefined;
    return statSync(path).isFile() ? openSync(path, 'r') : undefined;
  } catch {
    return undefined;
  }
}
