import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ring } from '../../engine/alphabet.ts';
import { wrap } from '../../engine/shift.ts';
import { showSpace } from '../message.tsx';

const KEYS = new Map([
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['PageUp', 10],
  ['PageDown', -10],
]);

interface Props {
  ring: Ring;
  offset: number;
  /** The place of the character that was typed last. It and its secret one are ringed. */
  latest?: number;
  disabled: boolean;
  onChange: (offset: number) => void;
}

/** Plain characters outside, and their secret ones inside. The inner disc turns. */
export function Wheel({ ring, offset, latest, disabled, onChange }: Props): JSX.Element {
  const step = 360 / ring.length;
  const grip = useRef<{ angle: number; offset: number }>(undefined);
  function turnTo(to: number): void {
    const turned = wrap(BigInt(Math.round(to)), ring.length);
    if (!disabled && turned !== offset) onChange(turned);
  }

  // The angle is kept unwrapped, so that from the last offset to 0 the disc moves one step.
  const shown = useRef(0);
  shown.current = -offset * step + 360 * Math.round((shown.current + offset * step) / 360);

  function angleOf({ currentTarget, clientX, clientY }: PointerEvent): number {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    return (Math.atan2(clientY - y - height / 2, clientX - x - width / 2) * 180) / Math.PI;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by =
      event.key === 'Home' ? -offset : event.key === 'End' ? -offset - 1 : KEYS.get(event.key);
    if (by === undefined) return;
    event.preventDefault();
    turnTo(offset + by);
  }

  const markWidth = ring.length > 30 ? 9 : 21;
  const disc = (radius: number, fill: string, turn: number): JSX.Element => (
    <>
      <circle r={radius} fill={fill} />
      {latest !== undefined && (
        <rect
          class="latest-mark"
          x={-markWidth / 2}
          y={1.5 - radius}
          width={markWidth}
          height="22"
          rx="4"
          transform={`rotate(${(latest + turn) * step})`}
        />
      )}
      {ring.map((character, place) => (
        <text key={place} y={17 - radius} transform={`rotate(${place * step})`}>
          {showSpace(character)}
        </text>
      ))}
      {/* The seam, where the last character wraps round to the first. */}
      <path
        d={`M0 ${-radius}v26`}
        transform={`rotate(${-step / 2})`}
        stroke="var(--ruby)"
        stroke-width="1.5"
      />
    </>
  );
  const pair = (place: number): string =>
    `${showSpace(ring[place]!)} → ${showSpace(ring[(place + offset) % ring.length]!)}`;

  return (
    <div
      class="wheel"
      role="slider"
      tabIndex={0}
      aria-label="Cipher wheel"
      aria-valuemin={0}
      aria-valuemax={ring.length - 1}
      aria-valuenow={offset}
      aria-disabled={disabled}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { angle: angleOf(event), offset };
      }}
      onPointerMove={(event) =>
        grip.current && turnTo(grip.current.offset - (angleOf(event) - grip.current.angle) / step)
      }
      onLostPointerCapture={() => (grip.current = undefined)}
    >
      <svg viewBox="-160 -160 320 320" font-size={ring.length > 30 ? 10 : 17} aria-hidden="true">
        <circle r="160" fill="var(--felt)" />
        {disc(156, 'var(--on-felt)', 0)}
        <g class="disc" style={`rotate: ${shown.current}deg`}>
          {disc(130, 'var(--brass)', offset)}
        </g>
        <g class="hub">
          <circle r="103" fill="var(--felt)" />
          <text y="-56" font-size="13">
            offset
          </text>
          <text y="-6" class="offset">
            {offset}
          </text>
          <text y="28" font-size="17">
            {pair(ring.indexOf('a'))}
          </text>
          {offset > 0 && (
            <text y="56" font-size="13">
              {pair(ring.length - offset - 1)}, then {pair(ring.length - offset)}
            </text>
          )}
          {offset > 0 && (
            <text y="74" font-size="10">
              the wrap
            </text>
          )}
        </g>
      </svg>
    </div>
  );
}
