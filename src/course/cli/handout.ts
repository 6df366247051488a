import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/format.ts';
import { print } from '../../terminal/io/output.ts';
import { makeFolder, saveFile } from '../../terminal/io/saving.ts';
import { handoutPage } from '../reports/handout-page.ts';
import { formatSettings } from '../settings.ts';
import { loadAssignment, type AssignmentLoader, type SettingsFlags } from './load.ts';

export interface HandoutFlags extends SettingsFlags {
  out: string;
  solution?: boolean;
}

export async function handoutVerb(loader: AssignmentLoader, flags: HandoutFlags): Promise<void> {
  const set = await loadAssignment(loader, flags);
  const files = {
    'handout.html': await handoutPage(set),
    'starter.py': set.assignment.starter(set.values),
    'settings.json': formatSettings(set),
    ...(flags.solution && { 'solution.py': (await loader.solution()).solution(set.values) }),
  };
  const all = Object.entries(files).map(([name, text]) => ({ path: join(flags.out, name), text }));

  // Every file is looked at before any is written, so that a refusal leaves no mixed set.
  for (const { path, text } of all) {
    const isGivenSettings =
      flags.settings !== undefined && resolve(flags.settings) === resolve(path);
    if (
      !existsSync(path) ||
      isGivenSettings ||
      (await readFile(path, 'utf8').catch(() => '')) === text
    )
      continue;
    throw new InputError(
      `${printable(path)} exists and differs, so nothing was written. Move it, or give another folder.`,
    );
  }
  await makeFolder(flags.out);
  for (const { path, text } of all) if (!existsSync(path)) await saveFile(path, [text]);
  print(...all.map(({ path }) => printable(path)));
}
