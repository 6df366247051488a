/** Local storage as signals. What it will not take is held in memory, so the page goes on working. */
import { signal, type Signal } from '@preact/signals';
import { beforeChange, type Restorable } from './undo.ts';

const PREFIX = 'parlour/';
const WARNINGS = {
  refused:
    'This browser’s storage is full or blocked, so new work will not outlast a reload. ' +
    'To keep it, use “Save everything” on the home page.',
  unreadable:
    'Something saved here cannot be read, perhaps because it is from a newer Parlour. ' +
    'It is left as it is, so new work in its place will not outlast a reload.',
};

export const storageWarning = signal<string>();
const warned = new Set<string>();

function warnOnce(warning: string): void {
  if (warned.has(warning)) return;
  warned.add(warning);
  // The cause may be met while the page is being drawn.
  queueMicrotask(() => (storageWarning.value = warning));
}

/** The text under one key, or null if there is none. */
export class StoredText implements Restorable<string | null> {
  readonly #key: string;
  readonly #text: Signal<string | null> = signal(null);
  isOnlyInMemory = false;
  #unreadable?: string;

  constructor(name: string) {
    this.#key = PREFIX + name;
    this.refresh();
  }

  get value(): string | null {
    return this.#text.value;
  }

  peek(): string | null {
    return this.#text.peek();
  }

  /** Takes up what another browser tab has saved. */
  refresh(): void {
    if (!this.isOnlyInMemory) this.#text.value = this.#read();
  }

  set(text: string | null): void {
    beforeChange(this);
    const mayWrite = text === null || this.#read() !== this.#unreadable;
    this.isOnlyInMemory = !mayWrite || !this.#write(text);
    this.#text.value = text;
  }

  /** Keeps the present text from being written over. It can still be cleared. */
  markUnreadable(): void {
    this.#unreadable = this.peek()!;
    warnOnce(WARNINGS.unreadable);
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #write(text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      return true;
    } catch {
      warnOnce(WARNINGS.refused);
      return false;
    }
  }
}

const texts = new Map<string, StoredText>();

export function storedText(name: string): StoredText {
  if (!texts.has(name)) texts.set(name, new StoredText(name));
  return texts.get(name)!;
}

/** Every name that holds something, in storage or in memory. */
export function storedNames(): string[] {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) storedText(key.slice(PREFIX.length));
  } catch {
    // With storage blocked, everything is in memory.
  }
  refreshAll();
  return [...texts.keys()].filter((name) => storedText(name).peek() !== null).sort();
}

export function isAllSaved(): boolean {
  return [...texts.values()].every(({ isOnlyInMemory }) => !isOnlyInMemory);
}

function refreshAll(): void {
  for (const text of texts.values()) text.refresh();
}

export function followOtherTabs(): void {
  addEventListener('storage', refreshAll);
  // A tab that the browser had put to sleep has missed those events.
  document.addEventListener('visibilitychange', refreshAll);
}
