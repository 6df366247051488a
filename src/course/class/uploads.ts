/** The files of a class export, whether from a folder or a zip, and the limits on them. */

export interface Upload {
  /** With forward slashes, relative to the folder or zip. A folder's path ends in one. */
  path: string;
  size: number;
  /** Throws an InputError if the file cannot be read. */
  read(): Uint8Array;
}

export const MEGABYTE = 1024 * 1024;
export const MAX_SUBMISSIONS = 2000;
export const MAX_SUBMISSION_BYTES = MEGABYTE;
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
