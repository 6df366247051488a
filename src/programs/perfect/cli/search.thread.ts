import { helpWith } from '../../../terminal/threads/threads.ts';
import { searchJob } from '../engine/search/search.ts';

helpWith(searchJob);
