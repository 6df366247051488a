import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { expectError, fileWith, json, parlour, scratch, start } from '../support/command.ts';
import { folderWith, solutionOf } from '../support/course.ts';

const zipWith = (files) =>
  fileWith(
    'class.zip',
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );
const pointsByName = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, points }) => [name, points]));

test('a Canvas export gives everyone a row, from their latest upload', () => {
  const right = solutionOf('cipher');
  const zip = zipWith({
    'ann_1_10_cipher.py': 'print("first try")',
    'ann_1_11_cipher-1.py': right,
    'zoë_LATE_2_12_my cipher.py': right.replace('"Goodbye."', '"Bye"'),
    'cy_3_13_cipher.docx': 'PK',
    '__MACOSX/._ann_1_10_cipher.py': '',
  });
  expect(pointsByName(json(['mark', 'cipher', zip]))).toEqual({ ann: 30, cy: null, zoë: 25 });
  expect(parlour(['mark', 'cipher', zip]).stdout).toMatch(
    /most of the class failed:\n +exact +1 of 2 .*\n$/,
  );
});

test('a program that loops, floods, eats memory or forks costs only its author', () => {
  const folder = folderWith({
    'floods.py': 'while True: print("x" * 1000)',
    'forks.py':
      'import os, select\nfor _ in range(60):\n  if os.fork() == 0: break\nselect.select([], [], [])',
    'greedy.py': 'x = []\nwhile True: x.append(" " * 10**8)',
    'loops.py': 'while True:\n  try: sum(range(100))\n  except BaseException: pass',
    'right.py': solutionOf('cipher'),
  });
  expect(pointsByName(json(['mark', 'cipher', folder]))).toEqual({
    floods: 0,
    forks: 0,
    greedy: 0,
    loops: 0,
    right: 30,
  });
});

test("a submission reaches neither the teacher's files nor the network, unless it is trusted", async () => {
  const secret = fileWith('secret.txt', 'swordfish');
  const server = createServer((socket) => socket.end('connected')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const attempts = [
    `open("${secret}").read()`,
    `open("${secret}.new", "w").name`,
    `socket.create_connection(("127.0.0.1", ${server.address().port})).recv(20)`,
    'os.environ["TEACHER_TOKEN"]',
  ];
  const folder = folderWith({
    'nosy.py': [
      'import os, socket',
      ...attempts.map((attempt) => `try: print(${attempt})\nexcept Exception: print("refused")`),
    ].join('\n'),
  });
  const feedback = async (...flags) => {
    const { stdout } = await start(['mark', 'cipher', folder, '--json', ...flags], {
      env: { ...process.env, TEACHER_TOKEN: 'abc123' },
    }).ended;
    return JSON.parse(stdout).submissions[0].parts[0].feedback;
  };
  expect((await feedback()).match(/refused/g)).toHaveLength(4);
  expect(existsSync(`${secret}.new`)).toBe(false);
  expect(await feedback('--trust')).toMatch(/swordfish[^]*connected[^]*abc123/);
});

test('without bubblewrap, mark refuses and points to --trust', () => {
  expectError(
    parlour(['mark', 'cipher', folderWith({ 'a.py': '' })], '', { env: { PATH: scratch() } }),
    /bubblewrap.*--trust/,
  );
});

test('names and output stay text, and reports stay in their folder', () => {
  const zip = zipWith({
    '=1+1_1_assignsubmission_file/a.py': 'print("<script>alert(1)</script>\\a")',
    '<b>\u001b[31m_2_assignsubmission_file/a.py': '',
    '../../escaped.py': '',
  });
  const reports = join(scratch(), 'one/two');
  const { stdout } = parlour(['mark', 'cipher', zip, '--csv', '--reports', reports]);
  expect(stdout).toMatch(/^name,file,menu,encrypt,decrypt,brute-force,validation,exact,points\n/);
  expect(stdout).toContain(`"'=1+1","'=1+1_1_assignsubmission_file/a.py",0,0,0,0,0,0,0`);
  expect(parlour(['mark', 'cipher', zip]).stdout).not.toContain('\u001b');
  const pages = readdirSync(reports).map((name) => readFileSync(join(reports, name), 'utf8'));
  expect(pages).toHaveLength(3);
  expect(pages.join()).toContain('&#60;script&#62;');
  expect(pages.join()).not.toMatch(/<script|<b>/);
  expect(readdirSync(join(reports, '../..'))).toEqual(['one']);
});
