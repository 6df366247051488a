import type { JSX } from 'preact';
import { LETTERS } from '../../engine/ciphers/cipher.ts';

interface Props {
  /** The plain letters that have been guessed already. */
  used: string[];
  onGuess: (plain: string) => void;
}

/**
 * A phone's own keyboard would cover the text. This one also shows which letters are still free.
 * It leaves the focus in the text, where real keys do the same.
 */
export function LetterPad({ used, onGuess }: Props): JSX.Element {
  return (
    <div
      class="letter-pad"
      role="group"
      aria-label="Guesses for the picked letter"
      onMouseDown={(event) => event.preventDefault()}
    >
      {Array.from(LETTERS, (letter) => (
        <button
          key={letter}
          tabIndex={-1}
          class={used.includes(letter) ? 'used' : ''}
          aria-label={used.includes(letter) ? `${letter}, used` : letter}
          onClick={() => onGuess(letter)}
        >
          {letter}
        </button>
      ))}
      <button tabIndex={-1} aria-label="Rub out" onClick={() => onGuess('')}>
        ⌫
      </button>
    </div>
  );
}
