import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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

test('a Canvas export gives everyone a row, from their best program', () => {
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
    /failed most often:\n +exact +1 of 2 .*\n$/,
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
    1,
  );
});

test('names and output stay text, and reports stay in their folder', () => {
  const zip = zipWith({
    '=1+1_1_assignsubmission_file/a.py': 'print("<script>alert(1)</script>\\a")',
    '<b>\u001b[31m_2_assignsubmission_file/a.py': '',
    '../../Zoë.py': '',
  });
  const reports = join(scratch(), 'one/two');
  const { stdout } = parlour(['mark', 'cipher', zip, '--csv', '--reports', reports]);
  expect(stdout).toMatch(
    /^\uFEFFname,file,menu,encrypt,decrypt,brute-force,validation,exact,points,id,late,outOf,unread,problem\n/,
  );
  expect(stdout).toContain(`"'=1+1","'=1+1_1_assignsubmission_file/a.py",0,0,0,0,0,0,0`);
  expect(parlour(['mark', 'cipher', zip]).stdout).not.toContain('\u001b');
  const pages = readdirSync(reports).map((name) => readFileSync(join(reports, name), 'utf8'));
  expect(pages).toHaveLength(3);
  expect(pages.join()).toContain('&#60;script&#62;');
  expect(pages.join()).not.toMatch(/<script|<b>/);
  expect(readdirSync(join(reports, '../..'))).toEqual(['one']);
});

test('a submission is all of a student’s files, and the best of its programs counts', () => {
  const right = solutionOf('columns');
  const folder = folderWith({
    'ann/project4.py': 'import game.rules\n',
    'ann/game/rules.py': `open("data.txt").read()\n${right}`,
    'ann/data.txt': '',
    'ann/test_rules.py': 'import project4',
    'bo/stage-1.py': 'print(1)',
    'bo/stage-3.py': right,
    'cy.zip': zipSync({ 'work/a.py': strToU8(right) }),
  });
  const { submissions } = json(['mark', 'columns', folder]);
  expect(submissions.map(({ name, main, points }) => [name, main, points])).toEqual([
    ['ann', 'project4.py', 30],
    ['bo', 'stage-3.py', 30],
    ['cy', 'work/a.py', 30],
  ]);
  expect(pointsByName(json(['mark', 'columns', folder, '--main', '*-1.py']))).toEqual({
    ann: null,
    bo: 0,
    cy: null,
  });
});

test('one run leaves nothing for the next', () => {
  const code = `import os, random
assert not os.path.exists("/tmp/left") and not hasattr(random, "left") and open("a.txt").read() == "a"
open("/tmp/left", "w"); random.left = 1; open("a.txt", "w").write("b")\n${solutionOf('cipher')}`;
  const folder = folderWith({
    'ann/a.py': code,
    'ann/a.txt': 'a',
    'bo/a.py': code,
    'bo/a.txt': 'a',
  });
  expect(pointsByName(json(['mark', 'cipher', folder]))).toEqual({ ann: 30, bo: 30 });
});

test('a venv behind a link shows its packages, but not the folder around it', () => {
  const around = folderWith({ 'solution.py': '' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(around, 'venv')]);
  const link = join(scratch(), 'linked');
  symlinkSync(around, link);
  const python = join(link, 'venv/bin/python');
  const packages = execFileSync(python, ['-c', 'import site; print(site.getsitepackages()[0])']);
  writeFileSync(join(String(packages).trim(), 'course_helper.py'), '');
  const code = `import os, course_helper\nassert not os.path.exists("${around}/solution.py")\n${solutionOf('cipher')}`;
  expect(
    pointsByName(json(['mark', 'cipher', folderWith({ 'ann.py': code }), '--python', python])),
  ).toEqual({ ann: 30 });
});

test.each([
  ['pyhton3 {}', /Nobody was marked.*pyhton3/],
  ['sh -c "cat no-such-file" {}', /Nobody was marked.*died alike/],
])('with --run %j, nobody is marked', (command, cause) => {
  const folder = folderWith({ 'ann.py': 'print(1)', 'bo.py': 'print(2)' });
  expectError(parlour(['mark', 'cipher', folder, '--run', command]), cause, 1);
});

test('reports replace only unchanged reports, leave no stale ones, and are no student', () => {
  const folder = folderWith({ 'ann.py': '', 'ann.html': 'mine', 'bo.py': '', 'cy.py': '' });
  const mark = () =>
    Object.keys(pointsByName(json(['mark', 'cipher', folder, '--reports', folder])));
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  mark();
  writeFileSync(join(folder, 'bo.html'), read('bo.html').replace('<h1>', '<p>Well done!</p><h1>'));
  rmSync(join(folder, 'cy.py'));
  expect(mark()).toEqual(['ann', 'bo']);
  expect(readdirSync(folder).filter((name) => name.endsWith('.html'))).toEqual([
    'ann (2).html',
    'ann.html',
    'bo (2).html',
    'bo.html',
  ]);
  expect(read('ann.html')).toBe('mine');
  expect(read('bo.html')).toContain('Well done!');
});
