/** The files that a teacher writes, from a folder or a zip. */
import { InputError } from '../../core/errors.ts';
import { decodeText } from '../../core/files/decode-text.ts';
import type { Submission } from '../assignment.ts';
import { extensionOf, folderOf, stemOf, withoutClutter } from '../class/paths.ts';
import { MEGABYTE, SUBMISSION_FILES, isFile, sizeOf, type Upload } from '../class/uploads.ts';
import { HANDOUT_FILE } from './mistake.ts';

export const SOLUTION_FILE = 'solution.py';
export const STARTER_FILE = 'starter.py';
export const FILES_FOLDER = 'files/';
const FILES_MEGABYTES = 20;
const TEXT_MEGABYTES = 1;

export interface Source {
  name: string;
  markdown: string;
  /** The solution, its modules and the starter. */
  code: ReadonlyMap<string, string>;
  /** What files/ holds. */
  files: Submission;
}

/** The assignment may lie in a folder of the zip. Without one, it gets this `name`. */
export async function readSource(uploads: Upload[], name: string): Promise<Source> {
  const all = withoutClutter(uploads).filter(isFile);
  const top = folderOf(handoutAmong(all).path);
  const inside = all
    .filter(({ path }) => path.startsWith(top))
    .map((upload) => ({ ...upload, path: usualCase(upload.path.slice(top.length)) }));
  const named = (wanted: string): Upload | undefined => inside.find(({ path }) => path === wanted);

  const solution = named(SOLUTION_FILE);
  if (!solution)
    throw new InputError(
      `There is no ${SOLUTION_FILE} beside ${HANDOUT_FILE}. Give your solution that name.`,
    );
  const given = inside.filter(({ path }) => path.startsWith(FILES_FOLDER));
  const code = await withItsModules(
    solution,
    inside.filter((each) => !given.includes(each)),
  );
  const starter = named(STARTER_FILE);
  if (starter) code.set(STARTER_FILE, await textOf(starter));

  refuseTooManyFiles(given.length, sizeOf(given));
  const files = new Map<string, Uint8Array>();
  for (const upload of given)
    files.set(upload.path.slice(FILES_FOLDER.length), await upload.read());
  return {
    name: top.split('/').at(-2) ?? name,
    markdown: await textOf(named(HANDOUT_FILE)!),
    code,
    files,
  };
}

/** Each file under its path in the assignment's folder. */
export function filesOf({ markdown, code, files }: Source): Submission {
  const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);
  return new Map([
    [HANDOUT_FILE, encoded(markdown)],
    ...Array.from(code, ([path, text]) => [path, encoded(text)] as const),
    ...Array.from(files, ([path, bytes]) => [FILES_FOLDER + path, bytes] as const),
  ]);
}

export function refuseTooManyFiles(count: number, bytes: number): void {
  if (count > SUBMISSION_FILES || bytes > FILES_MEGABYTES * MEGABYTE)
    throw new InputError(
      `${FILES_FOLDER} is past the limit of ${FILES_MEGABYTES} MB and ${SUBMISSION_FILES} files. Take some out.`,
    );
}

function handoutAmong(uploads: Upload[]): Upload {
  const depth = ({ path }: Upload): number => path.split('/').length;
  const [first, second] = uploads
    .filter(({ path }) => path.slice(folderOf(path).length).toLowerCase() === HANDOUT_FILE)
    .sort((a, b) => depth(a) - depth(b));
  if (!first) throw new InputError(`There is no ${HANDOUT_FILE} in that.`);
  if (second && depth(second) === depth(first))
    throw new InputError('That holds several assignments. Choose the folder of one.');
  return first;
}

/** Windows does not mind letter case, so its users do not either. */
function usualCase(path: string): string {
  return path.replace(/^(assignment\.md$|solution\.py$|starter\.py$|files\/)/i, (name) =>
    name.toLowerCase(),
  );
}

/** A class's programs may lie in the folder too, so only the modules that are named go along. */
async function withItsModules(solution: Upload, uploads: Upload[]): Promise<Map<string, string>> {
  const modules = uploads.filter(({ path }) => extensionOf(path) === '.py');
  const code = new Map([[solution.path, await textOf(solution)]]);
  for (const text of code.values()) {
    const words = new Set(
      text
        .match(/^\s*(from|import)\b.*/gm)
        ?.join(' ')
        .match(/[\p{L}\d_]+/gu),
    );
    for (const module of modules) {
      const isNamed = words.has(stemOf(module.path.split('/', 1)[0]!));
      if (isNamed && !code.has(module.path)) code.set(module.path, await textOf(module));
    }
  }
  return code;
}

async function textOf(upload: Upload): Promise<string> {
  if (upload.size > TEXT_MEGABYTES * MEGABYTE)
    throw new InputError(`${upload.path} is past the limit of ${TEXT_MEGABYTES} MB.`);
  return decodeText(await upload.read(), upload.path).replace(/\r\n?/g, '\n');
}
