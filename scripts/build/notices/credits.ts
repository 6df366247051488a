/** Finds whom a set of bundled files owes credit. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface Credit {
  name: string;
  /** Missing for a package that is known only as a name inside another. */
  folder?: string;
  /** The comments in its bundled files that speak of copyright, which may be someone else's. */
  headers: Set<string>;
}

/** The last package in a path, and the rest of the path. */
const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))(\/.*)$/;
const CODE = /\.([cm]?[jt]sx?|css)$/;
/** How a bundler marks where each part of its output came from. */
const ORIGIN = /^[ \t]*\/\/ ?(?:#region )?(\S*node_modules\/\S+)$/gm;
const COMMENT = /(?:^[ \t]*\/\*|\/\*!)[^]*?\*\/|(?:^[ \t]*\/\/.*\n)+/gm;
const LEGAL = /copyright:? +(\(c\)|©|\d{4})|(\(c\)|©).*\d{4}|@license|SPDX-License|licensed under/i;

export const readText = (path: string): string =>
  readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

export function creditsFor(files: Iterable<string>): Credit[] {
  const credits = new Map<string, Credit>();
  const add = (name: string, folder: string | undefined, code: string): void => {
    const credit = credits.get(folder ?? name) ?? { name, folder, headers: new Set() };
    credits.set(folder ?? name, credit);
    for (const header of legalComments(code)) credit.headers.add(header);
  };

  for (const file of [...files].map((path) => resolve(path).replaceAll('\\', '/')).sort()) {
    const code = CODE.test(file) ? readText(file) : '';
    const [, folder, name] = PACKAGE.exec(file) ?? [];
    if (name) add(name, folder, code);
    for (const origin of originsOf(file, code)) {
      const inner = PACKAGE.exec(origin.path)?.[2];
      if (inner) add(inner, findInstalled(inner, dirname(file)), origin.code);
      else if (name) add(name, folder, origin.code);
    }
  }
  return [...credits.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** What a file was itself made from, as its comments and its source map tell. */
function originsOf(file: string, code: string): { path: string; code: string }[] {
  const marked = Array.from(code.matchAll(ORIGIN), ([, path = '']) => ({ path, code: '' }));
  if (!existsSync(`${file}.map`)) return marked;
  const { sources = [], sourcesContent } = JSON.parse(readText(`${file}.map`)) as {
    sources?: string[];
    sourcesContent?: (string | null)[];
  };
  return [...marked, ...sources.map((path, at) => ({ path, code: sourcesContent?.[at] ?? '' }))];
}

function findInstalled(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name).replaceAll('\\', '/');
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(from) === from ? undefined : findInstalled(name, dirname(from));
}

/** Apache's header often runs on into a description of the file, which would make each one differ. */
const AFTER_APACHE_HEADER = /(?<=limitations under the License\.)[^]*/;

function legalComments(code: string): string[] {
  return (code.match(COMMENT) ?? [])
    .filter((comment) => LEGAL.test(comment))
    .map((comment) => comment.replace(AFTER_APACHE_HEADER, ''))
    .map((comment) =>
      comment.replace(/-*\*+\/$|^[ \t]*(\/\*+[!-]*|\/\/+|\*+(?!\/))?[ \t]*/gm, '').trim(),
    );
}
