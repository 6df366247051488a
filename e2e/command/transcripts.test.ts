import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CASES, parlour } from '../support/command.ts';

describe.each(['steal-or-deal', 'cipher', 'columns script'])('%s', (command) => {
  const folder = join(CASES, command.split(' ')[0]);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const inputs = readdirSync(folder).filter((name) => name.endsWith('.in'));

  test.each(inputs)('%s', (name) => {
    const stdout = read(name.replace(/in$/, 'out'));
    expect(parlour(command, read(name))).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('a byte-order mark and other line ends change nothing', () => {
    const input = read(inputs[2]);
    const drawn = (text) => parlour(command, text).stdout.replace('\uFEFF', '');
    expect(drawn(`\uFEFF${input.replaceAll('\n', '\r\n')}`)).toBe(drawn(input));
    expect(drawn(input.replaceAll('\n', '\r'))).toBe(drawn(input));
  });
});
