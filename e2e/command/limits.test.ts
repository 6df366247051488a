/** Input that never ends, or asks for too much, is refused with little memory to hand. */
import { Readable } from 'node:stream';
import { test } from 'vitest';
import { expectError, start } from '../support/command.ts';

const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };

function* endlessly(text) {
  for (;;) yield text.repeat(10_000);
}

test.each([
  ['steal-or-deal', /over 2,000,000 bytes/],
  ['steal-or-deal tournament --add -', /limit of 1 MB/],
  ['steal-or-deal match joss joss --rounds 1e12', /1,000,000, not/],
  ['cipher', /over 2,000,000 bytes/],
  ['cipher brute', /limit of 1 MB/],
  ['cipher crack', /limit of 20 MB/],
  ['cipher crack --lines', /limit of 2 MB/],
  ['cipher encrypt --offset 1 --json', /limit of 20 MB/],
  ['word-search make --words -', /limit of 50 MB/],
  ['word-search make otter --size 1e9', /1 to 100, not/],
  ['word-search make otter --copies 1e9', /1 to 500, not/],
  ['word-search solve - otter', /limit of 50 MB/],
  ['word-search solve puzzle1 --words -', /limit of 30 MB/],
  ['columns replay -', /limit of 5 MB/],
  ['columns script', /over 10,000 bytes/],
  ['columns autoplay --fallers 1e9', /100,000, not/],
  ['perfect --limit 1e11', /10,000,000,000, not/],
  ['perfect classify 1e999', /1e24/],
  ['monty-hall', /over 2,000,000 bytes/],
  ['monty-hall simulate --games 1e12', /100,000,000,000, not/],
])('%s', async (line, cause) => {
  const { child, ended } = start(line, { env });
  Readable.from(endlessly('a')).pipe(child.stdin);
  expectError(await ended, cause);
});
