import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'word-search',
  title: 'Word search',
  summary: 'Find the words that hide in a grid of letters',
};
