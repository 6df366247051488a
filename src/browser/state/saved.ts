import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { protectRecord, readRecord, writeRecord } from './records.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.literal(1) }));

export const hasUnreadableSave = signal(false);

export function formatSave(value: object): string {
  return JSON.stringify({ version: 1, ...value });
}

export function parseSave<Value>(
  text: string | undefined,
  schema: Schema<Value>,
): Value | undefined {
  const json = v.safeParse(Versioned, text);
  const value = json.success ? v.safeParse(schema, json.output) : undefined;
  return value?.success ? value.output : undefined;
}

/** One record as a checked value. A component that reads it is drawn again when it changes. */
export class Saved<Value extends object | undefined> {
  readonly #key: string;
  readonly #value: ReadonlySignal<Value>;

  constructor(key: string, schema: Schema<Value>, initial: () => Value) {
    this.#key = key;
    this.#value = computed(() => {
      const text = readRecord(key);
      const value = parseSave(text, schema);
      if (text !== undefined && !value) {
        protectRecord(key);
        // This may be met while the page is being drawn.
        queueMicrotask(() => (hasUnreadableSave.value = true));
      }
      return value ?? initial();
    });
  }

  get value(): Value {
    return this.#value.value;
  }

  /** A change that gives nothing removes the record. */
  update(change: (value: Value) => Value | undefined): void {
    const value = change(this.#value.peek());
    writeRecord(this.#key, value && formatSave(value));
  }
}
