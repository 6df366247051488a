import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.ts';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: typescript.configs.disableTypeChecked });

test.each([
  ['programs/cipher/engine', "import 'node:fs';"],
  ['programs/cipher/engine', "import '../cli/menu.ts';"],
  ['programs/cipher/engine', "import '../../perfect/engine/index.ts';"],
  ['programs/cipher/engine', 'export const x = Math.random();'],
  ['programs/cipher/engine', 'export const x = Date.now();'],
  ['programs/cipher/engine', 'export const x = document.title;'],
  ['programs/cipher/cli', "import '../web/index.tsx';"],
  ['programs/cipher/cli', "import '../../perfect/engine/search.ts';"],
  ['programs/cipher/web', "import '../../../terminal/output.ts';"],
  ['terminal', "import '../programs/cipher/about.ts';"],
  ['browser', "import '../app/web/app.tsx';"],
  ['core', "import '../terminal/output.ts';"],
])('ESLint refuses this in %s: %s', async (folder, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${ROOT}/src/${folder}/x.ts` });
  expect(messages.map(({ ruleId }) => ruleId).join()).toContain('no-restricted');
});
