/** Reads what a student's simulation prints. */
import { formatCount } from '../../../core/format.ts';
import { labelledLines, numbersIn, numeralsIn } from '../../../course/judge/reading.ts';
import type { Choice } from '../engine/rules.ts';

const WHOLE = String.raw`(?<![\d.,/])(\d[\d,_]*\d|\d)(?:\.0)?(?![\d/]*\.\d|\d|\s*(?:%|percent))`;
const WIN = String.raw`(?<!(?:percent\w*|%|rate|chance|probability) (?:of )?(?:games )?)\b(?:wins?|won|winnings|victories|cars?|successes)\b`;

/** From the surest way of writing the wins to the least sure. */
const WAYS_TO_WRITE_WINS = [
  String.raw`${WIN}(?!\W*(?:percent|rate|ratio|%))[^\d:=,.]{0,30}[:=]\s*${WHOLE}`,
  String.raw`${WHOLE}(?: (?:out )?of [\d,]+)? (?:games? |times? )?(?:were )?${WIN}(?!\s*[:=]?\s*\d)`,
  String.raw`${WIN}(?!\W*(?:percent|rate|ratio|%))[^\d]{0,30}${WHOLE}`,
].map((pattern) => new RegExp(pattern, 'i'));

/** A program may print a line for each game before these. */
const LAST_LINES = 20;

export function closingLines(output: string): string[] {
  return labelledLines(output.slice(-5000)).slice(-LAST_LINES);
}

export function winsIn(lines: string[], choice: Choice, games: number): number | undefined {
  const [own, other] = choice === 'stay' ? [/stay/i, /switch/i] : [/switch/i, /stay/i];
  const aboutChoice = lines.filter((line) => own.test(line) || !other.test(line));
  // "Wins out of 100000: 33412" names the games first.
  const plain = (line: string): string =>
    line.replace(new RegExp(`\\b(of|in|after) (${games}|${formatCount(games)})\\b`, 'g'), '');
  for (const candidates of [aboutChoice, lines]) {
    for (const pattern of WAYS_TO_WRITE_WINS) {
      const found = candidates.map((line) => pattern.exec(plain(line))?.[1]).findLast(Boolean);
      if (found) return numbersIn(found)[0];
    }
  }
  const unlabelled = lines
    .flatMap((line) => line.match(new RegExp(WHOLE, 'gi')) ?? [])
    .flatMap(numbersIn);
  return unlabelled.find((number) => number !== games);
}

/** A percentage may be rounded or cut off at any place. A wrong number of games is not its fault. */
export function showsPercentage(lines: string[], wins: number, games: number): boolean {
  const numerals = numeralsIn(lines.join('\n'));
  const winsAt = numerals.findIndex((numeral) => Number(numeral) === wins);
  const totals = [
    games,
    ...numerals.map(Number).filter((number) => number > wins && number % 100 === 0),
  ];
  return numerals.some((numeral, at) => {
    const lastPlace = 10 ** -Math.min(6, numeral.split('.')[1]?.length ?? 0);
    return (
      at !== winsAt &&
      totals.some((total) => Math.abs(Number(numeral) - (100 * wins) / total) < lastPlace)
    );
  });
}
