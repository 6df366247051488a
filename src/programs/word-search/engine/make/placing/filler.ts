import { pick, shuffled, type Random } from '../../../../../core/random.ts';
import type { Board } from './board.ts';
import { EMPTY } from './encoded-words.ts';
import { isClean, straysThrough, type Stray } from './accidental-words.ts';

const RANDOM_TRIES = 8;

/** Why a board with all its words placed could not be finished. */
export type Snag = 'no room for the message' | 'the message makes a stray' | 'no clean filler';

/**
 * Writes the message and then filler into the left-over cells. After a snag they are empty again.
 * A `lenient` run lets the message's own letters spell what only the offensive lists object to.
 */
export function fill(board: Board, random: Random, lenient: boolean): Snag | undefined {
  const leftOver = board.leftOver();
  const { message } = board.stock;
  if (leftOver.length < message.length) return 'no room for the message';

  const snag = !writeMessage(board, leftOver.slice(0, message.length), lenient)
    ? 'the message makes a stray'
    : !writeFiller(board, leftOver.slice(message.length), random)
      ? 'no clean filler'
      : undefined;
  if (snag) for (const cell of leftOver) board.letters[cell] = EMPTY;
  return snag;
}

function writeMessage(board: Board, cells: number[], lenient: boolean): boolean {
  cells.forEach((cell, n) => (board.letters[cell] = board.stock.message[n]!));
  const isOwn = ({ first, last, axis, listed }: Stray): boolean =>
    !listed &&
    axis === 0 &&
    cells.includes(first) &&
    cells[cells.indexOf(first) + last - first] === last;
  return cells.every((cell) =>
    straysThrough(board, cell).every((stray) => lenient && isOwn(stray)),
  );
}

function writeFiller(board: Board, cells: number[], random: Random): boolean {
  const { letters, words, telltales } = board.stock;
  const alphabet = [...letters.keys()].slice(1);
  const ofWords = words.flat();
  // Half the filler is drawn from the words, so that they do not stand out as the likely letters.
  const draw = (): number => pick(random.below(2) === 0 ? alphabet : ofWords, random);
  const owed = [...shuffled(telltales, random), ...shuffled(telltales, random)];

  return shuffled(cells, random).every((cell) => {
    const suits = (letter: number): boolean => {
      board.letters[cell] = letter;
      return isClean(board, [cell]);
    };
    if (owed.length > 0 && suits(owed.at(-1)!)) return owed.pop();
    for (let tries = 0; tries < RANDOM_TRIES; tries++) if (suits(draw())) return true;
    return shuffled(alphabet, random).some(suits);
  });
}
