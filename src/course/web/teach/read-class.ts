import type { FileAtPath } from '../../../browser/controls/folders.ts';
import { InputError, withSourceNamed } from '../../../core/errors.ts';
import { quote } from '../../../core/format.ts';
import { extensionOf, withoutClutter } from '../../class/export-names.ts';
import { findSubmissions, type Submission } from '../../class/submissions.ts';
import {
  MAX_SUBMISSION_BYTES,
  MAX_UNPACKED_BYTES,
  MEGABYTE,
  type Upload,
} from '../../class/uploads.ts';
import { uploadsInZip } from '../../class/zip.ts';

const PYTHON = '.py';

/** Finds the submissions in a folder's contents, in loose files, or in one zip. */
export async function readClass(files: FileAtPath[], assignment: string): Promise<Submission[]> {
  const only = files.length === 1 ? files[0]!.file : undefined;
  const isZip = only && only.name === files[0]!.path && extensionOf(only.name) === '.zip';
  const uploads = isZip ? await readZip(only) : await readFiles(files);
  return findSubmissions(uploads, { assignment, extensions: [PYTHON] });
}

async function readZip(zip: File): Promise<Upload[]> {
  refuseTooLarge(zip.name, zip.size);
  const bytes = await bytesOf(zip);
  if (!bytes) throw cannotRead(zip.name);
  return withSourceNamed(zip.name, () => uploadsInZip(bytes));
}

/** A browser cannot read a file at the moment it is wanted, so every likely one is read first. */
function readFiles(files: FileAtPath[]): Promise<Upload[]> {
  const mayRun = ({ path, file }: FileAtPath): boolean =>
    extensionOf(withoutClutter(path)) === PYTHON && (file?.size ?? 0) <= MAX_SUBMISSION_BYTES;
  refuseTooLarge(
    'The class',
    files.filter(mayRun).reduce((total, { file }) => total + (file?.size ?? 0), 0),
  );
  return Promise.all(
    files.map(async ({ path, file }) => {
      const bytes = file && mayRun({ path, file }) ? await bytesOf(file) : undefined;
      function read(): Uint8Array {
        if (!bytes) throw cannotRead(path);
        return bytes;
      }
      return { path: path.normalize('NFC'), size: file?.size ?? 0, read };
    }),
  );
}

function bytesOf(file: File): Promise<Uint8Array | undefined> {
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

function refuseTooLarge(name: string, bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  throw new InputError(
    `${name} is past the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Mark the class in parts.`,
  );
}

function cannotRead(path: string): InputError {
  return new InputError(`Cannot read ${quote(path)}. Choose it again.`);
}
