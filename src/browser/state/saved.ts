import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { storedText, type StoredText } from './storage.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.literal(1) }));

export function formatSave(value: object): string {
  return JSON.stringify({ version: 1, ...value });
}

export function parseSave<Value>(text: string, schema: Schema<Value>): Value | undefined {
  const json = v.safeParse(Versioned, text);
  const value = json.success ? v.safeParse(schema, json.output) : undefined;
  return value?.success ? value.output : undefined;
}

/** A value that the browser keeps. A component that reads it is drawn again when it changes. */
export class Saved<Value extends object> {
  readonly #text: StoredText;
  readonly #value: ReadonlySignal<Value>;

  constructor(name: string, schema: Schema<Value>, initial: () => Value) {
    const stored = (this.#text = storedText(name));
    this.#value = computed(() => {
      if (stored.value === null) return initial();
      const value = parseSave(stored.value, schema);
      if (!value) stored.markUnreadable();
      return value ?? initial();
    });
  }

  get value(): Value {
    return this.#value.value;
  }

  get exists(): boolean {
    return this.#text.value !== null;
  }

  /** The change is made to the newest value, so it never undoes another browser tab's. */
  update(change: (value: Value) => Value): void {
    this.#text.refresh();
    this.#text.set(formatSave(change(this.#value.peek())));
  }
}
