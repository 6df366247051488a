import { seededRandom } from '../../../../core/random.ts';
import { finish } from '../../../../core/work.ts';
import { Frame } from './placing/geometry.ts';
import { layOut } from './placing/search.ts';
import type { Order } from './settings.ts';
import { MAX_SIDE, cutOut, type Size } from './shapes.ts';

/** The share of the cells that words take in a puzzle that is pleasant to solve. */
const COMFORTABLE = 0.55;
/** The share at which any list of ordinary words fits. */
const SAFE = 0.85;
const SMALLEST: Size = { columns: 8, rows: 8 };
/** A size is advised only if a short search fills it, so that a full one surely will. */
const SHORT_SEARCH = 0.03;
const SIZES_TRIED = 6;

export function comfortableFrame(order: Order): Frame {
  // A shape needs more cells before it can be recognised.
  const from = order.shape.contains(0.99, 0.99) ? SMALLEST : { columns: 15, rows: 15 };
  return smallestFrame(order, from, COMFORTABLE);
}

/** The next frame to try after one that was too small, if there is any. */
export function largerFrame(order: Order, { size }: Frame): Frame | undefined {
  if (isLargest(size)) return undefined;
  return smallestFrame(order, grown(size, Math.ceil(size.rows / 12)), SAFE);
}

export function sizeThatHolds(order: Order, tooSmall: Frame): Size | undefined {
  let frame = largerFrame(order, tooSmall);
  for (let tries = 0; frame && tries < SIZES_TRIED; tries++, frame = largerFrame(order, frame)) {
    const layout = finish(layOut(frame, order.stock, seededRandom(order.seed), SHORT_SEARCH));
    if (layout.board) return frame.size;
  }
  return undefined;
}

function smallestFrame({ shape, directions, stock }: Order, from: Size, density: number): Frame {
  const needed = stock.words.flat().length / density + stock.message.length;
  const longest = Math.max(...stock.words.map((word) => word.length));
  for (let size = from; ; size = grown(size, 1)) {
    if (!isLargest(size) && cutOut(shape, size).flat().filter(Boolean).length < needed) continue;
    const frame = new Frame(shape, size, directions);
    if (isLargest(size) || frame.longestRun >= longest) return frame;
  }
}

function grown({ columns, rows }: Size, by: number): Size {
  return { columns: Math.min(columns + by, MAX_SIDE), rows: Math.min(rows + by, MAX_SIDE) };
}

function isLargest({ columns, rows }: Size): boolean {
  return columns === MAX_SIDE && rows === MAX_SIDE;
}
