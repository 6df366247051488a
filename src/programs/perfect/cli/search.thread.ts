import { helpWith } from '../../../terminal/threads/threads.ts';
import { searchJob } from '../engine/search.ts';

helpWith(searchJob);
