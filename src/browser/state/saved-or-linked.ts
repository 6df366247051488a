import { computed, type ReadonlySignal } from '@preact/signals';
import { exampleSeed } from './example-seed.ts';
import { changeLink, changedLinks, dropFromLink, openLink } from './open-link.ts';
import { Saved, formatSave, parseSave, type Schema } from './saved.ts';

export type LinkSettings = Record<string, string>;

export interface Declaration<Value> {
  /** The name of its save, which starts with its program's. */
  name: string;
  schema: Schema<Value>;
  /** What a person starts with. */
  example: (seed: number) => Value;
  toLink: (value: Value) => LinkSettings;
  /** Gives nothing if the link does not carry this value. A damaged link is an InputError. */
  fromLink: (settings: URLSearchParams, own: Value) => Value | undefined;
  /** For the address bar, if that must show less than Share gives. */
  toAddress?: (value: Value) => LinkSettings;
  /** Whether a value is worth coming back to. Every value is, unless this says otherwise. */
  holdsWork?: (value: Value) => boolean;
}

/** What a view needs of a `SavedOrLinked`, whatever its value's type. */
export type ViewState = Omit<SavedOrLinked<object>, 'own' | 'value' | 'workedOn' | 'update'>;

/** One value of a view: the open link's if that carries it, and otherwise the person's own. */
export class SavedOrLinked<Value extends object> {
  readonly name: string;
  readonly own: Saved<Value>;
  readonly #declared: Declaration<Value>;
  readonly #linked: ReadonlySignal<Value | undefined>;

  constructor(declared: Declaration<Value>) {
    const { name, schema, example } = declared;
    this.name = name;
    this.#declared = declared;
    this.own = new Saved(name, schema, () => example(exampleSeed.value.seed));
    // In two steps, so that a change to another of the link's values leaves this one the same object.
    const text = computed(() => openLink.value?.texts[name]);
    this.#linked = computed(() => (text.value ? parseSave(text.value, schema) : undefined));
  }

  get value(): Value {
    return this.#linked.value ?? this.own.value;
  }

  get isLinked(): boolean {
    return this.#linked.value !== undefined;
  }

  get hasOwnWork(): boolean {
    return this.own.exists && this.#holdsWork(this.own.value);
  }

  /** All that the person has made of it: on links, the latest first, and then their own. */
  get workedOn(): Value[] {
    const onLinks = changedLinks.value.links
      .filter(({ changed }) => changed.includes(this.name))
      .flatMap(({ texts }) => parseSave(texts[this.name] ?? '', this.#declared.schema) ?? []);
    return this.hasOwnWork ? [...onLinks, this.own.value] : onLinks;
  }

  /** Changes whichever is on screen. */
  update(change: (value: Value) => Value): void {
    if (this.isLinked) changeLink(this.name, formatSave(change(this.value)));
    else this.own.update(change);
  }

  showOwn(): void {
    if (this.isLinked) dropFromLink(openLink.value!, [this.name]);
  }

  /** Makes the link's value the person's own, unless it is empty. */
  keepLinked(): void {
    const { value, isLinked } = this;
    if (isLinked && this.#holdsWork(value)) this.own.update(() => value);
    this.showOwn();
  }

  /** The text to show from a link. There is none if it would show just what the person has. */
  readLink(settings: URLSearchParams): string | undefined {
    const { fromLink, toLink } = this.#declared;
    const linked = fromLink(settings, this.own.value);
    const isOwn = (value: Value): boolean =>
      JSON.stringify(toLink(value)) === JSON.stringify(toLink(this.own.value));
    return linked && !isOwn(linked) ? formatSave(linked) : undefined;
  }

  settingsFor(use: 'address' | 'share'): LinkSettings {
    const { toLink, toAddress = toLink } = this.#declared;
    return (use === 'address' ? toAddress : toLink)(this.value);
  }

  textHoldsWork(text: string): boolean {
    const value = parseSave(text, this.#declared.schema);
    return value !== undefined && this.#holdsWork(value);
  }

  #holdsWork(value: Value): boolean {
    return this.#declared.holdsWork?.(value) ?? true;
  }
}
