import { expose } from 'comlink';
import { finishReporting, type Report } from '../../../../browser/workers/report-progress.ts';
import {
  planEvolution,
  type EvolveOptions,
  type EvolveResult,
} from '../../engine/evolution/evolve.ts';
import { tournament } from '../../engine/tournament/tournament.ts';

function evolve(options: EvolveOptions, report: Report): EvolveResult {
  const { contest, breed } = planEvolution(options);
  return finishReporting(breed(tournament(contest)), report);
}

export type Breeder = typeof breeder;
const breeder = { evolve };
expose(breeder);
