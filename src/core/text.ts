import { InputError } from './errors.ts';

export const LINE_END = /\r\n|\r|\n/;

/** The text of a file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      `${source} is not UTF-8 text. Save it as UTF-8; from a spreadsheet, as CSV UTF-8.`,
    );
  }
}
