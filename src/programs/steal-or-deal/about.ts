import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'steal-or-deal',
  title: 'Steal or Deal',
  summary: 'Share the jackpot, or try to take it all',
};
