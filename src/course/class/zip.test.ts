import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { uploadsInZip } from './zip.ts';

const CODE = new TextEncoder().encode('print("hello")\n'.repeat(50));

/** A zip of one file, after `change` has edited its entry in the directory. */
function zipWith(change, name = 'ann.py') {
  const zip = Buffer.from(zipSync({ [name]: CODE }));
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

const list = (bytes) => uploadsInZip(new Blob([bytes]));

describe('uploadsInZip', () => {
  it.each([0, 6])('reads files packed at level %i', async (level) => {
    const uploads = await list(
      zipSync({ ann: { 'a.py': CODE, 'b.py': new Uint8Array() } }, { level }),
    );
    expect(uploads.map(({ path }) => path)).toEqual(['ann/', 'ann/a.py', 'ann/b.py']);
    expect(await uploads[1].read()).toEqual(CODE);
    expect(await uploads[2].read()).toHaveLength(0);
  });

  it.each([
    ['Windows', Buffer.from('Zo\x89 B\\a.py', 'latin1')],
    ['macOS', Buffer.from('Zoe\u0308 B/a.py')],
  ])('reads a name from %s', async (_, name) => {
    const zip = zipWith((entry) => name.copy(entry, 46), 'x'.repeat(name.length));
    expect((await list(zip))[0].path).toBe('Zoë B/a.py');
  });

  it('does not split a Japanese name at the byte of a backslash', async () => {
    const name = Buffer.from('\x95\\/a.py', 'latin1');
    const [{ path }] = await list(
      zipWith((entry) => name.copy(entry, 46), 'x'.repeat(name.length)),
    );
    expect(path.split('/')).toHaveLength(2);
  });

  it.each([
    ['not a zip', CODE],
    ['not a zip', new Uint8Array()],
    ['damaged', zipSync({ 'ann.py': CODE }).subarray(0, -30)],
    ['encrypted', zipWith((entry) => entry.writeUInt16LE(1, 8))],
    ['rare way', zipWith((entry) => entry.writeUInt16LE(12, 10))],
  ])('refuses with "%s"', async (cause, bytes) => {
    await expect(list(bytes)).rejects.toThrow(cause);
  });

  it.each([
    ['a false size', (entry) => entry.writeUInt32LE(10, 24), 'damaged'],
    ['a false place', (entry) => entry.writeUInt32LE(1e6, 42), 'damaged'],
    ['a wrong checksum', (entry) => entry.writeUInt32LE(1, 16), 'damaged'],
    ['a link', (entry) => entry.writeUInt16LE(0o120777, 40), 'link'],
  ])('lists a file with %s, but does not read it', async (_, change, cause) => {
    const [upload] = await list(zipWith(change));
    await expect(upload.read()).rejects.toThrow(cause);
  });
});
