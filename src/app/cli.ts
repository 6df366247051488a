#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../terminal/command.ts';
import { parlour } from '../terminal/parlour.ts';

async function main(): Promise<void> {
  const programs = [
    (await import('../programs/steal-or-deal/cli/index.ts')).stealOrDeal,
    (await import('../programs/cipher/cli/index.ts')).cipher,
    (await import('../programs/word-search/cli/index.ts')).wordSearch,
    (await import('../programs/columns/cli/index.ts')).columns,
    (await import('../programs/perfect/cli/index.ts')).perfect,
    (await import('../programs/monty-hall/cli/index.ts')).montyHall,
  ];
  await run(parlour(manifest.version, programs));
}

void main();
