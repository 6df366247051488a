/** Moves gigabytes with one buffer. Node's streams make a new one for each chunk, at twice the time. */
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { writeDirectly } from './direct-output.ts';
import { safeForOutput } from './output.ts';
import { Progress } from './progress.ts';
import { readChunks } from './reading.ts';

/** The chunks of a file, none larger than the buffer. Each lasts only until the next is asked for. */
export async function* readInto(path: string, buffer: Uint8Array): AsyncGenerator<Uint8Array> {
  const file = openPlainFile(path);
  if (file === undefined) {
    // A pipe may keep us waiting, and a direct read would not hear Ctrl-C meanwhile.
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
