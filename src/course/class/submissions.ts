/** Finds each student's program in a class export. A student who has none still gets a row. */
import { InputError } from '../../core/errors.ts';
import { formatCount, formatList, quote } from '../../core/format.ts';
import {
  exportedOriginOf,
  extensionOf,
  originOf,
  stemOf,
  withoutClutter,
  withoutRepeatNumber,
  type Origin,
} from './export-names.ts';
import { MAX_SUBMISSION_BYTES, MAX_SUBMISSIONS, MEGABYTE, type Upload } from './uploads.ts';

/** `file` is the upload's path: empty if there is no program, and a list if there are several. */
export type Submission = { name: string; file: string } & (
  { read(): Uint8Array } | { problem: string }
);

interface Wanted {
  assignment: string;
  /** Such as ['.py', '.js']. Without them, a program may be in any language. */
  extensions?: string[];
}

/** An upload, with its path from the top of the class. */
interface Entry {
  path: string;
  upload: Upload;
}

type StudentFile = Entry & Origin;

const DOCUMENT = /^\.(docx?|odt|rtf|pages|pdf|txt|md|html?|pptx?|odp|key|gdoc|ipynb)$/;
const MEDIA = /^\.(png|jpe?g|gif|bmp|svg|webp|heic|tiff?|mp[34]|mov|wav|webm)$/;
const ARCHIVE = /^\.(zip|7z|rar|tar|t?gz|bz2|xz)$/;
const DATA = /^\.([ct]sv|xlsx?|ods|numbers|json|xml|ya?ml|toml|ini|log|dat|pyc|class|o|lnk|url)$/;
const MOST_FILES_NAMED = 4;
const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** One submission a student, sorted by name. */
export function findSubmissions(uploads: Upload[], wanted: Wanted): Submission[] {
  const entries = uploads
    .map((upload) => ({ path: withoutClutter(upload.path), upload }))
    .filter(({ path }) => path !== '');
  const students = groupByStudent(unwrap(entries, wanted));
  if (students.size === 0)
    throw new InputError('There are no submissions. Each student needs a file or a folder.');
  refuseTooMany(students.size);
  return [...students]
    .map(([name, files]) => chooseProgram(name, latestUploads(files.filter(isFile)), wanted))
    .sort(byName);
}

export function refuseTooMany(submissions: number): void {
  if (submissions <= MAX_SUBMISSIONS) return;
  throw new InputError(
    `There are ${formatCount(submissions)} submissions, and the limit is ` +
      `${formatCount(MAX_SUBMISSIONS)}. Mark the class in parts.`,
  );
}

export function byName(first: { name: string }, second: { name: string }): number {
  return NAME_ORDER.compare(first.name, second.name);
}

/** The program, or a sentence on why there is none. */
export function codeOf(submission: Submission): Uint8Array | string {
  if ('problem' in submission) return submission.problem;
  try {
    const bytes = submission.read();
    return bytes.includes(0)
      ? 'The file is not plain text. It may be a document that was renamed, or saved as UTF-16.'
      : bytes;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Takes off any folders that hold the whole class. */
function unwrap(entries: Entry[], wanted: Wanted): Entry[] {
  for (;;) {
    const folder = /^[^/]+\//.exec(entries[0]?.path ?? '')?.[0];
    if (!folder || !entries.every(({ path }) => path.startsWith(folder))) return entries;
    const inside = entries
      .map(({ path, upload }) => ({ path: path.slice(folder.length), upload }))
      .filter(({ path }) => path !== '');
    if (isOneStudent(folder, inside, wanted)) return entries;
    entries = inside;
  }
}

/** When in doubt a folder is a class, since a needless row is better than a missing one. */
function isOneStudent(folder: string, inside: Entry[], wanted: Wanted): boolean {
  if (inside.some(({ path }) => exportedOriginOf(path))) return false;
  if (exportedOriginOf(folder)) return true;
  const namesNobody = (path: string): boolean =>
    [wanted.assignment, 'main', 'starter', 'src'].includes(
      originOf(path).student.toLowerCase().replace(/[_ ]/g, '-'),
    );
  if (inside.length <= 1 && !inside[0]?.path.includes('/')) return !namesNobody(folder);
  const files = inside.filter(isFile).map((entry) => ({ ...entry, ...originOf(entry.path) }));
  const programs = possiblePrograms(files, wanted);
  return programs.length === 1 && namesNobody(programs[0]!.path);
}

/** Each student's files and folders, by the name for their row. Namesakes have their ids added. */
function groupByStudent(entries: Entry[]): Map<string, StudentFile[]> {
  const files = entries.map((entry) => ({ ...entry, ...originOf(entry.path) }));
  const students = new Map<string, StudentFile[]>();
  for (const [student, namesakes] of groupBy(files, (file) => file.student)) {
    const byId = groupBy(namesakes, (file) => file.id);
    for (const [id, own] of byId)
      students.set(id && byId.size > 1 ? `${student} (${id})` : student, own);
  }
  return students;
}

/** Of a file that was uploaded to Canvas more than once, only the latest upload counts. */
function latestUploads(files: StudentFile[]): StudentFile[] {
  const sameFile = groupBy(files, (file) =>
    file.uploadId === undefined ? file : withoutRepeatNumber(file.ownPath).toLowerCase(),
  );
  // With equal ids, the longer name is the later: "cipher.py", "cipher-1.py", … "cipher-10.py".
  const byAge = (first: StudentFile, second: StudentFile): number =>
    first.uploadId! - second.uploadId! ||
    first.ownPath.length - second.ownPath.length ||
    first.ownPath.localeCompare(second.ownPath, 'en');
  return [...sameFile.values()].map((repeats) => repeats.sort(byAge).at(-1)!);
}

function chooseProgram(name: string, files: StudentFile[], wanted: Wanted): Submission {
  const programs = possiblePrograms(files, wanted);
  const file = programs.map(({ upload }) => upload.path).join(', ');
  const upload = programs[0]?.upload;
  if (!upload) return { name, file, problem: whyNoProgram(files, wanted) };
  if (programs.length > 1) {
    const problem = `Several files could be the program: ${nameFiles(programs)}. Keep only one.`;
    return { name, file, problem };
  }
  if (upload.size > MAX_SUBMISSION_BYTES) {
    const limit = MAX_SUBMISSION_BYTES / MEGABYTE;
    return { name, file, problem: `${nameFiles(programs)} is past the limit of ${limit} MB.` };
  }
  return { name, file, read: () => upload.read() };
}

function possiblePrograms(files: StudentFile[], { extensions }: Wanted): StudentFile[] {
  const programs = files.filter(({ path }) => {
    const extension = extensionOf(path);
    if (extensions) return extensions.includes(extension);
    return ![DOCUMENT, MEDIA, ARCHIVE, DATA].some((kind) => kind.test(extension));
  });
  // Students often hand the starter back beside their own copy of it.
  const own = programs.filter(({ ownPath }) => stemOf(withoutRepeatNumber(ownPath)) !== 'starter');
  return own.length === 1 ? own : programs;
}

function whyNoProgram(files: StudentFile[], { extensions }: Wanted): string {
  if (files.length === 0) return 'No file was handed in.';
  const missing = extensions ? `${formatList(extensions, 'or')} file` : 'program';
  const hasArchive = files.some(({ path }) => ARCHIVE.test(extensionOf(path)));
  const advice = hasArchive ? 'Unpack it, and mark again.' : 'Ask for the program itself.';
  return `There is no ${missing}, only ${nameFiles(files)}. ${advice}`;
}

function nameFiles(files: StudentFile[]): string {
  const names = files.slice(0, MOST_FILES_NAMED).map(({ ownPath }) => quote(ownPath));
  const more = files.length - names.length;
  return formatList(more > 0 ? [...names, `${formatCount(more)} more`] : names, 'and');
}

function isFile({ path }: Entry): boolean {
  return !path.endsWith('/');
}

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
