import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { letterOf, moveOf } from '../../game.ts';
import { match, tournament } from '../../index.ts';
import { parseMatchSettings, termsOf } from '../../tournament/match-settings.ts';
import { Player } from '../strategy.ts';
import { ENTRANTS_OF_1980 } from './entrants.ts';

const { cases } = JSON.parse(readFileSync('e2e/cases/steal-or-deal/axelrod-1980.json', 'utf8'));

test.each(ENTRANTS_OF_1980.filter(({ usesChance }) => !usesChance))(
  "$id makes Axelrod-Python's moves",
  (entrant) => {
    for (const { other, [entrant.id]: expected } of cases) {
      const terms = termsOf(parseMatchSettings({ payoffs: '3,0,5,1', rounds: other.length }));
      let player = new Player(entrant, other.length, terms);
      const moves = Array.from(other, (letter) => {
        const own = player.choose();
        player = player.after(own, moveOf(letter));
        return letterOf(own);
      });
      expect(moves.join('')).toBe(expected);
    }
  },
);

test.each([
  ['feld', 'always-deal', 1 - 199 / 800],
  ['tullock', 'always-deal', (11 + 189 * 0.9) / 200],
  ['tullock', 'always-steal', 11 / 200],
  ['grofman', 'always-deal', 1],
  ['anonymous', 'always-deal', 0.5],
  ['graaskamp', 'graaskamp', 50 / 200],
])('%s deals with %s as often as its rule says', (id, other, rate) => {
  const { dealRates } = tournament({
    strategies: [...new Set([id, other])],
    repetitions: 200,
    seed: 1,
  });
  expect(dealRates[0].at(-1)).toBeCloseTo(rate, 2);
});

test('graaskamp robs a pushover every 5 to 14 rounds', () => {
  const [moves] = match({ players: ['graaskamp', 'always-deal'], rounds: 3000, seed: 1 }).moves;
  const gaps = moves
    .slice(56)
    .split('s')
    .slice(1, -1)
    .map((deals) => deals.length + 1);
  expect([...new Set(gaps)].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
});

test('the field brings its terms, unless others are given', () => {
  const { strategies, scores, ranking } = tournament({ field: 'axelrod-1980', seed: 1 });
  const own = strategies.indexOf('tit-for-tat');
  const total = (result) => result.find(({ id }) => id === 'tit-for-tat').total;
  expect([strategies.length, scores[own][own]]).toEqual([15, 600]);
  expect(total(tournament({ field: 'axelrod-1980', seed: 1, selfPlay: false }).ranking)).toBe(
    total(ranking) - 600,
  );
  expect(tournament({ field: 'all', seed: 1 }).strategies).toHaveLength(38);
});
