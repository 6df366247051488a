import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, root } from './setup.js';

install();
build();

// npm moves to the project's root, but the user's file names mean the folder where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('web');
await import(pathToFileURL(join(root, 'dist/command/parlour.cjs')).href);
