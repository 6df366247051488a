import { expect, it } from 'vitest';
import { mainFiles } from './main-files.ts';

const mainsOf = (files, main) =>
  mainFiles(
    new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)])),
    {
      extensions: ['.py'],
      starters: ['# Write here\n'],
      main,
    },
  );

it.each([
  [{ 'ui.py': 'from rules import *', 'rules.py': 'x' }, ['ui.py']],
  [{ 'ui.py': 'import os, game.rules as r', 'game/rules.py': 'x' }, ['ui.py']],
  [{ 'a.py': '# import b\nx', 'b.py': 'x' }, ['a.py', 'b.py']],
  [{ 'a.py': 'import b', 'b.py': 'import a' }, ['a.py', 'b.py']],
  [{ 'a.py': 'x', 'test_a.py': 'import a', 'checks.py': 'import unittest, a' }, ['a.py']],
  [{ 'a.py': 'x', 'starter.py': '# Write here\r\n' }, ['a.py']],
  [{ 'starter.py': '# Write here\n' }, ['starter.py']],
])('in %j, tries %j', (files, expected) => {
  expect(mainsOf(files)).toEqual(expected);
});

it('asks for the file past five, and takes a pattern', () => {
  const files = Object.fromEntries(Array.from('abcdef', (name) => [`src/${name}1.py`, 'x']));
  expect(() => mainsOf(files)).toThrow('--main');
  expect(mainsOf(files, 'C*.py')).toEqual(['src/c1.py']);
  expect(() => mainsOf(files, 'g.py')).toThrow('No file is called "g.py"');
});

it('says why there is nothing to run', () => {
  expect(() => mainsOf({})).toThrow('No file was handed in.');
  expect(() => mainsOf({ 'a.docx': '' })).toThrow('There is no .py file, only "a.docx".');
  const wide = new Map([['a.py', Buffer.from('\uFEFFpass', 'utf16le')]]);
  expect(() => mainFiles(wide, { starters: [] })).toThrow('Save As');
});
