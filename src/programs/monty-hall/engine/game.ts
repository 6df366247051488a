import type { Random } from '../../../core/random.ts';

export const CHOICES = ['stay', 'switch'] as const;
export type Choice = (typeof CHOICES)[number];

/** The doors are 0, 1 and 2. */
const DOORS = 3;

/** Plays one game, and tells whether it won the car. */
export function playGame(choice: Choice, random: Random): boolean {
  // Drawing takes most of a game's time, so one draw is cut into three independent parts.
  const draw = random.below(DOORS * DOORS * 2);
  const toss = draw % 2;
  const doors = (draw - toss) / 2;
  const car = doors % DOORS;
  const firstPick = (doors - car) / DOORS;

  const opened = goatToShow(car, firstPick, toss);
  const finalPick = choice === 'stay' ? firstPick : thirdDoor(firstPick, opened);
  return finalPick === car;
}

/** The host has a choice only when the first pick is right, and then he tosses a coin. */
function goatToShow(car: number, firstPick: number, toss: number): number {
  return car === firstPick ? (car + 1 + toss) % DOORS : thirdDoor(car, firstPick);
}

function thirdDoor(one: number, another: number): number {
  return 0 + 1 + 2 - one - another;
}
