/** A mark book in memory that is written home at each change. What another wrote there meanwhile is merged in. */
import { signal, type Signal } from '@preact/signals';
import { mergeBooks } from '../../../markbook/book-file.ts';
import type { MarkBook } from '../../../markbook/book.ts';
import type { Home } from './home.ts';

export class BookAtHome {
  readonly book: Signal<MarkBook>;
  readonly isSaving = signal(false);
  /** Why the last change could not be written. */
  readonly problem = signal<string | undefined>(undefined);
  readonly #home: Home;
  readonly #listening = new AbortController();
  #written: { book: MarkBook; stamp: string };

  static async open(home: Home): Promise<BookAtHome> {
    const stamp = await home.stamp();
    return new BookAtHome(home, await home.read(), stamp);
  }

  private constructor(home: Home, book: MarkBook, stamp: string) {
    this.#home = home;
    this.#written = { book, stamp };
    this.book = signal(book);
    const { signal: closed } = this.#listening;
    // She may have used the command, or another tab, while she was away.
    addEventListener('focus', () => void this.save(), { signal: closed });
    addEventListener('beforeunload', (event) => this.#isBehind && event.preventDefault(), {
      signal: closed,
    });
  }

  set(book: MarkBook): void {
    this.book.value = book;
    void this.save();
  }

  close(): void {
    this.#listening.abort();
  }

  /** Changes that come during one write share the next. */
  async save(): Promise<void> {
    if (this.isSaving.peek()) return;
    this.isSaving.value = true;
    try {
      for (;;) {
        await this.#takeUpOthersChanges();
        const book = this.book.peek();
        if (!this.#isBehind) break;
        this.#written = { book, stamp: await this.#home.write(book) };
      }
      this.problem.value = undefined;
    } catch (error) {
      this.problem.value = (error as Error).message;
    } finally {
      this.isSaving.value = false;
    }
  }

  get #isBehind(): boolean {
    return this.book.peek() !== this.#written.book;
  }

  async #takeUpOthersChanges(): Promise<void> {
    const stamp = await this.#home.stamp();
    if (stamp === this.#written.stamp) return;
    const theirs = await this.#home.read();
    this.book.value = this.#isBehind
      ? mergeBooks(this.#written.book, this.book.peek(), theirs)
      : theirs;
    this.#written = { book: theirs, stamp };
  }
}
