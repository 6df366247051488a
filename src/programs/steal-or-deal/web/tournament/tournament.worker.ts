import { expose } from 'comlink';
import { chunkWorkerFor } from '../../../../core/job.ts';
import { tournamentJob } from '../../engine/tournament/tournament.ts';

expose(chunkWorkerFor(tournamentJob));
