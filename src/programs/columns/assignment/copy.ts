import { fenced, type CopyChecks } from '../../../course/authoring/copy.ts';
import { PARTS } from './parts.ts';
import { rightSteps, scriptOf } from './scripts.ts';

/** A drawing's spaces count. A game that is over reads no more. */
function blockFor(short: string, place: number): string {
  const typed = rightSteps(scriptOf(`${short} Q`)).flatMap(({ answer }) => answer ?? []);
  return fenced(place === 0 ? 'run exact' : 'run exact hidden', typed);
}

export const checks: CopyChecks = {
  blocks: Object.fromEntries(
    PARTS.flatMap(({ id, scripts }) => (scripts ? [[id, scripts.map(blockFor)]] : [])),
  ),
};
