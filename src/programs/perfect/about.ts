import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'perfect',
  title: 'Perfect numbers',
  summary: 'Discover numbers that are the sum of their divisors',
};
