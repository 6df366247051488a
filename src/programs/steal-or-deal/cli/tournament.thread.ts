import { helpWith } from '../../../terminal/threads/threads.ts';
import { tournamentJob } from '../engine/tournament/tournament.ts';

helpWith(tournamentJob);
