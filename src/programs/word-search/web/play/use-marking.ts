import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARROW_KEYS } from '../../../../browser/controls/arrow-keys.ts';

import { straighten } from '../../engine/play.ts';
import type { Position, Puzzle, Span } from '../../engine/match.ts';
import { cellId } from '../grid-view.tsx';

interface Marking {
  cursor: Position;
  /** What is being marked, once one end is chosen. */
  span?: Span;
  attributes: JSX.IntrinsicElements['div'];
}

const same = (a: Position, b: Position): boolean => a.row === b.row && a.column === b.column;
const within = (count: number, place: number): number => Math.min(Math.max(place, 1), count);

/** Lets a player mark a run of cells by dragging, by tapping its two ends, or by keyboard. */
export function useMarking(puzzle: Puzzle, onMark: (span: Span) => void): Marking {
  const { cells: grid, rightToLeft } = puzzle;
  const [cursor, setCursor] = useState({ row: 1, column: 1 });
  const [anchor, setAnchor] = useState<Position>();
  /** Where the finger or the mouse button went down, until it comes up. */
  const [pressed, setPressed] = useState<Position>();

  const clamp = (row: number, column: number): Position => ({
    row: within(grid.length, row),
    column: within(grid[0]!.length, column),
  });

  // The box is measured afresh each time, since scrolling and zooming move it.
  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Position {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cell = box.width / grid[0]!.length;
    const along = rightToLeft ? box.right - clientX : clientX - box.left;
    return clamp(Math.ceil((clientY - box.top) / cell), Math.ceil(along / cell));
  }

  function chooseEnd(cell: Position): void {
    setAnchor(anchor ? undefined : cell);
    if (anchor && !same(anchor, cell)) onMark({ start: anchor, end: cell });
  }

  const attributes: Marking['attributes'] = {
    role: 'grid',
    tabIndex: 0,
    'aria-activedescendant': cellId(cursor),
    onPointerDown(event) {
      // A second finger means a pinch.
      if (!event.isPrimary || event.button !== 0) {
        setPressed(undefined);
        return;
      }
      event.currentTarget.setPointerCapture(event.pointerId);
      setPressed(cellUnder(event));
      setCursor(cellUnder(event));
    },
    onPointerMove(event) {
      if ((pressed ?? anchor) && !same(cursor, cellUnder(event))) setCursor(cellUnder(event));
    },
    onPointerUp(event) {
      if (!pressed) return;
      setPressed(undefined);
      if (same(pressed, cellUnder(event))) {
        chooseEnd(pressed);
        return;
      }
      setAnchor(undefined);
      onMark(straighten(grid, pressed, cellUnder(event)));
    },
    onPointerCancel: () => setPressed(undefined),
    onKeyDown(event) {
      const step = ARROW_KEYS.get(event.key);
      const towardsRight = rightToLeft ? -1 : 1;
      if (step)
        setCursor(clamp(cursor.row + step.down, cursor.column + towardsRight * step.across));
      else if (event.key === 'Enter' || event.key === ' ') chooseEnd(cursor);
      else if (event.key === 'Escape') setAnchor(undefined);
      else return;
      event.preventDefault();
    },
  };

  const start = pressed && !same(pressed, cursor) ? pressed : (anchor ?? pressed);
  return { cursor, span: start && straighten(grid, start, cursor), attributes };
}
