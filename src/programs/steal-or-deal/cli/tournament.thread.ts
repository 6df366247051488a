import { helpWith } from '../../../terminal/threads.ts';
import { tournamentJob } from '../engine/tournament.ts';

helpWith(tournamentJob);
