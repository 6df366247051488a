import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatField } from '../engine/drawing.ts';
import type { Field } from '../engine/field.ts';
import { Motion } from './motion.ts';
import { Painter } from './painter.ts';

/** The field as a picture that is painted once a frame, and as text for those who cannot see it. */
export function Board({ field }: { field: Field }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(field);
  latest.current = field;

  useLayoutEffect(() => {
    const painter = new Painter(canvas.current!);
    const motion = new Motion();
    let frame = requestAnimationFrame(function paint(now) {
      motion.advance(latest.current, now);
      painter.paint(latest.current, motion);
      frame = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <>
      <canvas ref={canvas} aria-hidden="true" />
      <pre class="unseen" data-testid="field">
        {formatField(field)}
      </pre>
    </>
  );
}
