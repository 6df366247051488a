import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'columns',
  title: 'Columns',
  summary: 'Line up three falling jewels of a kind',
};
