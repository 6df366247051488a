/** Reading output without minding its wording. */
import { nearMiss } from '../../core/near-miss.ts';

/** Past this a line is no result, and patterns would be slow on it. */
const LONGEST_LINE = 2000;
const NUMBER = /\d{1,3}(?:[,_]\d{3})+(?![\d,_]*\d)(?:\.\d+)?|\d+(?:\.\d+)?(?:e-?\d+)?/g;

export function filledLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE))
    .filter((line) => line.trim() !== '');
}

/** Each number as it was written, without its thousands separators. */
export function numeralsIn(text: string): string[] {
  return Array.from(text.matchAll(NUMBER), ([numeral]) => numeral.replace(/[,_]/g, ''));
}

export function numbersIn(text: string): number[] {
  return numeralsIn(text).map(Number);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Whether a word is one of those wanted. A long word may be misspelt, but a short one would become another. */
export function isOneOf(word: string, wanted: readonly string[]): boolean {
  const long = wanted.filter((each) => each.length > 5 && each[0] === word[0]);
  return wanted.includes(word) || (long.length > 0 && nearMiss(word, long) !== undefined);
}

export function mentions(text: string, wanted: readonly string[]): boolean {
  return wordsIn(text).some((word) => isOneOf(word, wanted));
}

/** Joins a value that stands alone on its line to the label above it. */
export function labelledLines(text: string): string[] {
  const lines: string[] = [];
  for (const line of filledLines(text)) {
    const isValue = /^\W*\d[\d.,\s]*(%|s|seconds)?\W*$/.test(line);
    if (isValue && /^\D*[a-z]\W*$/i.test(lines.at(-1) ?? '')) lines.push(`${lines.pop()!} ${line}`);
    else lines.push(line);
  }
  return lines;
}
