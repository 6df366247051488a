/** What a file's path says about it. */
import type { Upload } from './uploads.ts';

export const PYTHON_EXTENSIONS = ['.py', '.pyw'];

/** A path that stays inside the folder that it is written to. */
export const SAFE_PATH = /^(?!\/|(.*\/)?\.\.?(\/|$))[^\\:\p{Cc}]+$/u;

const EXTENSION = /\.[^./]+$/;

/** What systems and editors leave behind. Word's lock files start with "~$". */
const CLUTTER =
  /^(\.|~\$|#.*#$)|(~|\.py[co]|\.sw[op]|\.bak|\.tmp)$|^(__MACOSX|__pycache__|site-packages|node_modules|Thumbs\.db|desktop\.ini)$/i;
export const VENV_MARK = 'pyvenv.cfg';
export const IN_VENV = /^(bin|lib|lib64|include|scripts|share|pyvenv\.cfg)$/i;

const DOCUMENT = /^\.(docx?|odt|rtf|pages|pdf|txt|md|html?|pptx?|odp|key|gdoc|ipynb)$/;
const MEDIA = /^\.(png|jpe?g|gif|bmp|svg|webp|heic|tiff?|mp[34]|mov|wav|ogg|webm|ttf)$/;
const ARCHIVE = /^\.(zip|7z|rar|tar|t?gz|bz2|xz)$/;
const DATA = /^\.([ct]sv|xlsx?|ods|numbers|json|xml|ya?ml|toml|ini|cfg|log|dat|class|o|h|lnk|url)$/;

/** Bytes 128 to 255 in the names of a Western Windows zip. No TextDecoder knows this code page. */
const CODE_PAGE_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0';

/** One name of a path. If it is not UTF-8 it may be garbled, but two that differ stay different. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).normalize('NFC');
  } catch {
    return Array.from(bytes, (byte) =>
      byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_850.charAt(byte - 128),
    ).join('');
  }
}

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Clutter is cut from each path. Its folder stays, since that may be all a student has. */
export function withoutClutter(uploads: Upload[]): Upload[] {
  const namesOf = ({ path }: Upload): string[] =>
    path.replace(/(?<=^|\/)\.{0,2}\//g, '').split('/');
  const venvs = new Set(
    uploads.map(namesOf).flatMap((names) => (names.pop() === VENV_MARK ? names.join('/') : [])),
  );
  return uploads.flatMap((upload) => {
    const names = namesOf(upload);
    const clutter = names.findIndex(
      (name, depth) =>
        isClutter(name) || (IN_VENV.test(name) && venvs.has(names.slice(0, depth).join('/'))),
    );
    if (clutter < 0) return names.join('') ? { ...upload, path: names.join('/') } : [];
    const folder = names.slice(0, clutter).join('/');
    return folder ? { ...upload, path: `${folder}/`, size: 0 } : [];
  });
}

export function isArchive(path: string): boolean {
  return ARCHIVE.test(extensionOf(path));
}

export function isDocumentOrData(path: string): boolean {
  return [DOCUMENT, MEDIA, DATA].some((kind) => kind.test(extensionOf(path)));
}

/** ".py" for "src/Cipher.PY". */
export function extensionOf(path: string): string {
  return EXTENSION.exec(path)?.[0].toLowerCase() ?? '';
}

/** "Cipher" for "src/Cipher.PY". */
export function stemOf(path: string): string {
  return path.slice(folderOf(path).length).replace(EXTENSION, '');
}

/** "src/" for "src/Cipher.PY". */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
