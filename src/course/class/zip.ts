/**
 * Gets the files of a class export from a zip.
 *
 * fflate unpacks, but the zip's directory is read here: `unzipSync` would scan all of it for each
 * file, and notices neither a password nor a wrong checksum. The offsets are those of section 4.3
 * of PKWARE's APPNOTE.TXT.
 */
import { gzipSync, inflateSync } from 'fflate';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/format.ts';
import { MAX_UNPACKED_BYTES, MEGABYTE, type Upload } from './uploads.ts';

interface ZipEntry {
  path: string;
  size: number;
  packed: Uint8Array;
  method: number;
  checksum: number;
  encrypted: boolean;
  isLink: boolean;
}

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, zip64: 0x07064b50 };
const METHOD = { stored: 0, deflated: 8 };
const EXTRA_FIELD = { zip64: 0x0001, unicodePath: 0x7075 };
const END_RECORD_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const SEE_ZIP64_FIELD = 0xffffffff;
const UNIX_LINK_TYPE = 0xa;
const DAMAGED = 'The zip is damaged or incomplete. Download it again.';

/** Bytes 128 to 255 in the names of a Western Windows zip. No TextDecoder knows this code page. */
const CODE_PAGE_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0';

/** Lists a zip. A file is unpacked only when it is read. */
export function uploadsInZip(bytes: Uint8Array): Upload[] {
  const entries = listEntries(bytes);
  if (entries.some((entry) => entry.encrypted))
    throw new InputError('The zip is encrypted. Unpack it with its password, and use the folder.');
  if (entries.some((entry) => !Object.values(METHOD).includes(entry.method)))
    throw new InputError('The zip is compressed in a rare way. Unpack it, and use the folder.');
  if (entries.reduce((total, entry) => total + entry.size, 0) > MAX_UNPACKED_BYTES) {
    throw new InputError(
      `The zip unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Mark the class in parts.`,
    );
  }
  // Entries that share their bytes could make a small zip take hours to unpack.
  if (entries.reduce((total, entry) => total + entry.packed.length, 0) > bytes.length)
    throw new InputError(DAMAGED);
  return entries.map((entry) => ({
    path: entry.path,
    size: entry.size,
    read: () => unpack(entry),
  }));
}

function unpack({ path, size, packed, method, checksum, isLink }: ZipEntry): Uint8Array {
  if (isLink) throw new InputError(`Cannot read ${quote(path)}: it is a link, not a file.`);
  try {
    // fflate never grows `out`, so a false size costs no memory: it only spoils the checksum.
    const bytes =
      method === METHOD.stored
        ? new Uint8Array(packed.subarray(0, size))
        : inflateSync(packed, { out: new Uint8Array(size) });
    if (crc32(bytes) === checksum) return bytes;
  } catch {
    // Bytes that do not unpack are as damaged as those that unpack wrongly.
  }
  throw new InputError(`Cannot read ${quote(path)}: it is damaged. Download the zip again.`);
}

/** fflate does not export its checksum, but writes it near the end of every gzip. */
function crc32(bytes: Uint8Array): number {
  return viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getUint32(0, true);
}

function listEntries(zip: Uint8Array): ZipEntry[] {
  try {
    const { start, count } = findDirectory(zip);
    const entries: ZipEntry[] = [];
    for (let offset = start; entries.length < count;) {
      const { entry, next } = readEntry(zip, offset);
      entries.push(entry);
      offset = next;
    }
    return entries;
  } catch (error) {
    // A DataView throws this at an offset that points outside the zip.
    throw error instanceof RangeError ? new InputError(DAMAGED) : error;
  }
}

/** The record that points to the directory is last in a zip, but for a comment. */
function findDirectory(zip: Uint8Array): { start: number; count: number } {
  const view = viewOf(zip);
  const latest = zip.length - END_RECORD_BYTES;
  for (let end = latest; end >= Math.max(0, latest - LONGEST_COMMENT); end--) {
    if (view.getUint32(end, true) !== SIGNATURE.end) continue;
    const isZip64 = end >= 20 && view.getUint32(end - 20, true) === SIGNATURE.zip64;
    if (!isZip64)
      return { start: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
    const zip64End = uint64(view, end - 12);
    return { start: uint64(view, zip64End + 48), count: uint64(view, zip64End + 32) };
  }
  const startsAsZip = zip.length >= 4 && view.getUint32(0, true) === SIGNATURE.file;
  throw new InputError(startsAsZip ? DAMAGED : 'This is not a zip. Use a zip or a folder.');
}

function readEntry(zip: Uint8Array, offset: number): { entry: ZipEntry; next: number } {
  const view = viewOf(zip);
  const uint16 = (at: number): number => view.getUint16(at, true);
  const uint32 = (at: number): number => view.getUint32(at, true);
  if (uint32(offset) !== SIGNATURE.entry) throw new InputError(DAMAGED);

  const nameStart = offset + 46;
  const extrasStart = nameStart + uint16(offset + 28);
  const commentStart = extrasStart + uint16(offset + 30);
  const extras = readExtraFields(zip.subarray(extrasStart, commentStart));
  const name =
    extras.get(EXTRA_FIELD.unicodePath)?.subarray(5) ?? zip.subarray(nameStart, extrasStart);

  // The zip64 field holds, in this order, just those numbers that refer to it.
  const zip64 = viewOf(extras.get(EXTRA_FIELD.zip64) ?? new Uint8Array());
  let taken = 0;
  const widen = (value: number): number =>
    value === SEE_ZIP64_FIELD ? uint64(zip64, 8 * taken++) : value;
  const size = widen(uint32(offset + 24));
  const packedSize = widen(uint32(offset + 20));
  const header = widen(uint32(offset + 42));

  const dataStart = header + 30 + uint16(header + 26) + uint16(header + 28);
  if (uint32(header) !== SIGNATURE.file || dataStart + packedSize > zip.length)
    throw new InputError(DAMAGED);
  const entry = {
    path: decodeName(name).replaceAll('\\', '/').normalize('NFC'),
    size,
    packed: zip.subarray(dataStart, dataStart + packedSize),
    method: uint16(offset + 10),
    checksum: uint32(offset + 16),
    encrypted: (uint16(offset + 8) & 1) === 1,
    isLink: uint32(offset + 38) >>> 28 === UNIX_LINK_TYPE,
  };
  return { entry, next: commentStart + uint16(offset + 32) };
}

/** Each extra field is an id, a length and that many bytes. */
function readExtraFields(bytes: Uint8Array): Map<number, Uint8Array> {
  const view = viewOf(bytes);
  const fields = new Map<number, Uint8Array>();
  for (let offset = 0; offset + 4 <= bytes.length;) {
    const end = offset + 4 + view.getUint16(offset + 2, true);
    fields.set(view.getUint16(offset, true), bytes.subarray(offset + 4, end));
    offset = end;
  }
  return fields;
}

/** macOS writes UTF-8 without setting the flag that says so, so the bytes decide. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) =>
      byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_850.charAt(byte - 128),
    ).join('');
  }
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function uint64(view: DataView, offset: number): number {
  return Number(view.getBigUint64(offset, true));
}
