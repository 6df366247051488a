import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evolve, match, tournament } from '../index.ts';
import { STRATEGIES } from '../strategies/built-in.ts';
import { ENTRANTS_OF_1980 } from '../strategies/axelrod-1980/entrants.ts';

const IDS = [...STRATEGIES, ...ENTRANTS_OF_1980].map(({ id }) => id);
const closer = {
  version: 1,
  name: 'Closer',
  start: 'a',
  states: { a: { move: 'deal', onDeal: 'a', onSteal: 'a' } },
  stealLast: 2,
};

test('the fast match agrees with the plain one', () => {
  const terms = fc.record({
    strategies: fc.shuffledSubarray([...IDS, 'closer'], { minLength: 2, maxLength: 2 }),
    rounds: fc.integer({ min: 1, max: 300 }),
    noise: fc.constantFrom(0, 0.05, 0.5, 1),
    endChance: fc.constantFrom(0, 0.02),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(terms, (drawn) => {
      const options = { ...drawn, add: [closer], payoffs: '3,-0.5,5,1' };
      const { scores } = tournament(options);
      expect(match({ ...options, players: drawn.strategies.toReversed() }).scores).toEqual([
        scores[1][0],
        scores[0][1],
      ]);
    }),
  );
});

test('they still agree when a strategy has more states than are cached', () => {
  const options = { strategies: ['gradual', 'soft-majority'], rounds: 50_000, noise: 0.1, seed: 3 };
  expect(tournament(options).scores[0][1]).toBe(
    match({ ...options, players: options.strategies }).scores[0],
  );
});

test('noise flips each side as often as it should, and independently', () => {
  const players = ['always-deal', 'always-deal'];
  const [own, other] = match({ players, noise: 0.2, rounds: 100_000, seed: 2 }).moves;
  const share = (holds) => [...own].filter((_, at) => holds(at)).length / own.length;
  expect(share((at) => own[at] === 's')).toBeCloseTo(0.2, 2);
  expect(share((at) => other[at] === 's')).toBeCloseTo(0.2, 2);
  expect(share((at) => own[at] + other[at] === 'ss')).toBeCloseTo(0.04, 2);
});

test('a score is the mean of repetitions that span several chunks', () => {
  const options = { strategies: 'always-deal,random', repetitions: 6001, seed: 1 };
  expect(Math.abs(tournament(options).scores[0][1] - 5000)).toBeLessThan(15);
});

test('self-play counts only when asked for, and the last rounds are stolen', () => {
  const options = { strategies: ['always-deal'], add: [closer], rounds: 10, seed: 1 };
  const totals = (selfPlay) =>
    tournament({ ...options, selfPlay }).ranking.map(({ total }) => total);
  expect([totals(false), totals(true)]).toEqual([
    [600, 400],
    [1000, 900],
  ]);
});

test('a replicator step follows the scores', () => {
  const population = 'always-deal=1,000,always-steal=1,000';
  const options = { population, payoffs: '3,0,5,1', generations: 1, seed: 1 };
  expect(evolve(options).shares[1][0]).toBeCloseTo(1.5 / 4.5, 12);
  expect(evolve({ ...options, mutation: 0.3 }).shares[1][0]).toBeCloseTo(0.7 / 3 + 0.15, 12);
  expect(evolve({ ...options, payoffs: '2,-1,4,0' }).shares).toEqual(evolve(options).shares);
});

test.each(['replicator', 'moran'])('%s raises negative payoffs until the least is 0', (process) => {
  const options = { population: 'always-deal=30,grudger=20,bully=10', process, seed: 1 };
  const sharesAt = (payoffs) => evolve({ ...options, payoffs, generations: 5 }).shares;
  expect(sharesAt('-7,-10,-5,-9')).toEqual(sharesAt('3,0,5,1'));
  // Payoffs above zero are left alone, and a higher floor slows the change.
  expect(sharesAt('13,10,15,11')).not.toEqual(sharesAt('3,0,5,1'));
});

test.each(['replicator', 'moran'])('%s shares stay shares when nobody scores', (process) => {
  const { shares } = evolve({
    strategies: 'always-steal,bully',
    payoffs: '0,0,0,0',
    process,
    seed: 1,
  });
  expect(shares).toHaveLength(101);
  for (const [one, another] of shares) expect(one + another).toBeCloseTo(1, 12);
});

test('with no advantage, one Moran player in four takes over one time in four', () => {
  const options = {
    population: { 'always-deal': 1, grudger: 3 },
    rounds: 1,
    process: 'moran',
    generations: 40,
  };
  const runs = Array.from(
    { length: 1000 },
    (_, seed) => evolve({ ...options, seed }).shares[40][0],
  );
  expect(Math.abs(runs.filter((share) => share === 1).length - 250)).toBeLessThan(45);
});

test.each([
  [{ noise: 1.5 }, /noise must be from 0 to 1/],
  [{ noise: -0.1 }, /noise must be from 0 to 1/],
  [{ payoffs: '3,0,5' }, /four numbers/],
  [{ noise: 0.1, repetitions: 1e9 }, /the limit is 10,000,000,000/],
  [{ strategies: 'tit-for-tot' }, /Did you mean tit-for-tat/],
  [{ strategies: 'bully,Bully' }, /listed twice/],
  [{ strategies: 'toString' }, /no strategy "toString"/],
  [{ population: 'bully=0' }, /at least one player/],
  [{ population: 'bully=1e6', process: 'moran', generations: 1e5 }, /limited to 2,999 generations/],
])('%j is refused', (options, message) => {
  expect(() => evolve({ ...options, seed: 1 })).toThrow(message);
});
