/**
 * The ten entrants of Axelrod's first tournament that are not among the classic strategies. Their
 * programs are lost, so these follow the readings of Axelrod-Python 4.13.
 */
import { byLastRound } from '../behaviours.ts';
import type { Strategy } from '../strategy.ts';
import { downing } from './downing.ts';
import { graaskamp } from './graaskamp.ts';
import { davis, feld, nydegger, steinRapoport, tullock } from './simple-entrants.ts';
import { tidemanChieruzzi } from './tideman-chieruzzi.ts';

/** The other five. */
export const CLASSICS_OF_1980 = ['tit-for-tat', 'shubik', 'grudger', 'joss', 'random'];

const ENTRANTS: Omit<Strategy, 'source'>[] = [
  {
    id: 'davis',
    name: 'Davis',
    rule: 'Deals for ten rounds. From then on, steals if the other has ever stolen.',
    behaviour: davis,
  },
  {
    id: 'nydegger',
    name: 'Nydegger',
    rule: 'Opens much like tit for tat, and then looks up the last three rounds in a table.',
    behaviour: nydegger,
  },
  {
    id: 'stein-rapoport',
    name: 'Stein and Rapoport',
    rule: 'Deals four times, then tit for tat. Every 15 rounds it tests whether the other looks random, and steals while so. Steals in the last two rounds.',
    stealLast: 2,
    behaviour: steinRapoport,
  },
  {
    id: 'downing',
    name: 'Downing',
    rule: 'Steals twice. Then estimates how the other answers each move, and takes the one that should pay more.',
    behaviour: downing,
  },
  {
    id: 'tideman-chieruzzi',
    name: 'Tideman and Chieruzzi',
    rule: 'Punishes each steal one round longer than the last, but starts afresh now and then when well ahead. Steals in the last two rounds.',
    stealLast: 2,
    behaviour: tidemanChieruzzi,
  },
  {
    id: 'grofman',
    name: 'Grofman',
    rule: 'Deals first, and when the last two moves agreed. Otherwise deals two times in seven.',
    usesChance: true,
    behaviour: byLastRound('deal', ({ own, other }) => (own === other ? 'deal' : 5 / 7)),
  },
  {
    id: 'feld',
    name: 'Feld',
    rule: 'Tit for tat, but ever less likely to deal: after 200 rounds, only half the time.',
    usesChance: true,
    behaviour: feld,
  },
  {
    id: 'tullock',
    name: 'Tullock',
    rule: "Deals for 11 rounds. Then its chance of a deal is the other's share of deals in the last ten, less a tenth.",
    usesChance: true,
    behaviour: tullock,
  },
  {
    id: 'graaskamp',
    name: 'Graaskamp',
    rule: 'Tit for tat for 56 rounds, with a steal in round 51. Then it steals for good from one who looks random, stays with tit for tat against that or its twin, and otherwise steals every 5 to 14 rounds.',
    usesChance: true,
    behaviour: graaskamp,
  },
  {
    id: 'anonymous',
    name: 'Anonymous',
    rule: 'Deals with a chance drawn anew in each round from 0.3 to 0.7, which comes to even odds.',
    usesChance: true,
    behaviour: byLastRound(1 / 2, () => 1 / 2),
  },
];

export const ENTRANTS_OF_1980: readonly Strategy[] = ENTRANTS.map((entrant) => ({
  ...entrant,
  source: 'Axelrod 1980, as Axelrod-Python reads it',
}));
