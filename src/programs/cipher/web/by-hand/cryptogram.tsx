import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ARROW_KEYS } from '../../../../browser/controls/arrow-keys.ts';
import { isLetter, type Guesses } from '../../engine/by-hand/guesses.ts';

interface Props {
  text: string;
  guesses: Guesses;
  /** The secret letters that share their guess with another. */
  clashing: string[];
  /** The place in the text of the letter that is picked. */
  cursor: number;
  onMove: (place: number) => void;
  /** An empty guess rubs the old one out. */
  onGuess: (plain: string) => void;
}

/** The secret with a box over each letter. It is one stop for the Tab key, and arrows move within it. */
export function Cryptogram(props: Props): JSX.Element {
  const { text, guesses, clashing, cursor, onMove, onGuess } = props;
  const picked = text[cursor]?.toLowerCase();
  const board = useRef<HTMLDivElement>(null);
  const cells = (): HTMLElement[] => Array.from(board.current!.querySelectorAll('button'));
  const current = (): HTMLElement => board.current!.querySelector('[tabindex="0"]')!;

  useLayoutEffect(() => {
    const [box, cell] = [board.current!, current()];
    if (box.contains(document.activeElement)) cell.focus({ preventScroll: true });
    // Only the box scrolls. The page stays with whatever moved the cursor.
    const lowest = cell.offsetTop + cell.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), cell.offsetTop);
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const target = cellAfterKey(key, cells(), current());
    if (target) onMove(Number(target.dataset.place));
    else if (isLetter(key)) onGuess(key.toLowerCase());
    else if (key === 'Backspace' || key === 'Delete') onGuess('');
    else return;
    event.preventDefault();
  }

  function cell(character: string, place: number): JSX.Element {
    if (!isLetter(character)) {
      return (
        <span key={place} class="sign">
          {character}
        </span>
      );
    }
    const letter = character.toLowerCase();
    const guess = guesses.get(letter);
    const marks = [guess?.isHint && 'hint', clashing.includes(letter) && 'shared'].filter(Boolean);
    return (
      <button
        key={place}
        class={[...marks, letter === picked ? 'picked' : ''].join(' ')}
        data-place={place}
        tabIndex={place === cursor ? 0 : -1}
        aria-label={[`${letter.toUpperCase()}: ${guess?.plain ?? 'no guess'}`, ...marks].join(', ')}
        onClick={() => onMove(place)}
      >
        <b>{guess?.plain}</b>
        <small>{letter.toUpperCase()}</small>
      </button>
    );
  }

  return (
    <div
      ref={board}
      class="cryptogram"
      role="group"
      aria-label="Your reading"
      onKeyDown={onKeyDown}
    >
      {Array.from(text.matchAll(/\S+/g), ({ 0: word, index: start }) => (
        <span key={start} class="word">
          {Array.from(word.matchAll(/./gu), ({ 0: character, index }) =>
            cell(character, start + index),
          )}
        </span>
      ))}
    </div>
  );
}

function cellAfterKey(
  key: string,
  cells: HTMLElement[],
  from: HTMLElement,
): HTMLElement | undefined {
  if (key === 'Home' || key === 'End') return cells.at(key === 'Home' ? 0 : -1);
  const arrow = ARROW_KEYS.get(key);
  if (!arrow) return undefined;
  if (arrow.across) return cells[cells.indexOf(from) + arrow.across] ?? from;

  // The browser breaks the lines, so the cell above or below is found by where it lies.
  const beyond = cells.filter(
    ({ offsetTop }) => Math.sign(offsetTop - from.offsetTop) === arrow.down,
  );
  const top = beyond.at(arrow.down > 0 ? 0 : -1)?.offsetTop;
  const distance = (cell: HTMLElement): number => Math.abs(cell.offsetLeft - from.offsetLeft);
  const line = beyond.filter(({ offsetTop }) => offsetTop === top);
  return line.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}
