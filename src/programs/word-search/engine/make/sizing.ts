/** Chooses a grid's size when the user gives none, and advises one when theirs is too small. */
import { seededRandom } from '../../../../core/random.ts';
import { finish } from '../../../../core/work.ts';
import type { EncodedWords } from './placing/encoded-words.ts';
import { Geometry } from './placing/geometry.ts';
import { searchForGrid } from './placing/search.ts';
import type { MakeSettings } from './settings.ts';
import { MAX_SIDE, cellsInside, type Size } from './shapes.ts';

/** The share of the cells that words take in a puzzle that is pleasant to solve. */
const COMFORTABLE_DENSITY = 0.55;
/** The share at which any list of ordinary words fits. */
const SAFE_DENSITY = 0.85;
const SMALLEST: Size = { columns: 8, rows: 8 };
/** A size is advised only if a short search fills it, so that a full one surely will. */
const SHORT_SEARCH = 0.03;
const SIZES_TRIED = 6;

export function comfortableGrid(settings: MakeSettings): Geometry {
  // Only a rectangle reaches the corner. Other shapes need more cells to be recognised.
  const from = settings.shape.contains(0.99, 0.99) ? SMALLEST : { columns: 15, rows: 15 };
  return smallestGrid(settings, from, COMFORTABLE_DENSITY);
}

/** The next grid to try after one that was too small, if there is any. */
export function largerGrid(settings: MakeSettings, { size }: Geometry): Geometry | undefined {
  if (isLargest(size)) return undefined;
  return smallestGrid(settings, grown(size, Math.ceil(size.rows / 12)), SAFE_DENSITY);
}

export function sizeThatHolds(
  settings: MakeSettings,
  encoded: EncodedWords,
  tooSmall: Geometry,
): Size | undefined {
  let geometry = largerGrid(settings, tooSmall);
  for (
    let tries = 0;
    geometry && tries < SIZES_TRIED;
    tries++, geometry = largerGrid(settings, geometry)
  ) {
    const outcome = finish(
      searchForGrid(geometry, encoded, seededRandom(settings.seed), SHORT_SEARCH),
    );
    if (outcome.board) return geometry.size;
  }
  return undefined;
}

function smallestGrid(
  { shape, directions, words, messageLetters }: MakeSettings,
  from: Size,
  density: number,
): Geometry {
  const lengths = words.map(({ letters }) => letters.length);
  const needed = lengths.reduce((sum, length) => sum + length) / density + messageLetters.length;
  const longest = Math.max(...lengths);
  for (let size = from; ; size = grown(size, 1)) {
    if (!isLargest(size) && cellsInside(shape, size).flat().filter(Boolean).length < needed)
      continue;
    const geometry = new Geometry(shape, size, directions);
    if (isLargest(size) || geometry.longestRun >= longest) return geometry;
  }
}

function grown({ columns, rows }: Size, by: number): Size {
  return { columns: Math.min(columns + by, MAX_SIDE), rows: Math.min(rows + by, MAX_SIDE) };
}

function isLargest({ columns, rows }: Size): boolean {
  return columns === MAX_SIDE && rows === MAX_SIDE;
}
