/** A mark book's file. Teach may have it open too, so what another has written since is merged in. */
import { statSync } from 'node:fs';
import { parseFile } from '../../terminal/io/reading.ts';
import { saveFile } from '../../terminal/io/saving.ts';
import { BOOK_MEGABYTES, formatBook, mergeBooks, parseBook } from '../markbook/book-file.ts';
import type { MarkBook } from '../markbook/book.ts';

const OWNER_ONLY = 0o600;

export class BookOnDisk {
  readonly #path: string;
  /** The book as we last read or gave it, and what another had added to the file by then. */
  #ours?: MarkBook;
  #onDisk?: { book: MarkBook; stamp?: string };

  constructor(path: string) {
    this.#path = path;
  }

  async read(): Promise<MarkBook> {
    return (this.#ours = await this.#latest());
  }

  /** Gives the book as it is now in the file. */
  async save(book: MarkBook): Promise<MarkBook> {
    const theirs = this.#ours && this.#stamp() ? await this.#latest() : undefined;
    const merged = theirs && theirs !== this.#ours ? mergeBooks(this.#ours!, book, theirs) : book;
    await saveFile(this.#path, [formatBook(merged).join('')], OWNER_ONLY);
    this.#ours = book;
    this.#onDisk = { book: merged, stamp: this.#stamp() };
    return merged;
  }

  async #latest(): Promise<MarkBook> {
    const stamp = this.#stamp();
    if (!this.#onDisk || this.#onDisk.stamp !== stamp)
      this.#onDisk = { stamp, book: await parseFile(this.#path, BOOK_MEGABYTES, parseBook) };
    return this.#onDisk.book;
  }

  #stamp(): string | undefined {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
  }
}
