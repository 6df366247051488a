import lockFile from 'pyodide/pyodide-lock.json' with { type: 'json' };
import { expect, it } from 'vitest';
import { PAGE_PYTHON } from './version.ts';

it('names the Python that Pyodide has', () => {
  expect(lockFile.info.python.split('.', 2).join('.')).toBe(PAGE_PYTHON);
});
