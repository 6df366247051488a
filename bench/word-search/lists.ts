import { readFileSync } from 'node:fs';

/** Fifty word lists for one size of grid. */
export function readLists(name: string): { size: number; lists: string[][] } {
  const text = readFileSync(new URL(`lists/${name}.json`, import.meta.url), 'utf8');
  return JSON.parse(text) as { size: number; lists: string[][] };
}
