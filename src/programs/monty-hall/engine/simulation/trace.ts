/** A simulation that also notes its counts along the way, to show the rates closing in. */
import type { Job } from '../../../../core/job.ts';
import { gamesInAChunk, playChunk } from './chunks.ts';
import { NO_GAMES, addCounts, type Counts } from './counts.ts';
import { parseSimulation, type SimulateOptions } from './simulate.ts';

const MARKS_IN_A_TENFOLD = 16;
const SMALL_GAMES = 100_000;

interface Part {
  atMarks: Counts[];
  whole: Counts;
}

export function traceJob(options: SimulateOptions): Job<Part, Counts[]> {
  const { rules, games, seed } = parseSimulation(options);
  const size = gamesInAChunk(rules);
  const marks = marksUpTo(games);
  const trace: Counts[] = [];
  let before = NO_GAMES;
  return {
    chunks: Math.ceil(games / size),
    isSmall: games <= SMALL_GAMES,
    work(chunk) {
      const played = chunk * size;
      const within = marks.map((mark) => mark - played).filter((mark) => mark > 0 && mark <= size);
      const play = (count: number): Counts => playChunk(rules, seed, chunk, count);
      return { atMarks: within.map(play), whole: play(Math.min(size, games - played)) };
    },
    add({ atMarks, whole }) {
      trace.push(...atMarks.map((counts) => addCounts(before, counts)));
      before = addCounts(before, whole);
    },
    result: () => [...trace],
  };
}

/** Evenly spread on a logarithmic scale. */
function marksUpTo(games: number): number[] {
  const length = Math.ceil(MARKS_IN_A_TENFOLD * Math.log10(games));
  const marks = Array.from({ length }, (_, step) => Math.round(10 ** (step / MARKS_IN_A_TENFOLD)));
  return [...new Set([...marks, games])];
}
