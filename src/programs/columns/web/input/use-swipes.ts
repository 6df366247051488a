import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { COLUMNS } from '../../engine/dealer.ts';
import type { Move } from '../../engine/game.ts';
import { Stroke, type Point } from './stroke.ts';

/** The faller follows a finger cell by cell. A tap rotates it, and a flick down drops it. */
export function useSwipes(
  make: (move: Move) => void,
  isPlaying: boolean,
): JSX.IntrinsicElements['div'] {
  // The first finger on the board is followed until it lifts, and any other is ignored.
  const finger = useRef<{ id: number; stroke: Stroke }>(undefined);
  const strokeOf = ({ pointerId }: PointerEvent): Stroke | undefined =>
    finger.current?.id === pointerId ? finger.current.stroke : undefined;

  function forget(event: PointerEvent): void {
    if (strokeOf(event)) finger.current = undefined;
  }

  return {
    onPointerDown(event) {
      const { currentTarget: board, target, pointerId: id } = event;
      // Capturing a pointer on the overlay would take the click from its buttons.
      if (finger.current || (target as Element).closest('.overlay')) return;
      board.setPointerCapture(id);
      finger.current = { id, stroke: new Stroke(pointOf(event, board)) };
    },
    onPointerMove(event) {
      strokeOf(event)
        ?.moveTo(pointOf(event, event.currentTarget))
        .forEach((move) => make(move));
    },
    onPointerUp(event) {
      strokeOf(event)
        ?.liftAt(pointOf(event, event.currentTarget))
        .forEach((move) => make(move));
      forget(event);
    },
    // Otherwise the browser takes a flick for a fling, and the next tap only stops that.
    onTouchMove(event) {
      if (isPlaying && event.cancelable) event.preventDefault();
    },
    onPointerCancel: forget,
    onLostPointerCapture: forget,
  };
}

function pointOf({ clientX, clientY, timeStamp }: PointerEvent, board: Element): Point {
  // On a phone on its side, the board is wider than its canvas.
  const cell = board.querySelector('canvas')!.clientWidth / COLUMNS;
  return { x: clientX / cell, y: clientY / cell, time: timeStamp };
}
