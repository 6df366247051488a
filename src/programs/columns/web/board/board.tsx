import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { targetColumn } from '../../engine/dealer.ts';
import { formatField } from '../../engine/format-field.ts';
import { isLanded, type Field } from '../../engine/field.ts';
import { hasArcadeTiming, levelOf } from '../../engine/game.ts';
import { fallTime } from '../../engine/pace.ts';
import type { RealTimeGame } from '../../live/real-time-game.ts';
import { Motion } from './motion.ts';
import { Painter } from './painter.ts';

interface Props {
  live?: RealTimeGame;
  /** What shows before any game. */
  idle: Field;
}

/** The field as a picture that is painted once a frame, and as text for those who cannot see it. */
export function Board({ live, idle }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const painter = new Painter(canvas.current!);
    const motion = new Motion();
    let frame = requestAnimationFrame(function paint(now) {
      const game = live?.game;
      const target = game && game.ending !== 'won' ? targetColumn(game.setup) : undefined;
      motion.advance(game?.field ?? idle, now, live ? shareFallen(live) : 0);
      painter.paint(game?.field ?? idle, motion, { hint: live?.hintedPlace, target });
      frame = requestAnimationFrame(paint);
    });
    return () => {
      cancelAnimationFrame(frame);
      painter.close();
    };
  }, [live, idle]);

  return (
    <>
      <canvas ref={canvas} aria-hidden="true" />
      <pre class="visually-hidden" data-testid="field">
        {formatField(live?.game.field ?? idle)}
      </pre>
    </>
  );
}

/** Classic steps down a row at a time. In the other modes a faller sinks steadily between ticks. */
function shareFallen({ game, now }: RealTimeGame): number {
  if (!hasArcadeTiming(game) || isLanded(game.field)) return 0;
  return Math.min(Math.max(1 - (game.nextTickAt - now) / fallTime(levelOf(game)), 0), 1);
}
