/** A run of games, and what its player sees. The seed and the moves so far fix all of it. */
import { InputError } from '../../../core/errors.ts';
import { formatList, plural } from '../../../core/format.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseSeed, streamSeed } from '../../../core/seed.ts';
import { playGame, wins, type Game } from '../engine/game.ts';
import { parseRules, type Choice, type Rules } from '../engine/rules.ts';
import type { DoorView } from './doors.tsx';

const MOST_DOORS_NAMED = 3;

export interface Turn {
  game: Game;
  choice?: Choice;
}

export interface Show {
  rules: Rules;
  finished: Required<Turn>[];
  /** The next game, for a first pick. */
  next: (firstPick: number) => Game;
}

/** Moves stand in a link as "1stay.3switch". */
export function addMove(moves: string, game: Game, choice: Choice): string {
  return `${moves}${moves && '.'}${game.firstPick + 1}${choice}`;
}

export function openShow(settings: Record<keyof Rules | 'seed' | 'moves', string>): Show {
  const rules = parseRules(settings);
  const seed = parseSeed(settings.seed);
  const gameAt = (index: number, firstPick: number): Game =>
    playGame(rules, seededRandom(streamSeed(seed, index)), firstPick);

  const moves = settings.moves.split('.').filter(Boolean);
  const finished = moves.map((move, index) => {
    const [, door, choice] = /^([1-9]\d*)(stay|switch)$/.exec(move) ?? [];
    if (!door || Number(door) > rules.doors) throw new InputError('This link’s tally is damaged.');
    return { game: gameAt(index, Number(door) - 1), choice: choice as Choice };
  });
  return { rules, finished, next: (firstPick) => gameAt(finished.length, firstPick) };
}

export function doorsSeen(count: number, turn?: Turn): DoorView[] {
  return Array.from({ length: count }, (_, door) => {
    if (!turn) return {};
    const { game, choice } = turn;
    const isOpen = choice !== undefined || game.opened.includes(door);
    const held = choice === 'switch' ? game.switchPick : game.firstPick;
    const isOffer = choice === undefined && game.isOffered && door === game.switchPick;
    return {
      behind: isOpen ? (door === game.car ? 'car' : 'goat') : undefined,
      tag: door === held ? 'Your pick' : isOffer ? 'On offer' : undefined,
    };
  });
}

export function commentOn(turn?: Turn): string {
  if (!turn) return 'One door hides a car. Pick a door.';
  const { game, choice } = turn;
  if (choice === undefined) {
    const goats =
      game.opened.length > MOST_DOORS_NAMED
        ? plural(game.opened.length, 'goat')
        : `a goat behind ${formatList(
            game.opened.map((door) => `door ${door + 1}`),
            'and',
          )}`;
    return `The host shows ${goats}. Stay, or switch to door ${game.switchPick + 1}?`;
  }
  if (game.opened.includes(game.car)) return 'The host opened the car’s door. The game is lost.';
  const deed = choice === 'stay' ? 'You stayed' : 'You switched';
  const prize = wins(game, choice) ? 'won the car!' : 'got a goat.';
  return `${game.isOffered ? deed : 'The host made no offer. You kept your door'} and ${prize}`;
}
