import '../../browser/theme.css';
import { render } from 'preact';
import { App } from './app.tsx';

const programs = [
  (await import('../../programs/steal-or-deal/web/index.tsx')).stealOrDeal,
  (await import('../../programs/cipher/web/index.tsx')).cipher,
  (await import('../../programs/word-search/web/index.tsx')).wordSearch,
  (await import('../../programs/columns/web/index.tsx')).columns,
  (await import('../../programs/perfect/web/index.tsx')).perfect,
  (await import('../../programs/monty-hall/web/index.tsx')).montyHall,
];

// In a browser that is too old, index.html has put a sentence where the app would go.
if (!document.getElementById('too-old')) {
  render(<App programs={programs} />, document.getElementById('app')!);
}
