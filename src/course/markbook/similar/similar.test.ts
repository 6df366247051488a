import { readFileSync, readdirSync } from 'node:fs';
import { parser } from '@lezer/python';
import { expect, test } from 'vitest';
import { SimilarWork } from './similar.ts';

const CORPUS = new URL('../../../../e2e/cases/students/monty-hall/', import.meta.url);
const ORIGINAL = `
def mean(marks):
    """The mean."""
    return (sum(marks) / len(marks))  # Never empty.

def best(marks):
    top = marks[0]
    for mark in marks:
        if mark > top:
            top = mark
    return top

print("Mean", mean([1, 2, 3]), best([4, 5]))
`;
const COPY = `
def largest(xs):
\tmax=xs[0]
\tfor x in xs:
\t\tif x>max: max=x
\treturn max
def average(xs): return sum(xs)/len(xs)
print('Mean', average([1,2,3,]), largest([4,5]))
`;

function pairsAmong(programs, starters = []) {
  const similar = new SimilarWork({ starters }, parser);
  for (const [name, text] of Object.entries(programs)) similar.add(name, new Map([['a.py', text]]));
  return similar.closestPairs();
}

test('names, comments, layout and the order of functions do not count', () => {
  expect(pairsAmong({ ann: ORIGINAL, bo: COPY })).toEqual([
    { first: 'ann', second: 'bo', similarity: 1 },
  ]);
});

test('a copy with a line added is still close', () => {
  const others = readdirSync(CORPUS)
    .slice(0, 8)
    .map((name) => [name, readFileSync(new URL(name, CORPUS), 'utf8')]);
  const pairs = pairsAmong({
    ...Object.fromEntries(others),
    ann: ORIGINAL,
    bo: `${COPY}input("Done")`,
  });
  expect(pairs.find(({ first }) => first === 'ann').similarity).toBeGreaterThan(0.7);
});

test('the starter, and what much of the class shares, do not count', () => {
  expect(pairsAmong({ ann: ORIGINAL, bo: ORIGINAL }, [ORIGINAL])).toEqual([]);
  const programs = Array.from({ length: 12 }, (_, n) => [n, `${ORIGINAL}def own(): return ${n}`]);
  expect(pairsAmong(Object.fromEntries(programs))).toEqual([]);
});

test('a class that hands in one program gives at most 50 pairs', () => {
  const programs = Array.from({ length: 300 }, (_, n) => [n, ORIGINAL]);
  expect(pairsAmong(Object.fromEntries(programs))).toHaveLength(50);
});
