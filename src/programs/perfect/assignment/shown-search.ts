/** Reads what a student's search prints. */
import { formatCount } from '../../../core/format.ts';
import {
  filledLines,
  labelledLines,
  numbersIn,
  numeralsIn,
  wordsIn,
} from '../../../course/judge/reading.ts';
import { CLASSIC_LIMIT } from '../engine/search/range-job.ts';

const TIME = /\btime\b|runtime|second|elapsed|\btook\b|duration|\d ?(ms|s|secs?)\b/i;
const COUNT =
  /itera|itter|count|loop|steps|operation|compar|check|divisions|\btimes\b|tries|tests/i;
const LIST = /(?<![\d.])\d+(?:(?:[\s,;]|and|&)+\d+(?!\d|\.\d))+/g;

export class ShownSearch {
  readonly #lines: string[];
  readonly #limit: number;
  readonly #perfect: number[];

  constructor(output: string, limit: number, perfect: number[]) {
    // "496,8128" is a list, but "8,128" is one number.
    const grouped = new RegExp(`(?<!\\d)(${formatCount(limit)}|8,128)(?!\\d|,\\d{3}\\b)`, 'g');
    this.#lines = filledLines(
      output.replace(grouped, (number) => number.replaceAll(',', '')),
    ).filter((line) => !/\b(not|isn't)\b/i.test(line));
    this.#limit = limit;
    this.#perfect = perfect;
  }

  /** A banner may hold any numbers, so only those that are printed in the same way as 6 count. */
  get calledPerfect(): number[] {
    const lists = this.#lines.flatMap((line) => (line.match(LIST) ?? []).map(wholeNumbersIn));
    const list = lists.findLast((numbers) => numbers.includes(6) && numbers.includes(28));
    const printed = new Set(this.#lines.flatMap(wholeNumbersIn));
    const called = [
      ...(list ?? this.#oneToALine()),
      ...this.#perfect.filter((number) => printed.has(number)),
    ];
    const couldBeMeant = (number: number): boolean =>
      this.#perfect.includes(number) ||
      (number !== this.#limit && number <= Math.max(this.#limit, CLASSIC_LIMIT));
    return [...new Set(called)].filter(couldBeMeant).sort((a, b) => a - b);
  }

  #oneToALine(): number[] {
    const hasNumber = (wanted: number) => (line: string) => wholeNumbersIn(line).includes(wanted);
    const known = this.#lines.some(hasNumber(28)) ? 28 : 6;
    const model = this.#lines.find(hasNumber(known));
    if (model === undefined) return [];
    const slot = wholeNumbersIn(model).indexOf(known);
    return this.#lines.flatMap((line) =>
      shapeOf(line) === shapeOf(model) ? (wholeNumbersIn(line)[slot] ?? []) : [],
    );
  }

  get hasTime(): boolean {
    const lines = labelledLines(this.#lines.join('\n'));
    const hasValue = (line: string): boolean =>
      numbersIn(line).some((number) => number !== this.#limit);
    return lines.some(
      (line) => (TIME.test(line) && hasValue(line)) || /^\W*\d+\.\d+(e-\d+)?\W*$/.test(line),
    );
  }

  /** The largest whole number beside a label that speaks of a count, or with no label, the largest of all. */
  get count(): number | undefined {
    const lines = labelledLines(this.#lines.join('\n'));
    const countsIn = (line: string): number[] =>
      numeralsIn(line.replace(LIST, (list) => (/^6\D+28\D/.test(list) ? '' : list)))
        .filter((numeral) => !numeral.includes('.'))
        .map(Number)
        .filter((number) => !this.#perfect.includes(number));
    const labelled = lines.filter(
      (line) =>
        COUNT.test(line) &&
        !/\bouter\b/i.test(line.replace(/.*inner.*/i, '')) &&
        countsIn(line).length > 0,
    );
    const isBanner = (line: string): boolean =>
      countsIn(line).every((number) => number <= 1 || number === this.#limit);
    const telling = labelled.filter((line) => !isBanner(line));
    const best = telling.findLast((line) => /inner|itera/i.test(line)) ?? telling.at(-1);
    const listAt = lines.findIndex((line) => wholeNumbersIn(line).includes(6));
    const afterList = lines.slice(Math.max(0, listAt)).filter((line) => !TIME.test(line));
    const counts = [
      countsIn(best ?? ''),
      afterList.flatMap(countsIn).filter((number) => number > this.#limit),
      countsIn(labelled.at(-1) ?? ''),
    ].find(({ length }) => length > 0);
    return counts?.reduce((a, b) => Math.max(a, b));
  }
}

/** A line's words and its kinds of punctuation, which are the same whichever number it announces. */
function shapeOf(line: string): string {
  return wordsIn(line).join('') + [...new Set(line.match(/[^\w\s]/g))].sort().join('');
}

function wholeNumbersIn(text: string): number[] {
  return (text.replace(/\d*\.\d+/g, '').match(/\d+/g) ?? []).map(Number);
}
