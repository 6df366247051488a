import { expose } from 'comlink';
import {
  finishWithProgress,
  type ReportProgress,
} from '../../../../browser/workers/report-progress.ts';
import {
  planEvolution,
  type EvolveOptions,
  type EvolveResult,
  type FixationResult,
} from '../../engine/evolution/evolve.ts';
import { tournament } from '../../engine/tournament/tournament.ts';

function evolve(options: EvolveOptions, report: ReportProgress): EvolveResult | FixationResult {
  const { tournamentOptions, runGenerations } = planEvolution(options);
  return finishWithProgress(runGenerations(tournament(tournamentOptions)), report);
}

export type Breeder = typeof breeder;
const breeder = { evolve };
expose(breeder);
