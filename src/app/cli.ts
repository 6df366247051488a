import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../terminal/command/command.ts';
import { parlour } from '../terminal/command/parlour.ts';

const programs = {
  'steal-or-deal': () => import('../programs/steal-or-deal/cli/index.ts'),
  cipher: () => import('../programs/cipher/cli/index.ts'),
  'word-search': () => import('../programs/word-search/cli/index.ts'),
  columns: () => import('../programs/columns/cli/index.ts'),
  perfect: () => import('../programs/perfect/cli/index.ts'),
  'monty-hall': () => import('../programs/monty-hall/cli/index.ts'),
};

const course = async (): Promise<Command[]> => (await import('./cli-course.ts')).commands;

void parlour(manifest.version, programs, course).then(run);
