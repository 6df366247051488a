import type { Command } from 'commander';
import { print } from '../io/output.ts';
import { formatTable } from '../io/table.ts';
import { command } from './command.ts';
import { opensPage } from './page-command.ts';

const SUMMARY = 'Six classics of a first programming course';

/** How to load each program's command, by its name. */
type Loaders = Record<string, () => Promise<{ program: Command }>>;

/** The command above all others: it lists the programs and serves the page. */
export async function parlour(
  version: string,
  loaders: Loaders,
  loadCourse: () => Promise<Command[]>,
): Promise<Command> {
  const programs = await loadNeeded(loaders);
  const course = programs.length === 1 ? [] : await loadCourse();
  const web = opensPage(
    command('web', 'Open the page in a browser, or save it as one file', [
      'web',
      'web --port 8000 --no-open',
      'web --out parlour.html',
    ]),
  ).option('--no-python', 'leave Python out, for a much smaller page');
  const root = command('parlour', SUMMARY, ['steal-or-deal', 'perfect --limit 1e6', 'web']);
  for (const program of [...programs, ...course, web]) root.addCommand(program);

  return root.version(version).action(() => {
    const row = (each: Command): string[] => [`  parlour ${each.name()}`, each.description()];
    print(SUMMARY, '', ...formatTable([...programs.map(row), [], ...course.map(row)]), '');
    print('Open the page with "parlour web". Add --help to any command for examples.');
  });
}

/** When the arguments name a program, loading the others would only slow its start. */
function loadNeeded(loaders: Loaders): Promise<Command[]> {
  const all = Object.entries(loaders);
  const named = all.filter(([name]) => name === process.argv[2]);
  return Promise.all(
    (named.length > 0 ? named : all).map(async ([, load]) => (await load()).program),
  );
}
