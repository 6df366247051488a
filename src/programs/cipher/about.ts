import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'cipher',
  title: 'Caesar cipher',
  summary: 'Hide a message by shifting its letters',
};
