import { InputError } from './errors.ts';

export const LINE_END = /\r\n|\r|\n/;

/** The text of a file, without its byte-order mark unless that is asked for. */
export function decodeText(
  bytes: Uint8Array,
  source: string,
  { keepByteOrderMark = false } = {},
): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepByteOrderMark }).decode(bytes);
  } catch {
    throw new InputError(
      `${source} is not UTF-8 text. Save it as UTF-8; from a spreadsheet, as CSV UTF-8.`,
    );
  }
}
