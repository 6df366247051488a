import type { FileAtPath } from '../../browser/controls/folders.ts';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/format.ts';
import type { Upload } from '../class/uploads.ts';

export function uploadOf({ path, file }: FileAtPath): Upload {
  async function read(): Promise<Uint8Array> {
    const buffer = await file?.arrayBuffer().catch(() => undefined);
    if (!buffer) throw new InputError(`Cannot read ${quote(path)}. Choose it again.`);
    return new Uint8Array(buffer);
  }
  return { path: path.normalize('NFC'), size: file?.size ?? 0, read };
}
