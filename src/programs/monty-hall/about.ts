import type { About } from '../../core/about.ts';

export const about: About = {
  name: 'monty-hall',
  title: 'Monty Hall',
  summary: 'Stay or switch to find the car behind three doors',
};
