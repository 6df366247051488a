/** A mark book in the browser's own storage. Each student has records of their own, so two tabs can work at once. */
import { batch, computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { SavedDocument } from '../../../../browser/state/document.ts';
import type { Saved } from '../../../../browser/state/saved.ts';
import {
  Marked,
  NO_REVIEW,
  Review,
  Scheme,
  inOrderOfName,
  type MarkBook,
  type Row,
} from '../../../markbook/book.ts';
import { HandedIn } from '../../../markbook/handed-in.ts';

/** Earlier releases kept no scheme. */
const Heading = v.partial(v.object({ scheme: Scheme, main: v.string() }));
const STUDENTS = 'students/';

export class BookInRecords {
  readonly #document: SavedDocument<object>;
  readonly #byName = new Map<string, ReadonlySignal<Row | undefined>>();

  readonly rows = computed(() =>
    inOrderOfName(
      this.#document
        .partsUnder(STUDENTS)
        .flatMap((part) => this.#row(part.slice(STUDENTS.length)) ?? []),
    ),
  );

  constructor(document: SavedDocument<object>) {
    this.#document = document;
  }

  get heading(): Saved<v.InferOutput<typeof Heading>> {
    return this.#document.part('scheme', Heading, () => ({}));
  }

  /** Writes only what differs. Without a book, all goes. */
  write({ rows = [], scheme, main }: Partial<MarkBook>): void {
    const [before, after] = [this.rows.peek(), rows].map(
      (all) => new Map(all.map((row) => [row.work.name, row])),
    );
    batch(() => {
      this.heading.update(() => scheme && { scheme, main });
      for (const name of new Set([...before!.keys(), ...after!.keys()])) {
        const [was, now] = [before!.get(name), after!.get(name)];
        if (was === now) continue;
        if (was)
          this.#marked(was.work).update((marked) =>
            was.work.checksum === now?.work.checksum ? marked : undefined,
          );
        if (now) this.#marked(now.work).update(() => now.marked);
        if (was?.work !== now?.work) this.#work(name).update(() => now?.work);
        if (was?.review !== now?.review) this.#review(name).update(() => now?.review);
      }
    });
  }

  #row(name: string): Row | undefined {
    const read = (): Row | undefined => {
      const work = this.#work(name).value;
      return work && { work, marked: this.#marked(work).value, review: this.#review(name).value };
    };
    if (!this.#byName.has(name)) this.#byName.set(name, computed(read));
    return this.#byName.get(name)!.value;
  }

  #work(name: string): Saved<HandedIn | undefined> {
    return this.#document.part(STUDENTS + name, v.optional(HandedIn), () => undefined);
  }

  /** Under the program's checksum, so that no verdict can be taken for another program's. */
  #marked({ name, checksum }: HandedIn): Saved<Marked | undefined> {
    return this.#document.part(`verdicts/${name}/${checksum}`, v.optional(Marked), () => undefined);
  }

  #review(name: string): Saved<Review> {
    return this.#document.part(`reviews/${name}`, Review, () => NO_REVIEW);
  }
}
