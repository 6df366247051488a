/** Several words on one line: "Animals: otter, badger and vole." */
import { quote } from '../../../../core/format.ts';
import { AND, GROUP_LABEL, JOINED_AND } from '../vocabulary.ts';

/** Commas and semicolons, in Latin, Arabic, Chinese and Japanese writing. */
export const COMMAS = ',;،؛、，；';
const SEPARATOR = String.raw`[${COMMAS}\t]| [•·/] `;
const HAS_SEPARATOR = new RegExp(SEPARATOR);
/** A separator within quotes or brackets separates nothing. */
const ITEM = new RegExp(
  String.raw`(?: *"[^"]*"| *“[^“”]*”|\([^()]*\)|(?!${SEPARATOR}).)+|( [•·/] )`,
  'g',
);
const QUOTED = /^(?:\*\*|["“„«「『'‘`*_]) ?([^"“”«»「」*]+?) ?(?:\*\*|["”“»」』'’`*_])$/;
const LABEL = new RegExp(String.raw`^([^${COMMAS}\t"]+?)(?: ?[:：]| [-–—] ) *(?=\S)`);
const STARTS_WITH_AND = new RegExp(`^${AND} +`, 'u');
const HAS_AND = new RegExp(String.raw`^(.+) ${AND} (.+)$|^(.+) ${JOINED_AND}(\S{2,})$`, 'u');
const STARTS_WITH_JOINED_AND = new RegExp(`^${JOINED_AND}`);

/** The items of a line, still in their quotes. */
export function splitSeries(text: string): string[] {
  if (!HAS_SEPARATOR.test(text)) return [text];
  return Array.from(text.matchAll(ITEM), ([item, separator]) =>
    separator ? '' : item.trim(),
  ).filter(Boolean);
}

/** Without the quotes, or Markdown's stars, round the whole of it. */
export function unquote(text: string): string {
  return QUOTED.exec(text)?.[1] ?? text;
}

export function countWords(text: string): number {
  return text.split(' ').length;
}

/** The "Animals" of "Animals: otter, vole". */
export function splitLabel(text: string): { label?: string; items: string[] } {
  const [whole = '', label] = LABEL.exec(text) ?? [];
  const items = splitSeries(text.slice(whole.length));
  const isGroup =
    whole.includes(':') && GROUP_LABEL.test(label ?? '') && /^\p{Ll}/u.test(items[0] ?? '');
  return items.length > 1 || isGroup ? { label, items } : { items: splitSeries(text) };
}

/** Takes the "and" and the full stop out of the end of a series. */
export function finishSeries(items: string[]): { items: string[]; notes: string[] } {
  const earlier = items.slice(0, -1);
  const last = items.at(-1)!.replace(/(?<!\.\p{L})[.。।۔]$/u, '');

  if (last === 'etc') return { items: earlier, notes: ['The "etc." was left out.'] };
  if (STARTS_WITH_AND.test(last))
    return { items: [...earlier, last.replace(STARTS_WITH_AND, '')], notes: [] };
  const rest = [...earlier.slice(1), last];
  if (rest.length > 1 && rest.every((item) => STARTS_WITH_JOINED_AND.test(item))) {
    const words = rest.map((item) => item.slice(1).trim());
    if (!STARTS_WITH_JOINED_AND.test(items[0]!)) {
      const notes = [`The first letter of ${quote(last)} and its like was read as "and".`];
      return { items: [items[0]!, ...words], notes };
    }
  }
  const halves = unquote(last) === last ? HAS_AND.exec(last)?.slice(1).filter(Boolean) : undefined;
  if (!halves) return { items: [...earlier, last], notes: [] };
  return earlier.every((item) => HAS_AND.test(item))
    ? { items: [...earlier, last], notes: [`${quote(last)} was read as one entry.`] }
    : {
        items: [...earlier, ...halves],
        notes: [`${quote(last)} was read as two entries. If it is one, put it in quotes.`],
      };
}
