import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Move } from '../../engine/game.ts';
import type { KeyRepeater } from './key-repeater.ts';

interface Control {
  move: Move;
  name: string;
  key: string;
  keyLabel: string;
  /** An SVG path within a square of 24. Without one, it is not on the pad. */
  icon?: string;
}

const CONTROLS: Control[] = [
  { move: 'left', name: 'Left', key: 'arrowleft', keyLabel: '←', icon: 'M15 5l-7 7 7 7' },
  { move: 'right', name: 'Right', key: 'arrowright', keyLabel: '→', icon: 'M9 5l7 7-7 7' },
  {
    move: 'rotate',
    name: 'Rotate',
    key: ' ',
    keyLabel: 'Space',
    icon: 'M19 12a7 7 0 1 1-2-5M18 3v5h-5',
  },
  { move: 'softDrop', name: 'Down', key: 'arrowdown', keyLabel: '↓', icon: 'M5 9l7 7 7-7' },
  {
    move: 'hardDrop',
    name: 'Drop',
    key: 'arrowup',
    keyLabel: '↑',
    icon: 'M12 3v12m-6-6l6 6 6-6M5 20h14',
  },
  { move: 'hint', name: 'Hint', key: 'h', keyLabel: 'H' },
];

export function moveForKey(key: string): Move | undefined {
  return CONTROLS.find((control) => control.key === key.toLowerCase())?.move;
}

interface PadProps {
  repeater: KeyRepeater;
  disabled: boolean;
}

/** Buttons for a mouse or a finger. They act as they go down. */
export function MoveButtons(props: PadProps): JSX.Element {
  return (
    <div
      class="pad"
      role="group"
      aria-label="Moves"
      onContextMenu={(event) => event.preventDefault()}
    >
      {CONTROLS.filter(({ icon }) => icon).map((control) => (
        <MoveButton key={control.move} control={control} {...props} />
      ))}
    </div>
  );
}

function MoveButton({ control, repeater, disabled }: PadProps & { control: Control }): JSX.Element {
  const { move, name, icon } = control;
  // The id of the pointer that holds the button down. No other can press it or let it go.
  const heldBy = useRef<number>(undefined);
  // A disabled button may never hear that the finger has lifted.
  if (disabled) heldBy.current = undefined;

  function press({ pointerId }: PointerEvent): void {
    if (heldBy.current !== undefined) return;
    heldBy.current = pointerId;
    repeater.press(move);
  }

  function release({ pointerId }: PointerEvent): void {
    if (heldBy.current !== pointerId) return;
    heldBy.current = undefined;
    repeater.release(move);
  }

  return (
    <button
      aria-label={name}
      disabled={disabled}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onClick={(event) => {
        // A click with no count comes from a keyboard or a screen reader.
        if (event.detail > 0) return;
        repeater.press(move);
        repeater.release(move);
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

export function HowToPlay(): JSX.Element {
  return (
    <details class="panel" open>
      <summary>How to play</summary>
      <p>
        Line up three like jewels across, down or on a slant. Chains score more. Keep the pile below
        the brass rail.
      </p>
      <ul class="key-guide">
        {[...CONTROLS, { name: 'Pause', keyLabel: 'P' }, { name: 'Mute', keyLabel: 'M' }].map(
          ({ name, keyLabel }) => (
            <li key={name}>
              {name} <kbd>{keyLabel}</kbd>
            </li>
          ),
        )}
      </ul>
      <p class="aside">
        On the board, swipe to move, tap to rotate and flick down to drop. A gamepad works too.
      </p>
    </details>
  );
}
