import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The folders of the packages that went into a build. Vite's own list leaves out workers and fonts. */
const packages = new Set<string>();

export const collectPackages: Plugin = {
  name: 'collect-packages',
  moduleParsed({ id }) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
    if (folder && existsSync(join(folder.replace('\0', ''), 'package.json'))) packages.add(folder);
  },
};

/** The licences of the collected packages, and of any others that the build draws on. */
export function notices(otherPackages: string[] = []): string {
  const others = otherPackages.map((name) => join('node_modules', name));
  return ['.', ...[...packages].sort(), ...others].map(noticeOf).join('\n');
}

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, license, author } = JSON.parse(manifest) as Record<string, unknown>;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  // A few packages name their licence but ship no text of it.
  if (texts.length === 0) texts.push(`Copyright ${String(author).replace(/ <.*/, '')}\n`);
  return [`## ${String(name)} (${String(license)})\n`, ...texts].join('\n');
}
