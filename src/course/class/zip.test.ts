import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { MAX_UNPACKED_BYTES } from './uploads.ts';
import { uploadsInZip } from './zip.ts';

const CODE = new TextEncoder().encode('print("hello")\n'.repeat(50));

/** A zip of one file, after `change` has edited its entry in the directory. */
function zipWith(change, name = 'ann.py') {
  const zip = Buffer.from(zipSync({ [name]: CODE }));
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

describe('uploadsInZip', () => {
  it.each([0, 6])('reads files packed at level %i', (level) => {
    const uploads = uploadsInZip(
      zipSync({ ann: { 'a.py': CODE, 'b.py': new Uint8Array() } }, { level }),
    );
    expect(uploads.map(({ path }) => path)).toEqual(['ann/', 'ann/a.py', 'ann/b.py']);
    expect(uploads[1].read()).toEqual(CODE);
    expect(uploads[2].read()).toHaveLength(0);
  });

  it.each([
    ['Windows', Buffer.from('Zo\x89\\a.py', 'latin1')],
    ['macOS', Buffer.from('Zoe\u0308/a.py')],
  ])('reads a name from %s', (_, name) => {
    const zip = zipWith((entry) => name.copy(entry, 46), 'x'.repeat(name.length));
    expect(uploadsInZip(zip)[0].path).toBe('Zoë/a.py');
  });

  it.each([
    ['not a zip', CODE],
    ['not a zip', new Uint8Array()],
    ['damaged', zipSync({ 'ann.py': CODE }).subarray(0, -30)],
    ['damaged', zipWith((entry) => entry.writeUInt32LE(1e6, 42))],
    ['encrypted', zipWith((entry) => entry.writeUInt16LE(1, 8))],
    ['rare way', zipWith((entry) => entry.writeUInt16LE(12, 10))],
    ['500 MB', zipWith((entry) => entry.writeUInt32LE(MAX_UNPACKED_BYTES + 1, 24))],
  ])('refuses with "%s"', (cause, bytes) => {
    expect(() => uploadsInZip(bytes)).toThrow(InputError);
    expect(() => uploadsInZip(bytes)).toThrow(cause);
  });

  it.each([
    ['a false size', (entry) => entry.writeUInt32LE(10, 24), 'damaged'],
    ['a wrong checksum', (entry) => entry.writeUInt32LE(1, 16), 'damaged'],
    ['a link', (entry) => entry.writeUInt16LE(0o120777, 40), 'link'],
  ])('lists a file with %s, but does not read it', (_, change, cause) => {
    const [upload] = uploadsInZip(zipWith(change));
    expect(() => upload.read()).toThrow(cause);
  });

  it('reads a full class', () => {
    const files = Array.from({ length: 2000 }, (_, index) => [`${index}.py`, CODE]);
    const uploads = uploadsInZip(zipSync(Object.fromEntries(files)));
    expect(uploads.filter((upload) => upload.read().length === CODE.length)).toHaveLength(2000);
  });
});
