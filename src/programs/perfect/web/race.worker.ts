import { expose } from 'comlink';
import { isAffordable } from '../engine/search/cost.ts';
import { METHOD_NAMES, type MethodName } from '../engine/search/methods.ts';
import { searchJob } from '../engine/search/search.ts';
import { parseLimit } from '../engine/search/range-job.ts';

const MILLISECONDS_A_TURN = 10;

export interface Lane {
  method: MethodName;
  share: number;
  iterations: number;
  milliseconds: number;
  perfect: number[];
}

let runners: (() => Lane)[] = [];

/** Each call runs the method for one turn, so that all get the same time on the same core. */
function runner(method: MethodName, limit: number): () => Lane {
  const job = searchJob({ method, limit });
  let [chunk, milliseconds] = [0, 0];
  return () => {
    const start = performance.now();
    let spent = 0;
    while (chunk < job.chunks && spent < MILLISECONDS_A_TURN) {
      job.add(job.work(chunk++));
      spent = performance.now() - start;
    }
    milliseconds += spent;
    return { ...job.result(), share: chunk / job.chunks, milliseconds };
  };
}

const track = {
  lineUp(text: string): void {
    const limit = parseLimit({ limit: text });
    const entrants = METHOD_NAMES.filter((method) => isAffordable(method, limit));
    runners = entrants.map((method) => runner(method, limit));
  },
  takeTurns: (): Lane[] => runners.map((run) => run()),
};

export type Track = typeof track;
expose(track);
