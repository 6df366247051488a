import '../../browser/theme.css';
import { render } from 'preact';
import { cipher } from '../../programs/cipher/web/index.tsx';
import { columns } from '../../programs/columns/web/index.tsx';
import { montyHall } from '../../programs/monty-hall/web/index.tsx';
import { perfect } from '../../programs/perfect/web/index.tsx';
import { stealOrDeal } from '../../programs/steal-or-deal/web/index.tsx';
import { wordSearch } from '../../programs/word-search/web/index.tsx';
import { App } from './app.tsx';

const programs = [stealOrDeal, cipher, wordSearch, columns, perfect, montyHall];

render(<App programs={programs} />, document.getElementById('app')!);
