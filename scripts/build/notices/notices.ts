/** Writes the notices for a set of bundled files. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { creditsFor, readText, type Credit } from './credits.ts';

interface Manifest {
  version?: string;
  license?: string | { type: string };
  author?: string | { name: string };
  homepage?: string;
  repository?: string | { url: string };
}

const INTRODUCTION = 'Parlour holds parts of these works, cut down and compiled.';
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;
const COPYRIGHT_LINE = /^(©|copyright (\(c\)|©|\d{4})).*/gim;

/** What a reader would look for in vain. Each is true of one version, so it lapses with that. */
const REMARKS: Record<string, string> = {
  '@zxcvbn-ts/language-it@3.0.2':
    'The Italian word list is its src/commonWords.json. The package does not say where those\n' +
    "words came from. Its makers name OpenSubtitles for version 4 of four other languages' lists.",
};

/** For a package that has other works compiled into it, and ships no word of them. */
const INSIDE = join(import.meta.dirname, 'inside');

/** Texts that many packages repeat, and that some name without shipping them. */
const LICENCES = join(import.meta.dirname, 'licences');
const STANDARD = readdirSync(LICENCES).map((file) => {
  const id = basename(file, '.txt');
  const text = readText(join(LICENCES, file));
  const escaped = text.trim().replace(/[^\w\s]/g, '\\$&');
  return {
    id,
    text,
    copy: new RegExp(escaped.replace(/\s+/g, '\\s+'), 'g'),
    mention: new RegExp(`\\b${id.split('-')[0]!}\\b`),
  };
});

export function noticesFor(files: Iterable<string>): string {
  const firstUsers = new Map<string, string>();
  const once = (text: string, name: string): string => {
    const words = text.replace(/\s+/g, ' ');
    const first = firstUsers.get(words);
    if (first === undefined) firstUsers.set(words, name);
    const pointer = `[“${words.slice(0, 40)}…”, as under ${first ?? name}.]`;
    return first !== undefined && pointer.length < text.length ? pointer : text;
  };
  const section = (credit: Credit): string => {
    const [title, ...texts] = textsOf(credit);
    return [title, ...texts.map((text) => once(shorten(text), credit.name))].join('\n\n');
  };

  const parlour = section({ name: 'parlour', folder: '.', headers: new Set() });
  const body = [parlour, INTRODUCTION, ...creditsFor(files).map(section)].join('\n\n');
  const licences = STANDARD.filter(({ mention }) => mention.test(body));
  return [body, ...licences.map(({ id, text }) => `## The ${id} licence\n\n${text}`)].join('\n\n');
}

function shorten(text: string): string {
  return STANDARD.reduce(
    (rest, { id, copy }) => rest.replace(copy, `[The ${id} licence, as at the end.]`),
    text.trim().replace(/[“”]/g, '"'),
  );
}

/** A title, and then all that the package says of its owners and its terms. */
function textsOf({ name, folder, headers }: Credit): string[] {
  const inFiles = Array.from(headers, (header) => `In its files:\n${header}`);
  if (folder === undefined) {
    return [
      `## ${name}`,
      'Built into another of these packages, without its licence file.',
      ...inFiles,
    ];
  }
  const read = (pattern: RegExp): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => readText(join(folder, entry.name)));
  const manifest = JSON.parse(readText(join(folder, 'package.json'))) as Manifest;
  const { version = '', license, author, homepage, repository } = manifest;
  const licence = typeof license === 'object' ? license.type : license;
  const maker = typeof author === 'object' ? author.name : author?.replace(/ *[<(].*/, '');
  const source = homepage ?? (typeof repository === 'object' ? repository.url : repository);
  // A Creative Commons licence file names no owner, so the README does.
  const owners = read(/^readme/i).flatMap((readme) => readme.match(COPYRIGHT_LINE) ?? []);
  const inside = join(INSIDE, `${name}.txt`);
  return [
    `## ${name} ${version} (${licence ?? 'no licence named'})`,
    [maker && `By ${maker}`, source, ...owners].filter(Boolean).join('\n'),
    REMARKS[`${name}@${version}`] ?? '',
    ...read(LEGAL_FILE),
    existsSync(inside) ? readText(inside) : '',
    ...inFiles,
  ].filter(Boolean);
}
