import { batch, computed } from '@preact/signals';
import * as v from 'valibot';
import { drawSeed } from '../seed.ts';
import { SavedDocument, type Kind } from './document.ts';
import { FIRST_ID, addRecords, readFolder, replaceFolder } from './folders.ts';
import { keysUnder, recordsUnder } from './records.ts';
import { changeRoute, route, type Link, type LinkSettings } from './route.ts';
import { Saved } from './saved.ts';
import { offerUndo } from './undo.ts';

export interface Declaration<Value> extends Kind<Value> {
  /** What a person starts with. */
  example(seed: number): Value;
  /** `soFar` has what the view's earlier documents put in the link. */
  toLink?(value: Value, soFar: LinkSettings): LinkSettings;
  /** Gives nothing if the link does not carry one of these. A damaged link is an InputError. */
  fromLink?(settings: URLSearchParams): Value | undefined;
  /** For a thing that is the same document however it comes. */
  idOf?(value: Value): string;
}

/** Examples are drawn from one saved seed, so that a reload shows the same ones. */
export const exampleSeed = new Saved('example-seed', v.object({ seed: v.number() }), () => ({
  seed: drawSeed(),
}));

/** A person's documents of one kind. Reading and changing go to the one that is shown. */
export class Documents<Value extends object> {
  readonly declared: Declaration<Value>;
  readonly #byId = new Map<string, SavedDocument<Value>>();

  readonly #all = computed(() => {
    const prefix = `documents/${this.declared.name}/`;
    const ids = keysUnder(prefix).map((key) => key.slice(prefix.length).split('/', 1)[0]!);
    return [...new Set(ids)]
      .map((id) => this.#withId(id))
      .filter(({ changedAt }) => changedAt !== undefined)
      .sort((a, b) => b.changedAt! - a.changedAt! || a.id.localeCompare(b.id));
  });

  readonly #shown = computed(() => {
    const named = this.#withId(route.value.documents[this.#nameInAddress] ?? '');
    return named.exists ? named : this.latestOwn;
  });

  constructor(declared: Declaration<Value>) {
    this.declared = declared;
  }

  /** The latest first. */
  get all(): SavedDocument<Value>[] {
    return this.#all.value;
  }

  get first(): SavedDocument<Value> {
    return this.#withId(FIRST_ID);
  }

  get latestOwn(): SavedDocument<Value> {
    return this.all.find(({ isFromLink }) => !isFromLink) ?? this.first;
  }

  get shown(): SavedDocument<Value> {
    return this.#shown.value;
  }

  get value(): Value {
    return this.shown.value;
  }

  /** Whether the address names one that this browser does not have. */
  get isMissing(): boolean {
    const id = route.peek().documents[this.#nameInAddress] ?? FIRST_ID;
    return id !== FIRST_ID && id !== this.shown.id;
  }

  update(change: (value: Value) => Value): void {
    this.shown.update(change);
  }

  undoable(message: string, action: () => void): void {
    this.shown.undoable(message, action);
  }

  show({ id }: { id: string }): void {
    changeRoute({ documents: { ...route.peek().documents, [this.#nameInAddress]: id } });
  }

  /** Starts one of the person's own, and shows it. */
  add(
    value: Value = this.declared.example(drawSeed()),
    id = drawSeed().toString(36),
  ): SavedDocument<Value> {
    const added = this.#withId(id);
    batch(() => {
      const number = Math.max(1, ...this.all.map((each) => each.number)) + 1;
      added.store(value, { number });
      this.show(added);
    });
    return added;
  }

  /** The copy is the person's own, even of what came in a link. */
  copy(original: SavedDocument<Value>): void {
    batch(() => {
      const copy = this.add(original.value);
      const parts = Object.entries(readFolder(original.folder)).filter(
        ([name]) => name !== 'start',
      );
      replaceFolder(copy.folder, { ...Object.fromEntries(parts), ...readFolder(copy.folder) });
      copy.rename(`${original.name} (copy)`);
    });
  }

  remove(gone: SavedDocument<Value>): void {
    const [records, wasShown] = [recordsUnder(gone.folder), gone === this.shown];
    const undo = (): void => {
      addRecords(records);
      if (wasShown) this.show(gone);
    };
    offerUndo({ owner: this.declared.name, message: `“${gone.name}” is removed.`, undo });
    replaceFolder(gone.folder, {});
  }

  /** Shows the document that a link brings: a new one, or the one that it made before. */
  bring(link: Link): void {
    const value = this.declared.fromLink?.(link.settings);
    if (!value) return;
    const brought = this.#withId(this.declared.idOf?.(value) ?? link.id);
    brought.startFrom(value);
    this.show(brought);
  }

  get #nameInAddress(): string {
    return this.declared.name.split('/')[1]!;
  }

  #withId(id: string): SavedDocument<Value> {
    const example = (): Value => this.declared.example(exampleSeed.value.seed);
    if (!this.#byId.has(id)) this.#byId.set(id, new SavedDocument(this.declared, id, example));
    return this.#byId.get(id)!;
  }
}
