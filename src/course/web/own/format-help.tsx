import type { JSX } from 'preact';

const EXAMPLES: [text: string, meaning: string][] = [
  [
    '## Takes coins (5 points)',
    'A part. It passes when all its blocks do. With no block, you judge it.',
  ],
  ['> Hint: try a loop.', 'Folded away, and offered when its part fails.'],
  [
    '```run\n25\n=choice([5, 10])\n```',
    'What is typed, an answer on each line. After = comes Python, with the names of random. ^D ends the input.',
  ],
  [
    '```call\ncoins_for(40)\n```',
    'Lines as in Python’s shell. Your solution gives the right results.',
  ],
  [
    '```forbid\nsorted\n.sort\n```',
    'Or require. A keyword, a name, a method, import math or recursion.',
  ],
  ['```run hidden times=20', 'Only you have this block, and it is drawn 20 times.'],
  [
    'numbers',
    'Only the numbers count, in any words. Usually the words do too, but not case, spaces or punctuation.',
  ],
  ['exact', 'Every character counts.'],
  ['within=0.01', 'How near a number must be.'],
  ['draws=4,7', 'What randint, randrange, choice and random give, in turn.'],
  ['writes=out.txt', 'Compare that file too.'],
  ['in=longest', 'After forbid or require: look only at that function and its helpers.'],
  ['unchanged', 'A call must leave its arguments as they were.'],
  ['seconds=5', 'The limit on time.'],
];

export function FormatHelp(): JSX.Element {
  return (
    <dl class="format-help">
      {EXAMPLES.map(([text, meaning]) => (
        <div key={text}>
          <dt>
            <pre>{text}</pre>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
