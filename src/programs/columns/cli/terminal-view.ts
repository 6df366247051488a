import { USES_COLOUR } from '../../../terminal/io/colour.ts';
import { targetColumn } from '../engine/dealer.ts';
import { HEADROOM, isLanded, jewelAt } from '../engine/field.ts';
import { nextJewels } from '../engine/game.ts';
import type { Jewel } from '../engine/jewels.ts';
import { MODES } from '../engine/modes.ts';
import { chainMessage, figuresOf } from '../live/figures.ts';
import { ENDINGS, type RealTimeGame } from '../live/real-time-game.ts';

export const VIEW_SIZE = { columns: 44, rows: 16 };

/** A sign, and a colour of the terminal's 256. */
const LOOKS: Record<Jewel, [string, number]> = {
  S: ['■', 196],
  T: ['♥', 208],
  V: ['★', 226],
  W: ['▲', 41],
  X: ['●', 33],
  Y: ['◆', 171],
  Z: ['+', 255],
  M: ['?', 51],
};

export function drawView(live: RealTimeGame): string[] {
  const { rows, stacks } = live.game.field;
  const lines = Array.from({ length: rows + HEADROOM }, (_, line) => {
    const height = rows + HEADROOM - 1 - line;
    const wall = height < rows ? '│' : ' ';
    return wall + stacks.map((_, column) => drawCell(live, column, height)).join('') + wall;
  });
  lines.push(`└${'───'.repeat(stacks.length)}┘`);
  const side = drawSide(live);
  return lines.map((line, n) => `${line}  ${side[n] ?? ''}`);
}

function drawCell({ game, hintedPlace }: RealTimeGame, column: number, height: number): string {
  const { stacks, marks, faller, rows } = game.field;
  const frozen = stacks[column]![height];
  if (frozen) {
    const isTarget = height === 0 && column === targetColumn(game.setup) && game.ending !== 'won';
    return drawJewel(frozen, marks?.[column]!.has(height) ? '**' : isTarget ? '><' : '  ');
  }
  const moving = jewelAt(faller, column, height);
  if (moving) return drawJewel(moving, isLanded(game.field) ? '||' : '[]');
  const hinted = jewelAt(hintedPlace, column, height);
  if (hinted) return drawJewel(hinted, '()', 'ink');
  const ghost = jewelAt(
    faller && { ...faller, height: stacks[faller.column]!.length },
    column,
    height,
  );
  return ghost && height < rows ? ' · ' : '   ';
}

function drawJewel(jewel: Jewel, [before, after]: string, use: 'ink' | 'block' = 'block'): string {
  const [sign, colour] = LOOKS[jewel];
  const text = `${before!}${sign}${after!}`;
  if (!USES_COLOUR) return text;
  return `\x1b[${use === 'ink' ? `38;5;${colour}` : `38;5;16;48;5;${colour}`}m${text}\x1b[0m`;
}

function drawSide({ game, isRunning }: RealTimeGame): string[] {
  const next = nextJewels(game)?.map((jewel) => drawJewel(jewel, '  ')) ?? [];
  const status = game.ending ? ENDINGS[game.ending] : isRunning ? chainMessage(game) : 'Paused';
  return [
    `${MODES[game.setup.mode].title}${game.hinted ? ' (hinted)' : ''}`,
    '',
    ...figuresOf(game).map(([name, value]) => name.padEnd(8) + value),
    '',
    ...next.map((jewel, n) => (n === 0 ? 'Next' : '').padEnd(8) + jewel),
    '',
    status,
    '',
    ...(game.ending
      ? ['Q or Enter: quit']
      : ['← → move  Space turn', '↓ down    ↑ drop', 'H hint P pause Q quit']),
  ];
}
