import { workOnChunks } from '../../../terminal/threads/threads.ts';
import { searchJob } from '../engine/search/search.ts';

workOnChunks(searchJob);
