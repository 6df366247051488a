import { HEADROOM, isLanded, type Faller, type Field } from '../../engine/field.ts';
import type { Jewel } from '../../engine/jewels.ts';
import { FACET, JEWEL_STYLES } from './jewel-styles.ts';
import type { Motion } from './motion.ts';
import { Sprites } from './sprites.ts';

/** What shows besides the field. */
interface Cues {
  hint?: Faller;
  /** The column whose bottom jewel flashes. */
  target?: number;
}

const COLOURS = { air: '#174a38', well: '#0b231b', lane: '#0f2c22', brass: '#e2b857' };
const SPARKS = 8;

/** Paints a field on a canvas. It measures in cells, and knows no rules. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  #sprites = new Sprites(1);
  #rows = 0;
  #width: number;
  /** Asking the canvas for its width would make each frame wait for the page's layout. */
  readonly #watcher = new ResizeObserver(([entry]) => (this.#width = entry!.contentRect.width));

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext('2d', { alpha: false })!;
    this.#width = canvas.clientWidth;
    this.#watcher.observe(canvas);
  }

  close(): void {
    this.#watcher.disconnect();
  }

  paint(field: Field, motion: Motion, { hint, target }: Cues): void {
    this.#fit(field);
    this.#paintWell(field);
    if (target !== undefined) this.#paintTarget(target, motion.pulse());
    this.#paintStacks(field, motion);
    if (field.faller && field.faller.column !== hint?.column)
      this.#paintGhost(field.faller, field.stacks[field.faller.column]!.length, 0.22);
    if (hint) this.#paintHint(hint);
    if (field.faller) this.#paintFaller(field, field.faller, motion);
    for (const { jewel, column, height, age } of motion.bursts()) {
      this.#paintBurst(jewel, column, height, age);
    }
  }

  /** Gives each cell a whole number of the screen's own pixels, so edges are sharp. */
  #fit({ rows, stacks }: Field): void {
    const { canvas } = this.#pen;
    const cell = Math.max(1, Math.round((this.#width * devicePixelRatio) / stacks.length));
    if (cell !== this.#sprites.size) {
      this.#sprites = new Sprites(cell);
      canvas.width = cell * stacks.length;
      canvas.height = cell * (rows + HEADROOM);
    }
    this.#rows = rows;
    this.#pen.setTransform(cell, 0, 0, cell, 0, 0);
  }

  #top(height: number): number {
    return HEADROOM + this.#rows - 1 - height;
  }

  #paintWell({ rows, stacks }: Field): void {
    const pen = this.#pen;
    pen.fillStyle = COLOURS.air;
    pen.fillRect(0, 0, stacks.length, HEADROOM);
    pen.fillStyle = COLOURS.well;
    pen.fillRect(0, HEADROOM, stacks.length, rows);
    pen.fillStyle = COLOURS.lane;
    for (const column of stacks.keys()) {
      for (let row = 1 - (column % 2); row < rows; row += 2) {
        pen.fillRect(column, HEADROOM + row, 1, 1);
      }
    }
    pen.fillStyle = COLOURS.brass;
    pen.fillRect(0, HEADROOM - 0.06, stacks.length, 0.06);
  }

  #paintStacks({ stacks, marks }: Field, motion: Motion): void {
    stacks.forEach((stack, column) => {
      stack.forEach((jewel, height) => {
        const matched = marks?.[column]!.has(height);
        const shown = motion.frozenHeight(column, height);
        if (matched) this.#paintGlow(column, shown, motion.pulse());
        this.#paintJewel(jewel, column, shown);
      });
    });
  }

  #paintFaller(field: Field, faller: Faller, motion: Motion): void {
    const pen = this.#pen;
    const { column, jewels } = faller;
    const height = motion.fallerHeight(faller);
    const landed = isLanded(field);

    // A falling faller has a thin pale frame, and a landed one is set in brass.
    pen.beginPath();
    pen.roundRect(column + 0.03, this.#top(height + 2) + 0.03, 0.94, 2.94, 0.18);
    pen.fillStyle = landed ? '#6b5217' : COLOURS.well;
    pen.fill();
    pen.strokeStyle = landed ? COLOURS.brass : FACET.colour;
    pen.lineWidth = landed ? 0.12 : 0.03;
    pen.stroke();
    jewels.forEach((jewel, place) => this.#paintJewel(jewel, column, height + 2 - place));
  }

  #paintGhost({ column, jewels }: Faller, floor: number, strength: number): void {
    this.#pen.globalAlpha = strength;
    jewels.forEach((jewel, place) => this.#paintJewel(jewel, column, floor + 2 - place));
    this.#pen.globalAlpha = 1;
  }

  #paintHint(hint: Faller): void {
    const pen = this.#pen;
    this.#paintGhost(hint, hint.height, 0.55);
    pen.strokeStyle = 'white';
    pen.lineWidth = 0.07;
    pen.setLineDash([0.18, 0.12]);
    pen.strokeRect(hint.column + 0.05, this.#top(hint.height + 2) + 0.05, 0.9, 2.9);
    pen.setLineDash([]);
  }

  #paintTarget(column: number, pulse: number): void {
    this.#pen.fillStyle = `rgb(255 236 170 / ${0.35 + 0.65 * pulse})`;
    this.#pen.fillRect(column, this.#top(0), 1, 1);
  }

  #paintJewel(jewel: Jewel, column: number, height: number): void {
    this.#pen.drawImage(this.#sprites.get(jewel), column, this.#top(height), 1, 1);
  }

  #paintGlow(column: number, height: number, pulse: number): void {
    const pen = this.#pen;
    pen.beginPath();
    pen.roundRect(column + 0.03, this.#top(height) + 0.03, 0.94, 0.94, 0.18);
    pen.fillStyle = `rgb(255 255 255 / ${0.3 + 0.3 * pulse})`;
    pen.fill();
    pen.strokeStyle = 'white';
    pen.lineWidth = 0.07;
    pen.stroke();
  }

  /** `age` runs from 0 to 1. */
  #paintBurst(jewel: Jewel, column: number, height: number, age: number): void {
    const pen = this.#pen;
    const reach = 0.25 + 0.8 * Math.sqrt(age);
    const size = 0.2 * (1 - age);
    pen.fillStyle = JEWEL_STYLES[jewel].colour;
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / SPARKS + column + height;
      const x = column + 0.5 + reach * Math.cos(angle);
      const y = this.#top(height) + 0.5 + reach * Math.sin(angle);
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
}
