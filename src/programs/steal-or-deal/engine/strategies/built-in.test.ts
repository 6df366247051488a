import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { letterOf, moveOf } from '../game.ts';
import { best, match, play, strategies, tournament } from '../index.ts';
import { STRATEGIES } from './built-in.ts';
import { Player } from './strategy.ts';

const read = (name) => JSON.parse(readFileSync(`e2e/cases/steal-or-deal/${name}.json`, 'utf8'));

test('there are 38, each with an id of its own, a rule and a source', () => {
  const listed = strategies().strategies.filter(({ name, rule, source }) => name && rule && source);
  expect(new Set(listed.map(({ id }) => id)).size).toBe(38);
});

test("every score and total is Axelrod's", () => {
  const { strategies, rounds, payoffs, scores, totals } = read('tournament');
  const result = tournament({ strategies, rounds, payoffs, seed: 1 });
  expect(result.scores).toEqual(scores);
  expect(strategies.map((id) => result.ranking.find((row) => row.id === id).total)).toEqual(totals);
});

test.each(read('noisy-histories').matches)(
  'under noise, $player means what Axelrod means',
  (row) => {
    let player = new Player(
      STRATEGIES.find(({ id }) => id === row.player),
      row.own.length,
    );
    const intended = Array.from(row.own, (own, round) => {
      const move = letterOf(player.choose());
      player = player.after(moveOf(own), moveOf(row.other[round]));
      return move;
    });
    expect(intended.join('')).toBe(row.intended);
  },
);

test.each([
  ['random', { dd: 1 / 2, ds: 1 / 2, sd: 1 / 2, ss: 1 / 2 }],
  ['generous-tit-for-tat', { dd: 1, ds: 1 / 3, sd: 1, ss: 1 / 3 }],
  ['joss', { dd: 9 / 10, ds: 0, sd: 9 / 10, ss: 0 }],
  ['extortioner', { dd: 8 / 9, ds: 1 / 2, sd: 1 / 3, ss: 0 }],
])('%s deals as often as its rule says, after each kind of round', (id, chances) => {
  const [own, other] = match({ players: [id, 'random'], rounds: 40_000, seed: 5 }).moves;
  const next = { dd: [], ds: [], sd: [], ss: [] };
  for (let at = 1; at < own.length; at++) next[own[at - 1] + other[at - 1]].push(own[at]);
  for (const [last, chance] of Object.entries(chances)) {
    const rate = next[last].filter((move) => move === 'd').length / next[last].length;
    const error = Math.sqrt((chance * (1 - chance)) / next[last].length);
    expect(Math.abs(rate - chance)).toBeLessThanOrEqual(3.5 * error);
  }
});

test.each(Object.entries(read('best')))('the best against %s is %i', (opponent, total) => {
  expect(best({ opponent }).total).toBe(total);
});

test.each(STRATEGIES.filter(({ usesChance }) => !usesChance))(
  'the best moves against $id win the best total',
  ({ id }) => {
    const { moves, total } = best({ opponent: id });
    expect(play({ opponent: id, moves: Array.from(moves, moveOf), seed: 1 }).totals.player).toBe(
      total,
    );
  },
);
