/** Starts Python the slow way once, and from then on hands out fresh copies of it. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { Connection } from './connection.ts';
import { hasPython, unpackPython, type Unpacked } from './unpack.ts';

const UNPACKED = 0.3;
const STARTED = 0.9;
const MOST_SECONDS_TO_START = 120;

const progress = signal(0);
/** From 0 to 1, which it reaches when Python is ready. */
export const pythonProgress: ReadonlySignal<number> = progress;

let loading: Promise<void> | undefined;
let python: Unpacked;
/** Started ahead, so that Run need not wait. */
let spare: Promise<Connection>;

export function loadPython(): Promise<void> {
  if (!hasPython) return Promise.reject(new Error('This copy of Parlour has no Python in it.'));
  return (loading ??= load().catch((cause: unknown) => {
    loading = undefined;
    progress.value = 0;
    throw new Error('Python could not start. Close other tabs, or try a newer browser.', { cause });
  }));
}

/** A worker in which no student's code has ever run. */
export async function freshPython(): Promise<Connection> {
  await loadPython();
  const taken = spare;
  spare = start();
  spare.catch(() => {
    // Whoever takes it will hear of this.
  });
  return taken;
}

async function load(): Promise<void> {
  python = await unpackPython((share) => (progress.value = share * UNPACKED));
  // Python does not say how far it has got, so the bar creeps towards the next mark.
  const creep = setInterval(() => (progress.value += (STARTED - progress.value) / 20), 100);
  try {
    (await startFirst()).close();
    await (spare = start());
  } finally {
    clearInterval(creep);
  }
  progress.value = 1;
}

/** Compiling once for all workers saves Firefox seconds each time, but not every browser allows it. */
async function startFirst(): Promise<Connection> {
  const bytes = python.files.wasm as ArrayBuffer;
  python.files.wasm = await WebAssembly.compile(bytes);
  return start().catch(() => {
    python.files.wasm = bytes;
    return start();
  });
}

async function start(): Promise<Connection> {
  const connection = new Connection(python.scriptUrl);
  const giveUp = (): void => connection.close(new Error('Python took too long to start.'));
  const timer = setTimeout(giveUp, MOST_SECONDS_TO_START * 1000);
  try {
    const { snapshot } = await connection.ask({ start: python.files });
    python.files.snapshot ??= snapshot;
    return connection;
  } finally {
    clearTimeout(timer);
  }
}
