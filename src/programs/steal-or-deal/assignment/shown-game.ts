/** Reads what a student's program shows after one move. */
import { filledLines, numbersIn } from '../../../course/judge/reading.ts';
import type { Step } from '../../../course/judge/student-program.ts';
import type { Sides } from '../engine/classic/session.ts';
import { moveOf, type Move } from '../engine/game.ts';

export interface ShownGame {
  lines: string[];
  moves: Partial<Sides<Move>>;
  scores?: Sides<number>;
  totals?: Sides<number>;
  /** The lines that are only words. */
  remarks: string[];
  /** The two moves that its message is meant for, such as "sd", if its words are known ones. */
  messageFor?: string;
  isWarned: boolean;
}

const MOVE = /\b(steals?|stole|deals?|dealt)\b/gi;
const TITLE = /steal\W+or\W+deal|deal\W+or\W+steal|steal.*deal.*quit/i;
const SUMMARY = /summary|you played|games played|limit|thank|statistics|game over|goodbye/i;
/** The next jackpot, and the number of a game. */
const OTHER_NUMBERS =
  /(?<!the )jackpot[^\d\n!]{0,25}\n?[ $£€]*\d[\d,]*|\b(game|round|turn)\W{0,3}(number |no\W*)?\d+(\s*(of|\/)\s*\d+)?/gi;
const WARNING =
  /careful|warning|one more|caution|watch out|beware|steal again|(twice|two \w+) in a row/i;
const WIPE = /told you|los[et] (it )?all|wiped|everything|in a row/i;

export function gameIn({ output, answer }: Step): ShownGame {
  const all = filledLines(output.replace(OTHER_NUMBERS, ''));
  if (answer !== undefined && !output.endsWith('\n')) all.pop();
  const summary = all.findIndex((line, place) => place > 0 && SUMMARY.test(line));
  const lines = all.slice(0, summary < 0 ? undefined : summary).filter((line) => !TITLE.test(line));
  const aboutGame = lines.filter(
    (line) => !WARNING.test(line) && !WIPE.test(line) && !/\bwon\b.*\blost\b/i.test(line),
  );
  const [scores, totals] = scoresAndTotals(aboutGame);
  return {
    lines,
    remarks: lines.filter((line) => /^[^\d|:]*[a-z][^\d|:]*$/i.test(line)),
    moves: movesIn(aboutGame),
    scores,
    totals,
    messageFor: messageFor(aboutGame.join('\n')),
    isWarned: lines.some((line) => WARNING.test(line)),
  };
}

function movesIn(lines: string[]): ShownGame['moves'] {
  const text = lines.join('\n');
  const found = Array.from(text.matchAll(MOVE)).slice(0, 2);
  const moves = found.map(([word]) => moveOf(word[0]!.toLowerCase()));
  const label = text.slice(0, found[0]?.index);
  const isComputerFirst =
    moves.length === 2 && /comp|cpu/i.test(label) && !/you|player/i.test(label);
  const [player, computer] = isComputerFirst ? moves.reverse() : moves;
  return { player, computer };
}

/** Two pairs of numbers: each on a line, as in the tables, or else a number at a time. */
function scoresAndTotals(lines: string[]): (Sides<number> | undefined)[] {
  const pairs = lines.map(numbersIn).filter(({ length }) => length === 2);
  const all = numbersIn(lines.join('\n'));
  const scores =
    pairs.length >= 2 || (pairs.length === 1 && all.length < 4) ? pairs[0] : all.slice(0, 2);
  const totals = pairs.length >= 2 ? pairs[1] : all.slice(2).slice(-2);
  return [scores, totals].map((pair) =>
    pair?.length === 2 ? { player: pair[0]!, computer: pair[1]! } : undefined,
  );
}

function messageFor(text: string): string | undefined {
  const isEmptyHanded = /nothing|nobody|no one|neither/i.test(text);
  if (/greed|gready|nobody|no one|neither/i.test(text)) return 'ss';
  if (/\b(draw|split|tie|share)/i.test(text)) return isEmptyHanded ? 'ss' : 'dd';
  if (/\bboth\b/i.test(text)) return isEmptyHanded ? 'ss' : 'dd';
  if (/\bl(oo?se|ost)\b|(computer|\bi) w[io]n/i.test(text)) return 'ds';
  return /\b(win|won|winner|wins)\b|jackpot/i.test(text) ? 'sd' : undefined;
}
