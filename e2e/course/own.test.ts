/** A teacher's own assignments, from the command. */
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CASES, ROOT, expectError, fileWith, json, parlour, scratch } from '../support/command.ts';
import { STUDENTS, check, failed, folderWith, labelledFailures } from '../support/course.ts';

const EXAMPLES = join(ROOT, 'examples');
const fenced = (words, ...lines) => ['```' + words, ...lines, '```', ''].join('\n');
const own = (blocks, solution, others = {}) =>
  folderWith({
    'assignment.md': `# T\n## A (1 point)\n${blocks}`,
    'solution.py': solution,
    ...others,
  });

/** Each program is under the verdict that it should get, and what its feedback should say. */
function expectVerdicts(folder, programs) {
  const files = Object.fromEntries(programs.map(([, code], place) => [`${100 + place}.py`, code]));
  const { submissions } = json(['mark', folder, folderWith(files)]);
  for (const [place, [verdict, code, words = '']] of programs.entries()) {
    const [part] = submissions[place].parts;
    expect(part.verdict, `${code}\n${part.feedback}`).toBe(verdict);
    expect(part.feedback).toMatch(words);
  }
}

describe('a run', () => {
  test('is compared after each answer, and must end where the solution does', () => {
    const double = 'n = int(input("Number? "))\nprint("Twice:", 2 * n)\n';
    expectVerdicts(own(fenced('run', '400') + fenced('run times=5', '=randint(1, 9)'), double), [
      ['passed', `print("Hi")\n${double}input("Press Enter to exit")`],
      ['passed', `${double}input()`],
      ['passed', `input("What is your name? ")\n${double}`],
      ['passed', 'import sys\nsys.exit(f"twice = {int(input()) * 2.0}")'],
      [
        'failed',
        'n = int(input())\nprint("Twice:", n + 1000)',
        /Expected: Twice: \d+\nGot: +Twice: 100\d\n/,
      ],
      ['failed', 'while True:\n  print("Twice:", 2 * int(input("N? ")))', /asks again/],
      ['failed', `${double}oops`, /NameError/],
      ['failed', 'while True: input()'],
      ['unread', `${double}input("Once more? ")`, /how to answer "Once more\?"/],
    ]);
  });

  test('may stop early, or end the input', () => {
    const adder = 'import sys\nprint("Sum:", sum(map(int, sys.stdin)))';
    expectVerdicts(own(fenced('run', '1', '2', '^D') + fenced('run', '5'), adder), [
      [
        'passed',
        'n = 0\ntry:\n  while True: n += int(input("> "))\nexcept EOFError: print("Sum", n)',
      ],
      ['failed', 'n = 0\nwhile True: n += int(input())', /EOFError/],
      ['failed', 'input()', /should ask/],
    ]);
  });

  test('gives a student the draws at the same places', () => {
    const die =
      'from random import *\nprint("Rolled", randint(1, 6), randint(1, 6), randint(1, 6))';
    const rolling = (draw) => `import random\nprint("Rolled", *(${draw} for _ in "abc"))`;
    expectVerdicts(own(fenced('run draws=4,6'), die), [
      ['passed', rolling('random.choice("123456")')],
      ['passed', rolling('random.Random().randrange(6) + 1')],
      ['failed', rolling('random.randrange(6)')],
      ['unread', rolling('random.randint(1, 5)'), /6 options.*5 options/],
      ['unread', rolling('int(random.uniform(1, 7))')],
    ]);
  });

  test('reads the teacher’s files, and is judged by the file that it writes', () => {
    const copy = (change) => `open("out.txt", "w").write(open("in.txt").read()${change})`;
    const folder = own(fenced('run writes=out.txt'), copy('[:4]'), {
      'files/in.txt': 'one\ntwo\n',
    });
    expectVerdicts(folder, [
      ['passed', `file = open("out.txt", "w")\nfile.write("One!")`],
      ['failed', copy(''), /Got: +two/],
    ]);
    const cheat = folderWith({
      'ann/a.py': 'print()',
      'ann/out.txt': 'one\n',
      'bo/a.py': copy('[:4]'),
      'bo/in.txt': 'mine',
    });
    expect(json(['mark', folder, cheat]).submissions.map(({ points }) => points)).toEqual([0, 1]);
  });
});

describe('a call', () => {
  test('must give an equal value of the same type', () => {
    const blocks = fenced('call unchanged times=20', 'f(sample(range(9), randint(1, 4)))');
    const returning = (value) => `def f(xs):\n  return ${value}\n`;
    expectVerdicts(own(blocks, returning('{"n": len(xs), "all": set(xs)}')), [
      ['passed', returning('{"all": set(xs[::-1]), "n": float(len(xs))}')],
      [
        'passed',
        `while True:\n  try: n = int(input()); break\n  except: pass\nN = "n"\n${returning('{N: len(xs), "all": {*xs}}')}`,
      ],
      ['failed', returning('{"n": len(xs), "all": xs}'), />>> f\(\[\d\]\)/],
      [
        'failed',
        returning('print({"n": len(xs), "all": set(xs)})'),
        /prints what it should return/,
      ],
      [
        'failed',
        returning('{"n": len(xs), "all": {xs.pop() for _ in xs[:]}}'),
        /leave its arguments/,
      ],
      [
        'failed',
        `seen = []\n${returning('seen.extend(xs) or {"n": len(seen), "all": set(xs)}')}`,
        /keeps its value/,
      ],
      ['failed', 'def g(xs): pass', /nothing called f/],
      ['failed', 'def f(xs):\n  while True: pass', /never ends/],
    ]);
  });

  test('must raise the same kind of error, and print what the solution prints', () => {
    const raising = (error, line = 'print("Checking", n)') =>
      `class Mine(ValueError): pass\ndef f(n):\n  ${line}\n  raise ${error}`;
    expectVerdicts(own(fenced('call', 'f(1)'), raising('ValueError("no")')), [
      ['passed', raising('Mine("other words")')],
      ['failed', raising('TypeError'), /should raise ValueError/],
      ['failed', raising('ValueError', 'pass'), /Expected: Checking 1/],
    ]);
  });
});

test('the syntax tree decides what is forbidden or required, and the starter is exempt', () => {
  const starter = 'import math\ndef show(xs):\n  print(sorted(xs), sum(xs))\n';
  const blocks =
    fenced('forbid', 'sum', '.sort', 'while', 'import math') + fenced('require', 'recursion');
  const right = `${starter}def f(n):\n  return n and f(n - 1)\n`;
  expectVerdicts(own(blocks, right, { 'starter.py': starter }), [
    ['passed', `${right}sum = 0  # while .sort\nprint(sum, "while")`],
    ['passed', 'f = lambda n: n and f(n - 1)'],
    ['passed', 'def a(n): return b(n)\ndef b(n): return a(n)'],
    ['failed', `${right}sum = sum([1])`, /forbids `sum`:\n +line 6/],
    ['failed', `${right}[].sort()`],
    ['failed', `${right}from math import pi`],
    ['failed', `${starter}def f(n): return n`, /must have recursion/],
    ['failed', starter, /no code of your own/],
  ]);
});

test.each([
  [
    fenced('run', 'x'),
    'n = 1\nint(input())',
    /line 3: The solution crashes at line 2 of solution.py.*ValueError/,
  ],
  [fenced('run seconds=0.2'), 'while True: pass', /line 3: The solution never ends/],
  [fenced('run', '1', '2'), 'print(int(input()) + 1)', /1 answer of this block unused/],
  [
    fenced('run'),
    'import random\nprint(random.choice("ab"))',
    /differs between two runs.*draws=[ab]/,
  ],
  [fenced('run draws=9'), 'import random\nprint(random.randint(1, 6))', /never give 9/],
  [fenced('forbid', 'len'), 'len("")', /forbids len, but solution.py uses it on line 1/],
  [fenced('run', 'Hello'), 'print(input().upper())', /line 2: .*echoes its input.*exact/],
  [fenced('run', '1', '=randit(1, 2)'), 'input()', /line 5: NameError/],
  [fenced('call', 'g(1)'), 'def f(n): pass', /line 3: .*"g\(1\)".*NameError/],
  [fenced('call', 'f(1)'), 'def f(n) pass', /solution.py, line 1: SyntaxError/],
  ['![a](a.png)', '', /line 3: The picture "a.png"/],
])('a mistake in the assignment has its line: %#', (blocks, solution, message) => {
  expectError(parlour(['handout', own(blocks, solution), '--out', scratch()]), message);
});

test('neither the solution nor a block reaches the user’s files', async () => {
  const path = join(scratch(), 'left.txt');
  const solution = `def f():\n  try: open("${path}", "w")\n  except OSError: return "refused"\n`;
  const folder = own(fenced('call', 'f()', `open("${path}", "w").name`), solution);
  expect((await check(folder, join(folder, 'solution.py'))).points).toBe(1);
  expect(existsSync(path)).toBe(false);
  await check(folder, join(folder, 'solution.py'), ['--trust']);
  expect(existsSync(path)).toBe(true);
});

test('nothing hidden reaches a pupil, unless the teacher asks', async () => {
  const folder = folderWith({
    'assignment.md': `# T <script>\n## A (1 point)\n> Hint: add.\n${fenced('call', 'f(1)')}${fenced('call hidden', 'f(7770)')}## B (2 points)\n${fenced('call hidden', 'f(7771)')}`,
    'solution.py': 'def f(secret): return secret + 1',
    'files/data.txt': 'given',
  });
  const [out, reports] = [scratch(), scratch()];
  expect(parlour(['handout', folder, '--out', out]).status).toBe(0);
  expect(readdirSync(out)).toEqual(['assignment.json', 'files', 'handout.html']);
  const [key, page] = ['assignment.json', 'handout.html'].map((name) =>
    readFileSync(join(out, name), 'utf8'),
  );
  expect(key + page).not.toMatch(/777\d|secret/);
  expect(page).toMatch(/hidden checks/);
  expect(page).not.toContain('<script');

  const lazy = fileWith('ann.py', 'def f(n): return 2');
  expect((await check(join(out, 'assignment.json'), lazy)).parts).toMatchObject([
    { verdict: 'passed' },
    { verdict: 'person', feedback: expect.stringMatching(/teacher’s marking/) },
  ]);
  expect((await check(folder, lazy)).parts[0]).toMatchObject({
    feedback: expect.stringContaining('f(7770)'),
    hints: ['Add.'],
  });
  const report = (...flags) => {
    parlour(['mark', folder, join(lazy, '..'), '--reports', reports, ...flags]);
    return readFileSync(join(reports, 'ann.html'), 'utf8');
  };
  expect(report()).not.toMatch(/777\d/);
  expect(report('--show-hidden')).toContain('f(7770)');
  expectError(parlour(['mark', out, join(lazy, '..')]), /pupils’ copy/);
});

test('an assignment.json of version 1 opens, and a newer or damaged one gets a message', async () => {
  const key = join(CASES, 'assignment-1.json');
  const solution = join(CASES, 'assignment-1.py');
  expect(await check(key, solution)).toMatchObject({ points: 8, outOf: 8 });
  const text = readFileSync(key, 'utf8');
  for (const [changed, message] of [
    [text.replace('"version":1', '"version":2'), /newer Parlour/],
    [text.slice(0, 200), /not a whole/],
    [text.replace('"files":[', '"files":[["../a",""],'), /not a whole/],
  ])
    expectError(parlour(['check', fileWith('assignment.json', changed), solution]), message);
});

test('a zip, as Windows saves its files, is the same assignment', async () => {
  const saved = (name) =>
    Buffer.from(
      `\uFEFF${readFileSync(join(EXAMPLES, 'nim', name), 'utf8').replaceAll('\n', '\r\n')}`,
    );
  const zip = fileWith(
    'a.zip',
    zipSync({
      'nim/Assignment.MD': saved('assignment.md'),
      'nim/Solution.py': saved('solution.py'),
    }),
  );
  expect(await check(zip, join(EXAMPLES, 'nim/solution.py'))).toMatchObject({
    assignment: 'nim',
    points: 10,
  });
});

test('the audit finds what the checks miss, by its line', () => {
  const solution = 'def f(age):\n    if age < 16:\n        return "child"\n    return "adult"\n';
  const weak = json([
    'audit',
    own(fenced('call', 'f(8)', 'f(40)'), solution, { 'starter.py': solution }),
  ]);
  expect(weak.starter).toMatchObject({ points: 1, outOf: 1 });
  const { mutants, caught, survivors } = json([
    'audit',
    own(fenced('call', 'f(8)', 'f(40)'), solution),
  ]);
  expect(survivors).toContainEqual({
    file: 'solution.py',
    line: 2,
    was: 'if age < 16:',
    now: 'if age <= 16:',
  });
  expect([mutants, caught]).toEqual([5, 2]);
  expect(json(['audit', own(fenced('call', 'f(15)', 'f(16)'), solution)]).survivors).toEqual([]);
});

test('the audit names wording that no pupil has seen', () => {
  const solution = 'print("Pass" if int(input()) >= 50 else "Try again")';
  expect(
    json(['audit', own(fenced('run', '50') + fenced('run hidden', '49'), solution)]).unseen,
  ).toEqual(['Try again']);
});

test.each(readdirSync(EXAMPLES))(
  'the example %s passes its solution, and catches nearly every change to it',
  async (name) => {
    const folder = join(EXAMPLES, name);
    expect(await check(folder, join(folder, 'solution.py'))).toMatchObject({
      points: 10,
      outOf: 10,
    });
    const { mutants, caught, starter } = json(['audit', folder]);
    expect(caught / mutants).toBeGreaterThan(0.85);
    expect(starter?.points ?? 0).toBe(0);
  },
);

function copyOf(...flags) {
  const folder = scratch();
  expect(parlour(['new', folder, ...flags]).status).toBe(0);
  return folder;
}

test.each([
  [[], 8],
  [['--from', 'cipher'], 30],
  [['--from', 'columns'], 30],
  [['--from', 'steal-or-deal'], 50],
])('new %j works at once', async (flags, points) => {
  const folder = copyOf(...flags);
  expect(await check(folder, join(folder, 'solution.py'))).toMatchObject({ points, outOf: points });
  expect((await check(folder, join(folder, 'starter.py'))).points).toBe(0);
});

test('new replaces nothing', () => {
  expectError(parlour(['new', own('', 'mine')]), /exists and differs/);
});

test('the copy of word search marks the corpus as the original does', () => {
  const corpus = join(STUDENTS, 'word-search');
  const { submissions } = json(['mark', copyOf('--from', 'word-search'), corpus]);
  expect(submissions).toHaveLength(readdirSync(corpus).length);
  for (const student of submissions)
    expect(failed(student), student.file).toEqual(labelledFailures(join(corpus, student.file)));
});
