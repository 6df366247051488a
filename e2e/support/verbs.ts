import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CASES, ROOT, parlour } from './command.ts';

const CLASS = join(CASES, 'class');
const REPLAY = readFileSync(join(CASES, 'columns-replays/flash.json'), 'utf8');

/** A small run of each command that reports a result. A `count` flag is tried in every notation. */
export const RUNS = {
  'steal-or-deal strategies': {},
  'steal-or-deal match': { args: 'joss random', count: '--rounds' },
  'steal-or-deal tournament': { args: '--strategies joss,random,grudger', count: '--rounds' },
  'steal-or-deal evolve': { args: '--strategies joss,random', count: '--generations' },
  'steal-or-deal best': { args: 'grudger' },
  'cipher encrypt': { args: 'win --offset 3' },
  'cipher decrypt': { args: 'zlq --offset 3' },
  'cipher brute': { args: 'zlq' },
  'cipher crack': { args: 'phhw#dw#qrrq' },
  'cipher sheet': { args: `hello --pdf ${join(tmpdir(), 'parlour-sheet.pdf')}` },
  'word-search': {},
  'word-search make': { args: 'otter vole' },
  'word-search solve': { args: 'puzzle1 brian' },
  'word-search count': { args: 'puzzle1 brian' },
  'word-search rotate': { args: 'puzzle1' },
  'columns replay': { args: '-', input: REPLAY },
  'columns autoplay': { args: '--fallers 5' },
  'columns script': { input: '4\n3\nEMPTY\n' },
  perfect: { count: '--limit' },
  'perfect compare': { count: '--limit' },
  'perfect census': { count: '--limit' },
  'perfect amicable': { count: '--limit' },
  'perfect classify': { args: '28' },
  'perfect first': { args: '3' },
  'monty-hall': { args: '--choice stay' },
  'monty-hall simulate': { count: '--games' },
  'monty-hall odds': {},
  check: { args: `monty-hall ${CLASS}/asks.py --part prompt` },
  audit: { args: join(ROOT, 'src/course/authoring/example') },
  markbook: { args: join(CASES, 'mark-book-1.json') },
  mark: { args: `cipher ${CLASS}` },
};

/** Every level of the command with its help, found by following the help itself. */
export function readHelp() {
  const helps = new Map([['', '']]);
  for (const level of helps.keys()) {
    const { stdout } = parlour(`${level} --help`);
    helps.set(level, stdout);
    const verbs = stdout.split(/Commands:|Examples:/).slice(1, -1)[0] ?? '';
    for (const [, verb] of verbs.matchAll(/^ {2}(\S+)/gm)) helps.set(`${level} ${verb}`.trim(), '');
  }
  return helps;
}

export function flagsIn(help) {
  return Array.from(help.matchAll(/^ {2}(?:-\w, )?(--[a-z-]+)/gm), ([, flag]) => flag);
}

/** Each key of a result by its path, such as `puzzles[].grid`. */
export function keysIn(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => keysIn(item, `${path}[]`)))];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const own = path ? `${path}.${key}` : key;
    return [own, ...keysIn(inner, own)];
  });
}
