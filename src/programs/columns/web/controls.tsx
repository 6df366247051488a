import type { JSX } from 'preact';
import type { Move } from '../engine/game.ts';

interface Control {
  move: Move;
  name: string;
  key: string;
  keyLabel: string;
  /** An SVG path within a square of 24. */
  icon: string;
}

const CONTROLS: Control[] = [
  { move: 'left', name: 'Left', key: 'ArrowLeft', keyLabel: '←', icon: 'M15 5l-7 7 7 7' },
  { move: 'right', name: 'Right', key: 'ArrowRight', keyLabel: '→', icon: 'M9 5l7 7-7 7' },
  {
    move: 'rotate',
    name: 'Rotate',
    key: ' ',
    keyLabel: 'Space',
    icon: 'M19 12a7 7 0 1 1-2-5M18 3v5h-5',
  },
  { move: 'softDrop', name: 'Down', key: 'ArrowDown', keyLabel: '↓', icon: 'M5 9l7 7 7-7' },
  {
    move: 'hardDrop',
    name: 'Drop',
    key: 'ArrowUp',
    keyLabel: '↑',
    icon: 'M12 3v12m-6-6l6 6 6-6M5 20h14',
  },
];

export function moveForKey(key: string): Move | undefined {
  return CONTROLS.find((control) => control.key === key)?.move;
}

/** Buttons for a mouse or a finger. They leave the focus on the board. */
export function Pad(props: { onMove: (move: Move) => void; disabled: boolean }): JSX.Element {
  return (
    <div class="pad" role="group" aria-label="Moves">
      {CONTROLS.map(({ move, name, icon }) => (
        <button
          key={move}
          aria-label={name}
          disabled={props.disabled}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => props.onMove(move)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}

export function KeyGuide(): JSX.Element {
  return (
    <ul class="key-guide">
      {[...CONTROLS, { name: 'Pause', keyLabel: 'P' }].map(({ name, keyLabel }) => (
        <li key={name}>
          {name} <kbd>{keyLabel}</kbd>
        </li>
      ))}
    </ul>
  );
}
