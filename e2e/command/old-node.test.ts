import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { COMMAND, ROOT, expectError, fileWith } from '../support/command.ts';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const START = join(ROOT, manifest.scripts.start.replace('node ', ''));

function runAs(version, script) {
  const disguise = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  const args = ['--require', fileWith('disguise.cjs', disguise), script, '--version'];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

test('the versions below are those of package.json', () => {
  expect(manifest.engines.node).toBe('^20.19 || >=22.12');
});

test.each(['12.0.0', '18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused in one sentence',
  (version) => {
    for (const script of [COMMAND, START]) {
      expectError(runAs(version, script), `This is Node ${version}, but Parlour needs 20.19`, 1);
    }
  },
);

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s runs the command', (version) => {
  expect(runAs(version, COMMAND)).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test('Node 12 can parse all that is read before the check', () => {
  const config = { languageOptions: { ecmaVersion: 2018, sourceType: 'commonjs' } };
  for (const file of [COMMAND, START, join(ROOT, 'scripts/check-node.cjs')]) {
    // Node 12 knows import(), though the standard took it up only in 2020.
    const code = readFileSync(file, 'utf8').replace('import(', 'load(');
    expect(new Linter().verify(code, config)).toEqual([]);
  }
});
