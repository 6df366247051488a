import { helpWith } from '../../../terminal/threads.ts';
import { searchJob } from '../engine/search.ts';

helpWith(searchJob);
