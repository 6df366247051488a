import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  CASES,
  COMMAND,
  expectError,
  fileWith,
  json,
  parlour,
  scratch,
  watch,
} from '../support/command.ts';

const FOLDER = join(CASES, 'columns-replays');
const RESULTS = JSON.parse(readFileSync(join(FOLDER, 'results.json'), 'utf8'));

test.each(Object.entries(RESULTS))('the old replay %s keeps its score', (name, result) => {
  expect(json(['columns', 'replay', join(FOLDER, name)])).toMatchObject(result);
});

test('a game that autoplay saves replays to the same result', () => {
  const path = join(scratch(), 'game.json');
  const { fallers, ...played } = json(
    `columns autoplay --mode arcade --seed 2 --fallers 50 --save ${path}`,
  );
  expect(fallers).toBe(50);
  expect(json(`columns replay ${path}`)).toEqual(played);
});

test('bad input', () => {
  expectError(
    parlour(['columns', 'replay', fileWith('cut.json', '{"format":')]),
    /cut\.json.*cut short/,
  );
  expectError(parlour('columns replay -', 'x'.repeat(6e6)), /limit of 5 MB/);
  expectError(parlour('columns autoplay --mode hard'), /classic, arcade/);
  expectError(parlour('columns autoplay --level 5'), /Only Arcade/);
  expectError(parlour('columns terminal'), /needs a terminal/, 1);
});

// util-linux's `script` gives the command a real terminal.
describe.runIf(process.platform === 'linux')('columns terminal', () => {
  function inTerminal(size, flags = '') {
    const game = `sh -c 'echo pid $$; exec "${process.execPath}" "${COMMAND}" columns terminal ${flags}'`;
    const line = `stty ${size}; ${game}; echo exit $?; stty -a`;
    const env = { ...process.env, TERM: 'xterm', SHELL: '/bin/sh' };
    return watch(spawn('script', ['-qc', line, '/dev/null'], { env }));
  }

  test.each([
    ['Q', ({ child }) => child.stdin.write('q'), 0],
    ['Ctrl-C', ({ child }) => child.stdin.write('\x03'), 130],
    ['a signal', ({ seen }) => process.kill(Number(/pid (\d+)/.exec(seen.stdout)[1])), 143],
  ])('%s gives the terminal back', async (_, leave, exit) => {
    const game = inTerminal('rows 24 cols 80');
    await game.shows('Score');
    leave(game);
    const after = (await game.ended).stdout.split('\x1b[?25h\x1b[?1049l')[1];
    expect(after).toContain(`exit ${exit}`);
    expect(after).toMatch(/ icanon .* echo /s);
  });

  test('a game played to its end is saved, and the screen is cleared only once', async () => {
    const path = join(scratch(), 'game.json');
    const game = inTerminal('rows 24 cols 80', `--mode arcade --seed 1 --save ${path}`);
    await game.shows('Score');
    const dropping = setInterval(() => game.child.stdin.write('\x1b[A'), 50);
    await game.shows('Game over').finally(() => clearInterval(dropping));
    game.child.stdin.write('q');
    expect((await game.ended).stdout.split('\x1b[2J')).toHaveLength(2);
    expect(json(`columns replay ${path}`)).toMatchObject({ mode: 'arcade', over: true });
  });

  test('a file that cannot be saved is refused before play', async () => {
    const game = inTerminal('rows 24 cols 80', `--save ${join(scratch(), 'none/game.json')}`);
    expect((await game.ended).stdout).toMatch(/parlour: .*folder exists.*exit 2/s);
  });

  test('a terminal that is too small is told so', async () => {
    expect((await inTerminal('rows 10 cols 80').ended).stdout).toMatch(
      /parlour: .*too small.*exit 1/s,
    );
  });
});
