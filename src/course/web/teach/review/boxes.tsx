/** The boxes in which a teacher decides and comments. What she types is kept at once. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../markbook/book.ts';
import type { PartMark } from '../../../markbook/marks.ts';
import { comment, commentsOn, decide, keyOfPlace, type Place } from '../../../markbook/review.ts';
import { readPoints } from '../../../settings.ts';
import { EARLIER_COMMENTS, changeRow, type Reviewing } from './reviewing.ts';

interface Props {
  reviewing: Reviewing;
  row: Row;
}

/** Emptying it takes the decision back. So does a text that is no points, which stays in view. */
export function PointsBox({ reviewing, row, part }: Props & { part: PartMark }): JSX.Element {
  const [typed, setTyped] = useState('');
  const decided = part.decided && part.points;
  const text = readPoints(typed, part.outOf) === decided ? typed : String(decided ?? '');
  const isWrong = text.trim() !== '' && decided === undefined;
  function type(now: string): void {
    setTyped(now);
    changeRow(reviewing, row, (each) => decide(each, part.id, readPoints(now, part.outOf)));
  }
  // In a box for numbers, the wheel and the arrow keys would change the points unseen.
  return (
    <span class="points-box">
      <input
        type="text"
        class="points"
        inputMode="decimal"
        autocomplete="off"
        data-part={part.id}
        aria-label={`${reviewing.label(row)}, ${part.id}: points out of ${part.outOf}`}
        aria-invalid={isWrong}
        placeholder={part.passed === null ? '' : part.passed ? String(part.outOf) : '0'}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {isWrong && <small role="alert">0 to {part.outOf}</small>}
    </span>
  );
}

export function CommentBox({
  reviewing,
  row,
  place,
  label,
}: Props & { place: Place; label: string }): JSX.Element {
  const { text = '' } =
    commentsOn(row).find((each) => keyOfPlace(each) === keyOfPlace(place)) ?? {};
  return (
    <input
      type="text"
      class="comment"
      dir="auto"
      list={EARLIER_COMMENTS}
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={text}
      onInput={({ currentTarget: { value } }) =>
        changeRow(reviewing, row, (each) => comment(each, place, value))
      }
    />
  );
}
