import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { uploadsAt } from '../cli/read-class.ts';
import { MAX_UNPACKED_BYTES } from './uploads.ts';

describe('uploadsAt', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'parlour-class-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('lists a folder', () => {
    mkdirSync(join(folder, 'ann'));
    mkdirSync(join(folder, 'bo'));
    writeFileSync(join(folder, 'ann', 'a.py'), 'pass');
    const uploads = uploadsAt(folder);
    expect(uploads.map(({ path }) => path)).toEqual(['ann/', 'ann/a.py', 'bo/']);
    expect(String(uploads[1].read())).toBe('pass');
  });

  it.skipIf(process.platform === 'win32')('lists a link without following it', () => {
    symlinkSync(folder, join(folder, 'ann.py'));
    const uploads = uploadsAt(folder);
    expect(uploads.map(({ path }) => path)).toEqual(['ann.py']);
    expect(() => uploads[0].read()).toThrow('it is a link');
  });

  it('lists a zip, and says why it cannot', () => {
    const path = join(folder, 'class.zip');
    expect(() => uploadsAt(path)).toThrow('no such file');
    writeFileSync(path, zipSync({ 'ann.py': new Uint8Array(4) }));
    expect(uploadsAt(path)).toMatchObject([{ path: 'ann.py', size: 4 }]);
    writeFileSync(path, 'pass');
    expect(() => uploadsAt(path)).toThrow('class.zip: This is not a zip');
    truncateSync(path, MAX_UNPACKED_BYTES + 1);
    expect(() => uploadsAt(path)).toThrow('limit of 500 MB');
  });
});
