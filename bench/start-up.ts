import { PARLOUR, compare, type Job, type Row } from './measure.ts';

const ROUNDS = 41;
const BARE_NODE: Job = { command: [process.execPath, '-e', '0'], check: (output) => output === '' };

const CLASSICS = [
  { args: 'steal-or-deal', input: 'y\n2\ns\nd\nq\n', prints: 'Winnings: 150' },
  { args: 'cipher', input: '1\nDIG\n3\n4\n', prints: 'GLJ' },
  { args: 'word-search', input: '', prints: 'marzieh' },
  { args: 'columns script', input: '4\n3\nEMPTY\nF 1 X Y Z\nQ\n', prints: '[Z]' },
  { args: 'perfect', input: '', prints: '6, 28, 496, 8128' },
  { args: 'monty-hall', input: '', prints: 'Stay or switch', label: ', to its question' },
  { args: 'monty-hall', input: 'switch\n', prints: 'of 100,000 games', label: ', with its games' },
];

/** Each classic command from start to finish, beside a Node that does nothing. */
export function* startUp(): Generator<Row> {
  for (const { args, input, prints, label = '' } of CLASSICS) {
    const command = [...PARLOUR, ...args.split(' ')];
    const ours: Job = { command, input, check: (output) => output.includes(prints) };
    yield compare(`\`${args}\`${label}`, ours, '`node -e 0`', BARE_NODE, ROUNDS);
  }
}
