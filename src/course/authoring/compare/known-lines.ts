/** The lines that a solution prints, with their numbers blanked, and how to find one in a student's line. */
import { wordsAndNumbersIn } from '../../judge/reading.ts';

const NUMBERS = '#';

/** A line as it is compared. */
export interface Reading {
  /** Its letters, with a # for each run of numbers. For a drawing, a space and then the line as it is. */
  key: string;
  numbers: string[];
}

interface Known {
  /** The runs that print it. */
  runs: Set<number>;
  /** Whether it ever has numbers side by side. Then one more beside them is no remark but a mistake. */
  isList: boolean;
  /** Each way that the solution puts signs in it. */
  signs: Set<string>;
}

export function readingOf(line: string): Reading {
  const tokens = tokensIn(line);
  return tokens.length > 0 ? joined(tokens) : { key: ` ${line.trimEnd()}`, numbers: [] };
}

export function isDrawing({ key }: Reading): boolean {
  return key.startsWith(' ');
}

export class KnownLines {
  readonly #known = new Map<string, Known>();
  readonly #lengths: Set<number>;
  readonly #longest: number;

  /** It is given the lines of each run. */
  constructor(runs: string[][]) {
    for (const [run, lines] of runs.entries()) {
      for (const line of new Set(lines)) {
        const { key } = readingOf(line);
        const known = this.#known.get(key) ?? { runs: new Set(), isList: false, signs: new Set() };
        known.runs.add(run);
        known.signs.add(signsIn(line));
        known.isList ||= tokensIn(line).some(({ numbers }) => numbers.length > 1);
        this.#known.set(key, known);
      }
    }
    this.#lengths = new Set(Array.from(this.#known.keys(), ({ length }) => length));
    this.#longest = Math.max(0, ...this.#lengths);
  }

  /** A line that is the same in several runs is wording. One that differs each time is a result. */
  isWording({ key }: Reading): boolean {
    return (this.#known.get(key)?.runs.size ?? 0) > 1;
  }

  /** Signs count only where they are all that tells two of the solution's lines apart, as with A+ and A-. */
  compareSigns(right: string, got: string): 'failed' | 'unread' | undefined {
    const reading = readingOf(right);
    const signs = this.#known.get(reading.key)?.signs ?? new Set();
    if (isDrawing(reading) || signs.size < 2 || signsIn(right) === signsIn(got)) return undefined;
    return signs.has(signsIn(got)) ? 'failed' : 'unread';
  }

  /** The longest known line that it holds, and with `findsAll` any others beside that one. */
  read(line: string, findsAll = false): Reading[] {
    const whole = readingOf(line);
    if (this.#known.has(whole.key)) return [whole];
    const found = this.#findIn(tokensIn(line), findsAll);
    if (found.length > 0) return found;
    // One letter, or a number, is in too many lines to mean much, unless it follows a label.
    const labelled = readingOf(
      /\p{L}[^:]{0,9}:(?!.*\p{L}\s*:)(.*)/u.exec(line.slice(0, 2000))?.[1] ?? '',
    );
    return labelled.key.length === 1 && this.#known.has(labelled.key) ? [labelled] : [];
  }

  #findIn(tokens: Reading[], findsAll: boolean): Reading[] {
    let best = { start: 0, end: 0, key: NUMBERS };
    for (const start of tokens.keys()) {
      let key = '';
      for (let end = start + 1; end <= tokens.length && key.length < this.#longest; end++) {
        key += tokens[end - 1]!.key;
        const isLonger = key.length > best.key.length;
        if (isLonger && this.#lengths.has(key.length) && this.#known.has(key))
          best = { start, end, key };
      }
    }
    // "It is not a prime" holds "Prime", but is no evidence of it.
    const before = tokens.slice(Math.max(0, best.start - 2), best.start).map(({ key }) => key);
    if (best.end === 0 || before.includes('not') || before.includes('t')) return [];
    const found = tokens.slice(best.start, best.end).map((token, place, { length }) => {
      if (this.#known.get(best.key)!.isList || (place > 0 && place < length - 1)) return token;
      return {
        ...token,
        numbers: place === 0 ? token.numbers.slice(-1) : token.numbers.slice(0, 1),
      };
    });
    const others = (rest: Reading[]): Reading[] =>
      findsAll && tokens.length < 100 ? this.#findIn(rest, true) : [];
    return [
      ...others(tokens.slice(0, best.start)),
      joined(found),
      ...others(tokens.slice(best.end)),
    ];
  }
}

function signsIn(line: string): string {
  return line.replace(/[-−](?=\p{Sc}?[\d.])/gu, '').replace(/[^-+*/<>#]/g, '');
}

/** Each word, and each run of numbers. */
function tokensIn(line: string): Reading[] {
  const tokens: Reading[] = [];
  for (const { text, isNumber } of wordsAndNumbersIn(line)) {
    if (!isNumber) tokens.push({ key: text, numbers: [] });
    else if (tokens.at(-1)?.key === NUMBERS) tokens.at(-1)!.numbers.push(text);
    else tokens.push({ key: NUMBERS, numbers: [text] });
  }
  return tokens;
}

function joined(tokens: Reading[]): Reading {
  return {
    key: tokens.map(({ key }) => key).join(''),
    numbers: tokens.flatMap(({ numbers }) => numbers),
  };
}
