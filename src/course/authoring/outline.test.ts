import { expect, test } from 'vitest';
import { addCheck } from './add-check.ts';
import { forPupils, formatKey, parseKey } from './answer-key.ts';
import { readOutline } from './outline.ts';
import { rulesOf } from './rules.ts';

const fenced = (words, ...lines) => ['```' + words, ...lines, '```', ''].join('\n');
const PART = '## A (1 point)\n';

test.each([
  ['Takes coins (1 point)', 'takes-coins', 1],
  ['**The computer’s turn** (2.5 pts)', 'the-computers-turn', 2.5],
  ['`is_prime` [5 Marks]', 'is_prime', 5],
  ['Größe - 0,5 points', 'größe', 0.5],
  ['Distance between 2 points (3 points):', 'distance-between-2-points', 3],
])('%s is a part', (heading, id, points) => {
  expect(readOutline(`## ${heading}`).parts).toMatchObject([{ id, points }]);
});

test.each([
  [
    `${PART}## Distance between 2 points\n${fenced('run')}`,
    /line 3: .*not under a heading with points/,
  ],
  [`${PART}\n## a! (2 points)`, /line 3: Two parts have the id "a".*line 1/],
  [PART + fenced('run hiden'), /line 2: "hiden".*nearest is hidden/],
  [PART + fenced('rnu', '1'), /line 2: .*Begin with run/],
  [PART + fenced('python hidden', 'f()'), /no kind of block/],
  [PART + fenced('run times=1001'), /from 1 to 1,000/],
  [PART + fenced('run exact numbers'), /both/],
  [PART + fenced('run writes=../a'), /beside the program/],
  [PART + fenced('forbid', 'sorted', 'for loops'), /line 4: "for loops" is no rule/],
  [PART + fenced('require', 'recusion'), /nearest is recursion/],
  [`${PART}\`\`\`run\n1\n\n${fenced('run hidden', '2')}`, /line 2: .*not closed/],
  [`${PART}\`\`\`run hidden\n1`, /not closed/],
  [`${PART}> Hint: no\n> \`\`\`run hidden\n> 1\n> \`\`\``, /inside a hint/],
  [PART + fenced('run times=1000').repeat(11), /10,000 cases/],
  [Array.from({ length: 101 }, (_, n) => `## P${n} (1 point)`).join('\n'), /line 101: .*100 parts/],
  [PART + fenced('run-hidden', '1'), /no kind of block/],
  [PART + fenced('', 'run hidden', '1'), /line 2: This looks like a check/],
  [`${PART}\n    \`\`\`run hidden\n    1\n    \`\`\``, /line 3: This looks like a check/],
  [`${PART}Also:\n'''run hidden\n1\n'''`, /line 3: This looks like a check/],
  [`${PART}### B (3 points)`, /line 2: Only a heading that starts with ##/],
  [`${PART}\n**B (3 points)**`, /line 3: Only a heading/],
  [PART + fenced('forbid', 'loops'), /no rule/],
  ['# Title', /no part/],
])('mistake %#', (markdown, message) => {
  expect(readOutline(markdown).mistakes[0].message).toMatch(message);
});

test('words, rules and calls are read as people type them', () => {
  const markdown =
    PART +
    fenced('Run HIDDEN times = 3 draws=4, "ice cream"') +
    fenced('forbid', '- `sorted()`', '', 'list.sort, Recursion') +
    fenced('call', '>>> f(1)', '2') +
    fenced('python', 'print(1)');
  const { parts, mistakes } = readOutline(markdown);
  const [run, forbid, call, other] = parts[0].blocks;
  expect(mistakes).toEqual([]);
  expect(run).toMatchObject({ isHidden: true, times: 3, draws: ['4', 'ice cream'] });
  expect(rulesOf(forbid)).toEqual(['sorted', '.sort', 'recursion']);
  expect(call.lines).toEqual(['f(1)', '']);
  expect(other).toBeUndefined();
});

test('each hint stands alone, and another quotation is none', () => {
  const markdown = `${PART}> **Hint 1:** one\n> Hint 2: two\nlines\n\n> To be or not\n\n> hint - three`;
  expect(readOutline(markdown).parts[0].hints).toEqual(['One', 'Two\nlines', 'Three']);
});

test('the pupils’ copy has nothing of a hidden block, even in a list', () => {
  const markdown = `${PART}- Try\n  \`\`\`run hidden draws=777\n  secret\n  \`\`\`\n\n${fenced('run', 'shown')}`;
  const answers = readOutline(markdown).parts[0].blocks.map(({ text, lines }) => ({
    block: text,
    took: 0.1,
    cases: [{ steps: [{ output: lines[0] }] }],
  }));
  const key = {
    name: 'a',
    markdown,
    starter: '',
    files: new Map([['a.bin', Uint8Array.of(0, 255)]]),
    answers,
  };
  const shown = forPupils(key, [{ id: 'a', points: 2.5 }]);
  expect(formatKey(shown)).not.toMatch(/secret|777/);
  expect(parseKey(formatKey(shown))).toEqual(shown);
  expect(readOutline(shown.markdown).parts).toMatchObject([
    { points: 2.5, blocks: [{ isHidden: true }, { lines: ['shown'] }] },
  ]);
});

test('a kept run goes at the end of its part, and reads back as it was typed', () => {
  const check = { kind: 'run', lines: ['', '=1', 'a'], draws: ['a b', '2', '2'] };
  const { parts } = readOutline(addCheck(`${PART}Text\n## B (1 point)`, check, { id: 'a' }));
  expect(parts.map(({ blocks }) => blocks)).toMatchObject([
    [{ lines: ['', '="=1"', 'a'], draws: ['a b', '2'] }],
    [],
  ]);
});
