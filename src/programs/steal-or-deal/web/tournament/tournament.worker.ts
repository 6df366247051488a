import { expose } from 'comlink';
import { helperFor } from '../../../../core/job.ts';
import { tournamentJob } from '../../engine/tournament/tournament.ts';

expose(helperFor(tournamentJob));
