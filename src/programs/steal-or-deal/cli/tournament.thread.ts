import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { tournamentJob } from '../engine/tournament/tournament.ts';

workOnChunks(tournamentJob);
