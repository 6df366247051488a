import * as v from 'valibot';

const UNREADABLE =
  'What was saved here cannot be read. It is left as it is, so nothing new is saved.';
const REFUSED = 'This browser’s storage is full or blocked, so this will not outlast a reload.';

/** One value kept in the browser. Storage may be blocked, full or hold what we cannot read. */
export class Store<Value> {
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, Value>;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>) {
    this.#key = `parlour/${name}`;
    this.#schema = schema;
  }

  load(): { value?: Value; problem?: string } {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      return text === null ? {} : { value: v.parse(this.#schema, JSON.parse(text)) };
    } catch {
      return { problem: text === null ? REFUSED : UNREADABLE };
    }
  }

  /** Gives a message if the value was not saved. What we cannot read may be a newer Parlour's. */
  save(value: Value): string | undefined {
    const { problem } = this.load();
    if (problem) return problem;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      return undefined;
    } catch {
      return REFUSED;
    }
  }
}
