#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { cipher } from '../programs/cipher/cli/index.ts';
import { columns } from '../programs/columns/cli/index.ts';
import { montyHall } from '../programs/monty-hall/cli/index.ts';
import { perfect } from '../programs/perfect/cli/index.ts';
import { stealOrDeal } from '../programs/steal-or-deal/cli/index.ts';
import { wordSearch } from '../programs/word-search/cli/index.ts';
import { run } from '../terminal/command.ts';
import { parlour } from '../terminal/parlour.ts';

const programs = [stealOrDeal, cipher, wordSearch, columns, perfect, montyHall];

void run(parlour(manifest.version, programs));
