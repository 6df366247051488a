import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, withSourceNamed } from '../../core/errors.ts';
import { printable } from '../../core/format.ts';
import { reasonFor } from '../../terminal/io/exit.ts';
import { isClutter } from '../class/export-names.ts';
import { MAX_UNPACKED_BYTES, MEGABYTE, type Upload } from '../class/uploads.ts';
import { uploadsInZip } from '../class/zip.ts';

/** Lists a class's folder or zip. A file that cannot be read fails only when it is read. */
export function uploadsAt(path: string): Upload[] {
  const stats = reading(path, () => statSync(path));
  if (stats.isDirectory()) return reading(path, () => uploadsInFolder(path, ''));
  if (!stats.isFile()) throw new InputError(`${path} is neither a zip nor a folder.`);
  if (stats.size > MAX_UNPACKED_BYTES) {
    throw new InputError(
      `${path} is past the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Mark the class in parts.`,
    );
  }
  const bytes = reading(path, () => readFileSync(path));
  return withSourceNamed(path, () => uploadsInZip(bytes));
}

function uploadsInFolder(folder: string, prefix: string): Upload[] {
  return readdirSync(folder)
    .filter((name) => !isClutter(name))
    .sort()
    .flatMap((name) => uploadsInEntry(join(folder, name), prefix + name.normalize('NFC')));
}

function uploadsInEntry(onDisk: string, path: string): Upload[] {
  try {
    const stats = lstatSync(onDisk);
    if (stats.isDirectory()) {
      const folder = unreadable(`${path}/`, 'it is a folder');
      return [folder, ...uploadsInFolder(onDisk, folder.path)];
    }
    // A link could lead to the teacher's own files, and reading a pipe might never end.
    if (!stats.isFile()) return [unreadable(path, 'it is a link, pipe or device, not a file')];
    return [{ path, size: stats.size, read: () => reading(path, () => readFileSync(onDisk)) }];
  } catch (error) {
    return [unreadable(path, reasonFor(error))];
  }
}

/** Stands in for what cannot be read, so that its student still gets a row. */
function unreadable(path: string, reason: string): Upload {
  return {
    path,
    size: 0,
    read: () => {
      throw cannotRead(path, reason);
    },
  };
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw cannotRead(path, reasonFor(error));
  }
}

function cannotRead(path: string, reason: string): InputError {
  return new InputError(`Cannot read ${printable(path)}: ${reason}.`);
}
