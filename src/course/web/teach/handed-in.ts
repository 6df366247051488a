/** What one student handed in, as the browser keeps it. */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { FileAtPath } from '../../../browser/controls/folders.ts';
import { InputError } from '../../../core/errors.ts';
import { checksum } from '../../../core/packing.ts';
import type { Submission } from '../../assignment.ts';
import type { LayoutName } from '../../class/layouts/index.ts';
import { programsIn } from '../../class/main-files.ts';
import { PYTHON_EXTENSIONS } from '../../class/paths.ts';
import { findStudents, type Student } from '../../class/students.ts';
import { uploadsChosen } from '../upload-of.ts';

export const HandedIn = v.object({
  name: v.string(),
  /** As the export has it, without what tells namesakes apart. */
  ownName: v.string(),
  id: v.nullable(v.string()),
  late: v.boolean(),
  /** `contents` has a character for each byte. `origin` is the upload that the file came in. */
  files: v.array(
    v.object({ path: v.string(), origin: v.string(), contents: v.optional(v.string()) }),
  ),
  checksum: v.string(),
  /** Why there is nothing to run. */
  problem: v.optional(v.string()),
});
export type HandedIn = v.InferOutput<typeof HandedIn>;

/** Finds the students in a folder's contents, in loose files, or in one zip. */
export async function readClass(
  files: FileAtPath[],
  options: { assignment: string; layout?: string },
): Promise<{ layout: LayoutName; works: HandedIn[] }> {
  const { layout, students } = await findStudents(await uploadsChosen(files), options);
  const works: HandedIn[] = [];
  for (const student of students) works.push(await handedInBy(student));
  return { layout, works };
}

async function handedInBy(student: Student): Promise<HandedIn> {
  const { name, ownName, id, late } = student;
  const work: HandedIn = { name, ownName, id, late, files: [], checksum: '' };
  try {
    const { files, origins } = await student.open();
    work.files = Array.from(files.keys(), (path) => ({ path, origin: origins.get(path)! }));
    programsIn(files, { extensions: PYTHON_EXTENSIONS });
    work.files = work.files.map((file) => ({
      ...file,
      contents: strFromU8(files.get(file.path)!, true),
    }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    work.problem = error.message;
  }
  return { ...work, checksum: checksumOf(work) };
}

/** A lone file's name changes no mark, so it does not count. */
function checksumOf({ files, problem }: HandedIn): string {
  const texts = files.flatMap(({ path, contents = '' }) =>
    files.length > 1 ? [path, contents] : contents,
  );
  return checksum(problem ?? texts.join('\0'));
}

/** It is empty if the browser had no room for the files. */
export function filesOf({ files }: HandedIn): Submission {
  return new Map(
    files.flatMap(({ path, contents }) =>
      contents === undefined ? [] : [[path, strToU8(contents, true)]],
    ),
  );
}
