import { expect, it } from 'vitest';
import { converse } from './converse.ts';
import { programRunBy } from './program-run-by.ts';
import { Recording } from './recording.ts';

const QUESTIONS = {
  door: {
    choices: { stay: ['stay', 'keep'], switch: ['switch', 'change'] },
    contrast: ['stay', 'switch'],
    mayBeYesOrNo: true,
  },
  games: { words: ['games'], number: 500 },
};

/** A program is a generator, which yields each prompt and returns its last words. */
function programOf(generator) {
  return programRunBy({ sources: new Map(), main: '', isPython: true }, (_, reply) => {
    const [recording, running] = [new Recording(true), generator()];
    for (let answer; ;) {
      const { value, done } = running.next(answer);
      recording.add(value);
      answer = done ? undefined : recording.answer(reply);
      if (answer === undefined)
        return Promise.resolve(recording.finish({ kind: done ? 'finished' : 'waiting' }));
    }
  });
}

function* asking(prompt, stay, change) {
  for (;;) {
    const answer = yield prompt;
    if (answer === stay || answer === change) return answer === stay ? 'Stayed.' : 'Moved.';
  }
}

const talk = (generator, answer) => converse(programOf(generator), QUESTIONS, [{ door: [answer] }]);

it.each([
  ['Stay or switch [stay|switch]? ', 'stay', 'switch'],
  ['[STAY|SWITCH]: ', 'STAY', 'SWITCH'],
  ['Do you want to switch? (y/n) ', 'n', 'y'],
  ['Keep your door [Y/N]? ', 'Y', 'N'],
  ['Switch doors, yes or no? ', 'no', 'yes'],
  ['1 to stay, 2 to switch: ', '1', '2'],
  ['1. Switch\n2. Stay\nYour choice: ', '2', '1'],
  ['(K)eep or (C)hange? ', 'K', 'C'],
  ['Stay or switch? ', 'Stay', 'Switch'],
  ['Well? ', 'stay', 'switch'],
])('answers %j', async (prompt, stay, change) => {
  const program = () => asking(prompt, stay, change);
  expect((await talk(program, 'stay')).steps.at(-1).output).toBe('Stayed.');
  expect((await talk(program, 'switch')).steps.at(-1).output).toBe('Moved.');
});

it('goes on past questions that the handout lacks', async () => {
  const { steps, ending } = await talk(function* () {
    yield 'What is your name? ';
    yield 'Press Enter to start';
    yield 'How many games? ';
    yield yield* asking('Stay or switch? ', 'stay', 'switch');
    return '';
  }, 'stay');
  expect(steps.slice(0, 4).map(({ question, answer }) => [question, answer])).toEqual([
    ['aside', 'Sam'],
    ['aside', ''],
    ['games', '500'],
    ['door', 'stay'],
  ]);
  expect(ending.kind).toBe('finished');
});

it('doubts a run in which no answer is taken', async () => {
  const run = await talk(() => asking('Stay or switch? ', 'bleiben', 'wechseln'), 'stay');
  expect(run.doubt).toContain('does not know how to answer "Stay or switch?"');
});
