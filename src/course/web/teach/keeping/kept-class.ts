/**
 * One class, and where its mark book is. Chromium gives every page that is opened from a file the same
 * storage, so there the book needs a home. On a host, the browser's records will do.
 */
import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { SavedDocument } from '../../../../browser/state/document.ts';
import { Documents } from '../../../../browser/state/documents.ts';
import type { Saved } from '../../../../browser/state/saved.ts';
import { mergeBooks } from '../../../markbook/book-file.ts';
import type { MarkBook, Scheme } from '../../../markbook/book.ts';
import { BookAtHome } from './book-at-home.ts';
import { BookInRecords } from './book-in-records.ts';
import { Sealed, type Home } from './home.ts';

const IS_STORAGE_SHARED = location.protocol === 'file:';

/** None of this is confidential. */
const Class = v.partial(
  v.object({
    /** The id of the own assignment that it is for. */
    assignment: v.string(),
    home: v.object({ fileName: v.optional(v.string()) }),
    hidesNames: v.boolean(),
    copiedAt: v.number(),
  }),
);
type Class = v.InferOutput<typeof Class>;

/** A teacher's classes for one page. `scheme` is that of the assignment as it is set now. */
export class Classes extends Documents<Class> {
  readonly program: string;
  readonly scheme: ReadonlySignal<Scheme | undefined>;
  readonly #kept = new WeakMap<object, KeptClass>();

  constructor(program: string, scheme: ReadonlySignal<Scheme | undefined>) {
    super({
      name: `${program}/marks`,
      noun: 'class',
      schema: Class,
      example: () => ({}),
      titleOf: ({ home }) => home?.fileName ?? '',
    });
    this.program = program;
    this.scheme = scheme;
  }

  kept(document = this.shown): KeptClass {
    if (!this.#kept.has(document)) this.#kept.set(document, new KeptClass(document, this.scheme));
    return this.#kept.get(document)!;
  }
}

export class KeptClass {
  readonly document: SavedDocument<Class>;
  /** Nothing until she has opened it, and for a class in the browser's records. */
  readonly atHome = signal<BookAtHome | undefined>(undefined);
  /** While she is being asked for a home: the book that is to go there, and what is to happen then. */
  readonly waitsForHome = signal<{ book: MarkBook; action: () => void } | undefined>(undefined);
  readonly #records: BookInRecords;
  readonly #scheme: ReadonlySignal<Scheme | undefined>;

  /** Nothing while it is shut, or is empty and its assignment has a mistake. */
  readonly book = computed((): MarkBook | undefined => {
    if (this.document.value.home) return this.atHome.value?.book.value;
    const rows = this.#records.rows.value;
    const { scheme = this.#schemeOfEarlierRelease.value, main } = this.#records.heading.value;
    return scheme && { scheme, main, rows };
  });

  readonly #schemeOfEarlierRelease = computed(() => {
    const values = this.#records.rows.value.find(({ marked }) => marked)?.marked?.values;
    const scheme = this.#scheme.value;
    return scheme && values ? { ...scheme, values } : scheme;
  });

  constructor(document: SavedDocument<Class>, scheme: ReadonlySignal<Scheme | undefined>) {
    this.document = document;
    this.#records = new BookInRecords(document);
    this.#scheme = scheme;
    // A class that is removed or cleared leaves nothing in memory.
    effect(() => {
      if (document.value.home) return;
      this.atHome.peek()?.close();
      this.atHome.value = undefined;
    });
  }

  get needsHome(): boolean {
    return IS_STORAGE_SHARED && !this.document.value.home;
  }

  get isShut(): boolean {
    return this.document.value.home !== undefined && !this.atHome.value;
  }

  get isEmpty(): boolean {
    return !this.isShut && !this.book.value?.rows.length;
  }

  get sealed(): Saved<v.InferOutput<typeof Sealed>> {
    return this.document.part('sealed', Sealed, () => undefined);
  }

  note(changes: Class): void {
    this.document.update((value) => ({ ...value, ...changes }));
  }

  /** Does it at once, or else when she has chosen a home. */
  whenSafe(action: () => void, book = this.book.peek()): void {
    if (this.needsHome) this.waitsForHome.value = book && { book, action };
    else action();
  }

  update(change: (book: MarkBook) => MarkBook): void {
    this.whenSafe(() => {
      const book = this.book.peek();
      if (book) this.#set(change(book));
    });
  }

  /** For a change that destroys work, or touches many. */
  undoable(message: string, change: (book: MarkBook) => MarkBook): void {
    this.update((before) => {
      const after = change(before);
      this.document.offerUndo(message, () =>
        this.update((current) => mergeBooks(after, before, current)),
      );
      return after;
    });
  }

  /** Takes a whole book, as from a file. */
  fill(book: MarkBook): void {
    this.#set(book);
  }

  /** The records go only once the book has been read back from its home. */
  async moveTo(home: Home, book: MarkBook): Promise<void> {
    await home.write(book);
    await this.open(home);
    this.#records.write({});
  }

  async open(home: Home): Promise<void> {
    const opened = await BookAtHome.open(home);
    this.atHome.peek()?.close();
    batch(() => {
      this.document.store({ ...this.document.value, home: { fileName: home.fileName } });
      this.atHome.value = opened;
    });
  }

  #set(book: MarkBook): void {
    const atHome = this.atHome.peek();
    batch(() => {
      if (atHome) atHome.set(book);
      else this.#records.write(book);
      this.document.touch();
    });
  }
}
