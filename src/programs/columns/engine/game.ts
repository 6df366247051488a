/**
 * A whole game: a field, a score and the time. Time is only a number here, which `wait` moves on,
 * so the same moves at the same times always give the same game.
 */
import { ROWS, coloursOf, entryColumn, startingStacks, targetColumn } from './dealer.ts';
import {
  act,
  awaitsFaller,
  isLanded,
  settle,
  withFaller,
  type Field,
  type FallerJewels,
} from './field.ts';
import { tickWithMagic } from './magic.ts';
import { MODES, type Setup } from './modes.ts';
import { CLASSIC_TICK, JEWELS_PER_LEVEL, PAUSES, fallTime } from './pace.ts';
import { countMarked, pointsFor, timeBonus } from './scoring.ts';

/** Asking for a hint is a move too, so that a replay shows it. */
export type Move = 'left' | 'right' | 'rotate' | 'softDrop' | 'hardDrop' | 'hint';

export type Ending = 'full' | 'time' | 'won';

export interface Game {
  readonly setup: Setup;
  readonly field: Field;
  readonly ending: Ending | null;
  /** How many fallers have entered, jewels have vanished and ticks have passed. */
  readonly fallers: number;
  readonly jewels: number;
  readonly ticks: number;
  readonly score: number;
  /** How many times jewels have vanished since the last faller entered. */
  readonly chain: number;
  readonly hinted: boolean;
  /** Milliseconds since the start: now, and when the next tick comes. */
  readonly time: number;
  readonly nextTickAt: number;
  /** Where the faller last landed. It gets one pause at each height, so it cannot stall for ever. */
  readonly lastLandedHeight: number;
}

export function newGame(setup: Setup): Game {
  const field = settle(ROWS, startingStacks(setup));
  const counts = { fallers: 0, jewels: 0, ticks: 0, score: 0, chain: 0, time: 0, nextTickAt: 0 };
  return schedule(
    dealFaller({ setup, field, ending: null, hinted: false, lastLandedHeight: ROWS, ...counts }),
  );
}

/** Lets time pass up to a moment, with every tick that falls due. */
export function wait(game: Game, until: number): Game {
  const limit = MODES[game.setup.mode].timeLimit ?? Infinity;
  const time = Math.min(until, limit);
  while (!game.ending && game.nextTickAt <= time) game = tick(game, game.nextTickAt);
  if (game.ending || game.time === time) return game;
  return changed(game, { time, ending: time === limit ? 'time' : null });
}

export function play(game: Game, move: Move): Game {
  if (game.ending || !game.field.faller) return game;
  if (move === 'hint') return changed(game, { hinted: true });

  const field = moveFaller(game.field, move);
  if (field === game.field)
    return move === 'hardDrop' && hasArcadeTiming(game) ? tick(game, game.time) : game;
  const moved = changed(game, { field });
  if (!hasArcadeTiming(game)) return moved;
  if (move === 'hardDrop') return tick(moved, game.time);
  return move === 'softDrop' || hasJustLanded(moved) ? schedule(moved) : moved;
}

export function levelOf(game: Game): number {
  return hasArcadeTiming(game) ? game.setup.level + Math.floor(game.jewels / JEWELS_PER_LEVEL) : 0;
}

/** The next faller's jewels, in the modes that show them. */
export function nextJewels({ setup, fallers }: Game): FallerJewels | undefined {
  return MODES[setup.mode].entryColumn === undefined ? undefined : coloursOf(setup, fallers);
}

export function timeLeft({ setup, time }: Game): number | undefined {
  const { timeLimit } = MODES[setup.mode];
  return timeLimit === undefined ? undefined : timeLimit - time;
}

export function hasArcadeTiming({ setup }: Game): boolean {
  return MODES[setup.mode].arcadeTiming;
}

function moveFaller(field: Field, move: Exclude<Move, 'hint'>): Field {
  if (move !== 'softDrop' && move !== 'hardDrop') return act(field, { kind: move });
  if (isLanded(field)) return field;
  if (move === 'softDrop') return act(field, { kind: 'tick' });
  const { column, jewels } = field.faller!;
  return withFaller(field, { column, height: field.stacks[column]!.length, jewels });
}

function tick(before: Game, time: number): Game {
  const game = changed(before, { time, ticks: before.ticks + 1 });
  if (awaitsFaller(game.field)) return schedule(dealFaller(game));
  const scored = game.field.marks ? scoreMarks(game) : game;
  const field = tickWithMagic(game.field);
  return schedule(
    changed(scored, { field, ending: scored.ending ?? (field.over ? 'full' : null) }),
  );
}

function scoreMarks(game: Game): Game {
  const { field, setup } = game;
  const chain = game.chain + 1;
  const target = targetColumn(setup);
  const won = target !== undefined && field.marks![target]!.has(0);
  const points = pointsFor(field, chain, levelOf(game)) + (won ? timeBonus(timeLeft(game)!) : 0);
  const jewels = game.jewels + countMarked(field);
  return changed(game, { chain, jewels, score: game.score + points, ending: won ? 'won' : null });
}

function dealFaller(game: Game): Game {
  const { setup, fallers } = game;
  const column = entryColumn(setup, fallers, game.field);
  const field = act(game.field, { kind: 'enter', column, jewels: coloursOf(setup, fallers) });
  if (field.over) return changed(game, { field, ending: 'full' });
  return changed(game, { field, fallers: fallers + 1, chain: 0, lastLandedHeight: ROWS });
}

function hasJustLanded({ field, lastLandedHeight }: Game): boolean {
  return isLanded(field) && field.faller!.height < lastLandedHeight;
}

/** Sets the time of the next tick. */
function schedule(game: Game): Game {
  const { field, time } = game;
  if (!hasArcadeTiming(game)) return changed(game, { nextTickAt: time + CLASSIC_TICK });
  if (isLanded(field))
    return changed(game, {
      nextTickAt: time + PAUSES.landed,
      lastLandedHeight: field.faller!.height,
    });
  const pause = field.marks ? PAUSES.marked : PAUSES.betweenFallers;
  return changed(game, { nextTickAt: time + (field.faller ? fallTime(levelOf(game)) : pause) });
}

/** The same as `{ ...game, ...changes }`, which makes a long replay twice as slow. */
function changed(game: Game, changes: Partial<Omit<Game, 'setup'>>): Game {
  return {
    setup: game.setup,
    field: changes.field ?? game.field,
    ending: changes.ending ?? game.ending,
    fallers: changes.fallers ?? game.fallers,
    jewels: changes.jewels ?? game.jewels,
    ticks: changes.ticks ?? game.ticks,
    score: changes.score ?? game.score,
    chain: changes.chain ?? game.chain,
    hinted: changes.hinted ?? game.hinted,
    time: changes.time ?? game.time,
    nextTickAt: changes.nextTickAt ?? game.nextTickAt,
    lastLandedHeight: changes.lastLandedHeight ?? game.lastLandedHeight,
  };
}
