/** Links that hold only settings. Those with packed values are tested with their programs. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { shows, useBrowser } from '../support/browser.ts';
import { CASES } from '../support/command.ts';

const open = useBrowser();

const SHOWN = {
  'monty-hall': [
    /Stayed\s+won \d of 1\s+Switched\s+won \d of 2/,
    /After 1,000 games[^]*9\/10/,
    'The angelic host',
  ],
  cipher: ['a → i', /1\s*Me␣ea␣on/],
  columns: ['Arcade high scores'],
  perfect: ['945 is abundant', /Found: 6, 28, 496\n/, '2 × 3 = 6'],
};

const links = Object.entries(SHOWN).flatMap(([program, shown]) => {
  // A released fixture never changes, so later links have files of their own.
  const folder = join(CASES, program);
  const routes = readdirSync(folder)
    .filter((name) => /^settings-1(_\w+)?\.txt$/.test(name))
    .sort()
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'));
  return shown.map((text, line) => [routes[line], text]);
});

test.each(links)('%s opens', async (route, text) => {
  await shows(await open(route, { reducedMotion: 'reduce' }), text);
});

test.each(links)('%s gets a message when it is from a newer Parlour', async (route) => {
  await shows(await open(route.replace('v=1', 'v=2')), 'from a newer Parlour');
});
