import * as v from 'valibot';
import { drawSeed } from '../seed.ts';
import { Saved } from './saved.ts';

/** Examples are drawn from one saved seed, so that a reload shows the same ones. */
export const exampleSeed = new Saved('example-seed', v.object({ seed: v.number() }), () => ({
  seed: drawSeed(),
}));

export function saveExampleSeed(): void {
  if (!exampleSeed.exists) exampleSeed.update((drawn) => drawn);
}
