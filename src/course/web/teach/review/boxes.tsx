/** The boxes in which a teacher decides and comments. What she types is kept at once. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../markbook/book.ts';
import type { PartMark } from '../../../markbook/marks.ts';
import { comment, commentAt, decide, type Place } from '../../../markbook/review.ts';
import { readPoints } from '../../../settings.ts';
import { EARLIER_COMMENTS, changeRow, type Reviewing } from './reviewing.ts';

interface Props {
  reviewing: Reviewing;
  row: Row;
}

/** Emptying it takes the decision back. A text that is no points is refused, and the earlier decision stands. */
export function PointsBox({ reviewing, row, part }: Props & { part: PartMark }): JSX.Element {
  const [typing, setTyping] = useState<{ text: string; earlier?: number }>();
  const decided = part.decided && part.points;
  const isRefused = (text: string): boolean =>
    text.trim() !== '' && readPoints(text, part.outOf) === undefined;
  const text = typing?.text ?? String(decided ?? '');
  const isWrong = isRefused(text);
  function type(now: string): void {
    const { earlier } = typing ?? { earlier: decided };
    setTyping({ text: now, earlier });
    changeRow(reviewing, row, (each) =>
      decide(each, part.id, isRefused(now) ? earlier : readPoints(now, part.outOf)),
    );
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
        onBlur={() => setTyping(undefined)}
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
  return (
    <input
      type="text"
      class="comment"
      dir="auto"
      list={EARLIER_COMMENTS}
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={commentAt(row, place)}
      onInput={({ currentTarget: { value } }) =>
        changeRow(reviewing, row, (each) => comment(each, place, value))
      }
    />
  );
}
