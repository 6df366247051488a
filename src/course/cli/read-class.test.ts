import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { uploadsAt } from './read-class.ts';

describe('uploadsAt', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'parlour-class-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('lists a folder', async () => {
    mkdirSync(join(folder, 'ann'));
    mkdirSync(join(folder, 'bo'));
    writeFileSync(join(folder, 'ann', 'a.py'), 'pass');
    const uploads = await uploadsAt(folder);
    expect(uploads.map(({ path }) => path)).toEqual(['ann/', 'ann/a.py', 'bo/']);
    expect(String(await uploads[1].read())).toBe('pass');
  });

  it.skipIf(process.platform === 'win32')('lists a link without following it', async () => {
    symlinkSync(folder, join(folder, 'ann.py'));
    const uploads = await uploadsAt(folder);
    expect(uploads.map(({ path }) => path)).toEqual(['ann.py']);
    await expect(uploads[0].read()).rejects.toThrow('it is a link');
  });

  it('lists a zip, and says why it cannot', async () => {
    const path = join(folder, 'class.zip');
    await expect(uploadsAt(path)).rejects.toThrow('no such file');
    writeFileSync(path, zipSync({ 'ann.py': new Uint8Array(4) }));
    expect(await uploadsAt(path)).toMatchObject([{ path: 'ann.py', size: 4 }]);
    writeFileSync(path, 'pass');
    await expect(uploadsAt(path)).rejects.toThrow('class.zip: This is not a zip');
  });
});
