/** A good place for the faller, chosen from what the player can see: never from fallers to come. */
import { targetColumn } from '../dealer.ts';
import type { Faller, Field } from '../field.ts';
import { play, wait, type Game, type Move } from '../game.ts';
import { tickWithMagic } from '../magic.ts';
import { MODES } from '../modes.ts';
import { evaluateField } from './evaluation.ts';
import type { TimedMove } from '../replay/recorded-game.ts';

/** How quick a hint expects the player to be, in milliseconds. */
const PACE = { reaction: 400, keyPress: 150 };
/** In Flash, what each jewel on top of or beside the flashing one takes off a field's value. */
const COVER_PENALTY = 8;

export interface Hint {
  /** The faller as it should land. */
  place: Faller;
  /** The key presses that take it there in time. */
  moves: TimedMove[];
}

export function hint(game: Game): Hint | undefined {
  const { faller, stacks } = game.field;
  if (!faller || game.ending) return undefined;
  let best: { hint: Hint; value: number } | undefined;
  for (const column of stacks.keys()) {
    for (const turns of [0, 1, 2]) {
      const reached = tryToReach(game, column, turns);
      if (!reached) continue;
      const value = evaluatePlace(game, reached.place);
      if (!best || value > best.value) best = { hint: reached, value };
    }
  }
  return best?.hint;
}

/** Tries the key presses at a person's pace, under the real rules, to see that they get there. */
function tryToReach(start: Game, column: number, turns: number): Hint | undefined {
  const across = column - start.field.faller!.column;
  const moves = [
    ...Array<Move>(Math.abs(across)).fill(across < 0 ? 'left' : 'right'),
    ...Array<Move>(turns).fill('rotate'),
  ].map((move, n) => ({ move, time: start.time + PACE.reaction + n * PACE.keyPress }));

  let game = start;
  for (const { move, time } of moves) {
    game = play(wait(game, time), move);
    if (game.ending || !game.field.faller || game.fallers > start.fallers) return undefined;
  }
  const faller = game.field.faller!;
  if (faller.column !== column) return undefined;
  return { moves, place: { ...faller, height: game.field.stacks[column]!.length } };
}

/** Freezes the faller there, lets the whole chain run, and looks at what is left. */
function evaluatePlace({ field: before, setup }: Game, place: Faller): number {
  const target = targetColumn(setup);
  let field: Field = tickWithMagic({ ...before, faller: place });
  for (; field.marks; field = tickWithMagic(field)) {
    if (target !== undefined && field.marks[target]!.has(0)) return Infinity;
  }
  const entry = MODES[setup.mode].entryColumn;
  if (field.over || (entry !== undefined && field.stacks[entry]!.length >= field.rows))
    return -Infinity;
  const cover = target === undefined ? 0 : field.stacks.slice(target - 1, target + 2).flat().length;
  return evaluateField(field) - COVER_PENALTY * cover;
}

/** All the moves for one faller, ending with a drop. The first marks the game as hinted. */
export function hintedMoves(game: Game): TimedMove[] {
  const { moves = [] } = hint(game) ?? {};
  const drop = (moves.at(-1)?.time ?? game.time + PACE.reaction) + PACE.keyPress;
  const askForHint: TimedMove[] = game.hinted ? [] : [{ time: game.time, move: 'hint' }];
  return [...askForHint, ...moves, { time: drop, move: 'hardDrop' }];
}
