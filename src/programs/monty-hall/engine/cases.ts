/** Every way that three doors can go for a player who picks the first. */
import Fraction from 'fraction.js';
import { wins, type Game } from './game.ts';
import { HOSTS, type Choice, type HostName } from './rules.ts';

export interface Case extends Game {
  readonly chance: Fraction;
}

export function listCases(name: HostName): Case[] {
  const host = HOSTS[name];
  return [0, 1, 2].flatMap((car) => {
    const openable = [1, 2].filter((door) => !host.knows || door !== car);
    const likely = host.isLazy ? openable.slice(0, 1) : openable;
    return likely.map((door) => {
      const isOffered = door !== car && (car === 0 ? host.offersIfRight : host.offersIfWrong);
      const chance = new Fraction(1, 3 * likely.length);
      return {
        car,
        firstPick: 0,
        opened: [door],
        isOffered,
        switchPick: isOffered ? 3 - door : 0,
        chance,
      };
    });
  });
}

export function chanceOf(cases: Case[]): Fraction {
  return cases.reduce((sum, { chance }) => sum.add(chance), new Fraction(0));
}

/** The chance of a win, for one who knows that the game is one of these cases. */
export function chanceOfWinning(cases: Case[], choice: Choice): Fraction {
  return chanceOf(cases.filter((game) => wins(game, choice))).div(chanceOf(cases));
}
