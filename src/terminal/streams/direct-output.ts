import { writeSync } from 'node:fs';

/** Half of what a pipe holds, so that its reader works while we write. Larger writes are slower. */
export const WRITE_BYTES = 32_768;

let isBlocking = false;

/** Writes to a file or a pipe and waits for a slow reader, so the bytes can be reused at once. */
export function writeDirectly(bytes: Uint8Array): void {
  if (!isBlocking) makeBlocking();
  try {
    for (let at = 0; at < bytes.length;)
      at += writeSync(1, bytes, at, Math.min(WRITE_BYTES, bytes.length - at));
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

/** Node makes a pipe non-blocking, and offers no public way back. */
function makeBlocking(): void {
  const { _handle: pipe } = process.stdout as {
    _handle?: { setBlocking?: (blocking: boolean) => void };
  };
  pipe?.setBlocking?.(true);
  isBlocking = true;
}
