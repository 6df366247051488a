/** A whole game: the field, the fallers that a seed deals, and the score. */
import { streamSeed } from '../../../core/seed.ts';
import { act, awaitsFaller, emptyField, hasRoom, isLanded } from './field.ts';
import type { Field, Trio } from './field.ts';
import { JEWELS, type Jewel } from './jewels.ts';
import { findLines } from './matches.ts';

export const ROWS = 13;
export const COLUMNS = 6;
export const TICK_MILLISECONDS = 1000;
const POINTS_FOR_A_LINE = 30;

const STREAMS = { colours: 0, columns: 1 };

export type Move = 'tick' | 'left' | 'right' | 'rotate' | 'softDrop' | 'hardDrop';

export interface Game {
  readonly seed: number;
  readonly field: Field;
  /** How many fallers have entered. */
  readonly fallers: number;
  readonly score: number;
  /** How many jewels have vanished. */
  readonly jewels: number;
  /** How many times jewels have vanished since the last faller entered. */
  readonly chain: number;
}

export function newGame(seed: number): Game {
  const field = emptyField(ROWS, COLUMNS);
  return dealFaller({ seed, field, fallers: 0, score: 0, jewels: 0, chain: 0 });
}

export function play(game: Game, move: Move): Game {
  const { field } = game;
  if (field.over) return game;
  switch (move) {
    case 'tick':
      if (awaitsFaller(field)) return dealFaller(game);
      return { ...scoreMarks(game), field: act(field, { kind: 'tick' }) };
    case 'softDrop':
      return isFalling(field) ? play(game, 'tick') : game;
    case 'hardDrop':
      return isFalling(field) ? play(play(game, 'tick'), 'hardDrop') : game;
    default:
      return { ...game, field: act(field, { kind: move }) };
  }
}

function isFalling(field: Field): boolean {
  return field.faller !== null && !isLanded(field);
}

function scoreMarks(game: Game): Game {
  const { marks, stacks } = game.field;
  if (!marks) return game;
  const chain = game.chain + 1;
  return {
    ...game,
    chain,
    score: game.score + POINTS_FOR_A_LINE * findLines(stacks).length * chain,
    jewels: marks.reduce((jewels, column) => jewels + column.size, game.jewels),
  };
}

function dealFaller(game: Game): Game {
  const { seed, field, fallers } = game;
  const open = [...field.stacks.keys()].filter((column) => hasRoom(field, column));
  if (open.length === 0) return { ...game, field: { ...field, over: true } };

  const column = draw(open, streamSeed(seed, STREAMS.columns), fallers);
  const entered = act(field, { kind: 'enter', column, jewels: coloursOf(seed, fallers) });
  return { ...game, field: entered, fallers: fallers + 1, chain: 0 };
}

/** The colours depend on the seed and the faller's number alone, never on the play. */
function coloursOf(seed: number, faller: number): Trio {
  const colour = (place: number): Jewel =>
    draw(JEWELS, streamSeed(seed, STREAMS.colours), 3 * faller + place);
  return [colour(0), colour(1), colour(2)];
}

/** A stream's nth draw is a hash of n, so a game has no generator to carry and stays plain data. */
function draw<Item>(items: readonly Item[], stream: number, nth: number): Item {
  return items[streamSeed(stream, nth) % items.length]!;
}
