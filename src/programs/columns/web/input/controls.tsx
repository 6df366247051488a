import type { JSX } from 'preact';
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

/** Buttons for a mouse or a finger. They act as they go down, and leave the focus on the board. */
export function MoveButtons({
  repeater,
  disabled,
}: {
  repeater: KeyRepeater;
  disabled: boolean;
}): JSX.Element {
  return (
    <div
      class="pad"
      role="group"
      aria-label="Moves"
      onContextMenu={(event) => event.preventDefault()}
    >
      {CONTROLS.filter(({ icon }) => icon).map(({ move, name, icon }) => (
        <button
          key={move}
          aria-label={name}
          disabled={disabled}
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={() => repeater.press(move)}
          onPointerUp={() => repeater.release(move)}
          onPointerLeave={() => repeater.release(move)}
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
      ))}
    </div>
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
