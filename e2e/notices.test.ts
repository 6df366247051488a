import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { noticesFor } from '../scripts/build/notices/notices.ts';
import { noticesInFolder } from '../scripts/build/notices/plugins.ts';
import { ROOT, scratch } from './support/command.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The notices of a build of `main.js`. Every package among the files gets a manifest. */
async function noticesOfProject(files) {
  const root = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    const [folder, name] = /^node_modules\/([^/]+)/.exec(path) ?? [];
    const manifest = JSON.stringify({ name, version: '1.0.0', license: 'MIT' });
    if (folder) writeFileSync(join(root, folder, 'package.json'), manifest);
  }
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [noticesInFolder()],
    build: { rolldownOptions: { input: join(root, 'main.js') } },
  });
  return readFileSync(join(root, 'dist/NOTICES.md'), 'utf8');
}

test('a package is credited however it gets into a bundle', async () => {
  const notices = await noticesOfProject({
    'main.js': `import 'code'; import './main.css';
      import a from 'inline/a.png?inline'; import b from 'raw/b.txt?raw';
      import c from 'address/c.wasm?url'; console.log(a, b, c);`,
    'main.css': `@import 'style/a.css'; @font-face { src: url('font/a.woff2') }`,
    'node_modules/code/index.js': '//#region ../node_modules/marked/a.js\nconsole.log(1);',
    'node_modules/code/index.js.map': '{"sources": ["../node_modules/mapped/a.js"]}',
    'node_modules/mapped/LICENSE': 'Terms of the mapped package',
    'node_modules/inline/a.png': 'a',
    'node_modules/raw/b.txt': 'b',
    'node_modules/address/c.wasm': 'c',
    'node_modules/style/a.css': 'a { color: red }',
    'node_modules/font/a.woff2': 'd',
    'node_modules/unused/index.js': '',
  });
  for (const name of ['code', 'marked', 'mapped', 'inline', 'raw', 'address', 'style', 'font']) {
    expect(notices).toContain(`## ${name}`);
  }
  expect(notices).toContain('Terms of the mapped package');
  expect(notices).not.toContain('## unused');
});

test("a file's own licence is kept, with the text that it names", () => {
  const notices = noticesFor([join(ROOT, 'node_modules/brotli/dec/decode.js')]);
  expect(notices).toContain('Copyright 2013 Google Inc.');
  expect(notices).toContain('END OF TERMS AND CONDITIONS');
});

test('a Creative Commons work has its owner, its address and its licence', () => {
  const notices = noticesFor([join(ROOT, 'node_modules/naughty-words/en.json')]);
  for (const part of ['Shutterstock', 'github.com/LDNOOBW', 'Attribution 4.0 International']) {
    expect(notices).toContain(part);
  }
});

test.each([
  'dist/command/NOTICES.md',
  'dist/library/programs/cipher/engine/language/models.generated.js',
])('%s credits five word lists, and prints their terms once', (path) => {
  const notices = read(path);
  expect(notices.match(/^## @zxcvbn-ts\/language-/gm)).toHaveLength(5);
  expect(notices.match(/must retain this notice/g)).toHaveLength(1);
  expect(notices).toContain('The Italian word list');
});

test('the command credits its font, and its threads their code', () => {
  expect(read('dist/command/NOTICES.md')).toContain('Bitstream');
  const threads = read('dist/command/threads/NOTICES.md');
  expect(threads).toContain('## comlink');
  expect(threads.match(/Permission is hereby granted/g)).toHaveLength(1);
});
