/** What the names in a class export say: whose a file is, and what its student called it. */

export interface Origin {
  student: string;
  /** Canvas's or Moodle's number for the student, which tells namesakes apart. */
  id?: string;
  /** The file's path as the student named it. */
  ownPath: string;
  /** Canvas's number for the upload. A later upload has a higher one. */
  uploadId?: number;
}

const MOODLE = /^([^/]+?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s;
const CANVAS_FILE = /^([^/]+?)(?:_LATE|_late)?_(\d+)_(\d+)_(.+)$/s;
const CANVAS_TEXT = /^([^/]+?)(?:_LATE|_late)?_(\d+)_((?:text|link)\.html)$/;
const EXTENSION = /\.[^./]+$/;

/** What systems and editors leave behind. Word's lock files start with "~$". */
const CLUTTER = /^(\.|~\$)|^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i;

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Cuts a path short at any clutter. Its folder stays, since that may be all a student has. */
export function withoutClutter(path: string): string {
  const names = path.replace(/(?<=^|\/)\.{0,2}\//g, '').split('/');
  const clutter = names.findIndex(isClutter);
  return (clutter < 0 ? names : [...names.slice(0, clutter), '']).join('/');
}

/** Reads a path that starts at the top of the class. */
export function originOf(path: string): Origin {
  const [top = '', ...below] = path.split('/');
  // Notepad saves "ada.py" as "ada.py.txt".
  const student = below.length > 0 ? top : top.replace(EXTENSION, '').replace(/\.py$/i, '');
  return exportedOriginOf(path) ?? { student, ownPath: below.length > 0 ? below.join('/') : top };
}

/** The same, but only for a path that Canvas or Moodle has named. */
export function exportedOriginOf(path: string): Origin | undefined {
  const named = MOODLE.exec(path) ?? CANVAS_TEXT.exec(path);
  if (named) return { student: named[1]!, id: named[2]!, ownPath: named[3]! };
  const canvas = CANVAS_FILE.exec(path);
  if (!canvas) return undefined;
  return { student: canvas[1]!, id: canvas[2]!, uploadId: Number(canvas[3]), ownPath: canvas[4]! };
}

/** Canvas renames a second upload of "cipher.py" to "cipher-1.py". This gives it its name back. */
export function withoutRepeatNumber(path: string): string {
  return path.replace(/(-\d+)+(?=\.[^./]+$|$)/, '');
}

/** ".py" for "src/Cipher.PY". */
export function extensionOf(path: string): string {
  return EXTENSION.exec(path)?.[0].toLowerCase() ?? '';
}

/** "cipher" for "src/Cipher.PY". */
export function stemOf(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .replace(EXTENSION, '')
    .toLowerCase();
}
