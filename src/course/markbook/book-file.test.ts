import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBook, mergeBooks, parseBook } from './book-file.ts';
import { NO_REVIEW, changeRows } from './book.ts';
import { adjust, comment, decide } from './review.ts';

const row = (name) => ({
  work: { name, ownName: name, id: null, late: false, files: [], checksum: '' },
  review: NO_REVIEW,
});
const BOOK = {
  scheme: { name: 'a', title: 'A', values: {}, starters: [], parts: [] },
  rows: [row('ann'), row('bo')],
};

/** Changes to these parts only, so that two writers never meet in one place. */
const changesTo = (...parts) =>
  fc.array(
    fc.tuple(fc.constantFrom('ann', 'bo'), fc.constantFrom(...parts), fc.nat(3), fc.nat(2)),
    { maxLength: 5 },
  );

function changed(book, changes) {
  return changes.reduce((now, [name, part, points, kind]) => {
    const ways = [
      (each) => decide(each, part, points || undefined),
      (each) => comment(each, { part }, 'x'.repeat(points)),
      (each) => adjust(each, points, part),
    ];
    return changeRows(now, [name], ways[kind]);
  }, book);
}

const reviewsIn = ({ rows }) =>
  rows.map(({ review }) => [
    review.decisions,
    ...[review.comments, review.adjustments].map((list) =>
      list.map((each) => JSON.stringify(each, ['part', 'text', 'points', 'reason'])).sort(),
    ),
  ]);

test('two writers lose nothing of each other’s, and Undo takes back only its own', () => {
  fc.assert(
    fc.property(
      changesTo('a', 'b', 'c', 'd'),
      changesTo('a', 'b'),
      changesTo('c', 'd'),
      (earlier, ours, theirs) => {
        const base = changed(BOOK, earlier);
        const [mine, other, both] = [ours, theirs, [...ours, ...theirs]].map((changes) =>
          changed(base, changes),
        );
        expect(reviewsIn(mergeBooks(base, mine, parseBook(formatBook(other).join(''))))).toEqual(
          reviewsIn(both),
        );
        expect(reviewsIn(mergeBooks(mine, base, both))).toEqual(reviewsIn(other));
      },
    ),
  );
});

test('a row that one removes stays if the other has worked on it', () => {
  const worked = changed(BOOK, [['bo', 'a', 1, 0]]);
  expect(mergeBooks(BOOK, { ...BOOK, rows: [] }, worked).rows).toEqual([worked.rows[1]]);
});
