import { expect, it } from 'vitest';
import { arrivalsOf, describeArrivals } from './arrivals.ts';

const work = (checksum, id = null, problem) => ({
  name: 'ann',
  ownName: 'ann',
  id,
  checksum,
  problem,
});

it.each([
  ['the same id', work('a', '1'), work('b', '1'), undefined, 'ann', 'replaced'],
  ['another id', work('a', '1'), work('a', '2'), undefined, 'ann (2)', 'added'],
  ['the same files', work('a'), work('a'), undefined, 'ann', 'unchanged'],
  ['only the same name', work('a'), work('b'), undefined, 'ann', 'unsure'],
  ['the teacher’s word that it is hers', work('a'), work('b'), 'same', 'ann', 'replaced'],
  ['the teacher’s word that it is not', work('a'), work('b'), 'others', 'ann (2)', 'added'],
  [
    'a lower number of upload',
    { ...work('a', '1'), attempt: 9 },
    { ...work('b', '1'), attempt: 8 },
    undefined,
    'ann',
    'older',
  ],
  [
    'a Moodle number that was another’s',
    { ...work('a', '1'), ownName: 'Bo Kim', name: 'Bo Kim', layout: 'moodle' },
    { ...work('b', '1'), layout: 'moodle' },
    undefined,
    'ann',
    'added',
  ],
  ['no program', work('a'), work('b', null, 'There is none.'), undefined, 'ann', 'ignored'],
])('places new work with %s', (_, earlier, later, namesakes, name, outcome) => {
  expect(arrivalsOf([later], [earlier], namesakes)).toMatchObject([{ work: { name }, outcome }]);
});

it('says what became of each', () => {
  const arrivals = arrivalsOf([work('b', '1'), work('c', '2')], [work('a', '1')]);
  expect(describeArrivals(arrivals)).toBe(
    'The work of ann replaced their earlier work. The work of ann (2) was added.',
  );
});
