import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { plural, printable } from '../../../core/format.ts';
import { note, print, printJson } from '../../../terminal/io/output.ts';
import { withProgress } from '../../../terminal/io/progress.ts';
import { readText } from '../../../terminal/io/reading.ts';
import { checkWritable, saveFile } from '../../../terminal/io/saving.ts';
import { MEGABYTES } from '../engine/file-sizes.ts';
import { gridOf } from '../engine/grid.ts';
import { makePuzzles, type MakeResult } from '../engine/make/make.ts';
import {
  parseMakeOptions,
  type MakeAndPrintOptions,
  type MakeSettings,
} from '../engine/make/settings.ts';
import { SHAPES } from '../engine/make/shapes.ts';
import { MAX_WORDS_TO_HIDE } from '../engine/make/words-to-hide.ts';
import { refuseIfIllegible } from '../worksheet/sheet.ts';
import { readEntries, type WordsFlags } from './words-file.ts';

export interface MakeFlags extends Omit<MakeAndPrintOptions, 'words'>, WordsFlags {
  pdf?: string;
  json?: boolean;
}

export async function makeVerb(typed: string[], flags: MakeFlags): Promise<void> {
  const { pdf, json } = flags;
  if (pdf !== undefined) await checkDestination(pdf, flags);

  const words = await readEntries(typed, flags, {
    megabytes: MEGABYTES.wordsToHide,
    words: MAX_WORDS_TO_HIDE,
  });
  const settings = parseMakeOptions({ ...flags, words, shape: await readShape(flags.shape) });
  if (pdf !== undefined && settings.size) refuseIfIllegible(settings.print, settings.size);
  settings.notes.forEach(note);

  const result = await withProgress('Placing words', makePuzzles(settings));
  if (pdf !== undefined) await savePdf(pdf, result, settings);
  if (json) printJson(result);
  else if (pdf === '-') formatWords(result).forEach(note);
  else print(...(pdf === undefined ? formatGrids(result) : []), ...formatWords(result));
}

async function checkDestination(pdf: string, { words, shape, json }: MakeFlags): Promise<void> {
  if (pdf === '-' && json) throw new InputError('--json needs the output. Give --pdf a file name.');
  if (pdf !== '-' && [words, shape].some((file) => file && relative(file, pdf) === '')) {
    throw new InputError(
      `The PDF would replace ${pdf}, which it is made from. Give it another name.`,
    );
  }
  await checkWritable(pdf);
}

async function readShape(shape?: string): Promise<string | undefined> {
  if (shape === undefined || SHAPES.has(shape.toLowerCase())) return shape;
  const isFile = existsSync(shape) || /[-./\\]/.test(shape);
  return isFile ? `${await readText(shape, MEGABYTES.shape)}\n` : shape;
}

async function savePdf(path: string, result: MakeResult, { print }: MakeSettings): Promise<void> {
  const { drawWorksheets } = await import('../worksheet/pdf.ts');
  const font = await readFile(new URL('DejaVuSans.ttf', import.meta.url));
  await saveFile(path, [await withProgress('Drawing pages', drawWorksheets(result, print, font))]);
  note(`Saved ${plural(result.puzzles.length, 'puzzle')} in ${path}.`);
}

function formatGrids({ title, puzzles }: MakeResult): string[] {
  return puzzles.flatMap(({ grid }, index) => [
    printable(puzzles.length > 1 ? `${title} #${index + 1}` : title),
    '',
    ...gridOf({ grid }).map((row) => row.join(' ')),
    '',
  ]);
}

function formatWords({ seed, message, puzzles }: MakeResult): string[] {
  const { words } = puzzles[0]!;
  const count = `${plural(words.length, 'word')}:`;
  const list = words.some(({ clue }) => clue)
    ? [count, ...words.map(({ word, clue }) => `  ${word}${clue ? `: ${clue}` : ''}`)]
    : [`${count} ${words.map(({ word }) => word).join(', ')}`];
  return [...list, ...(message ? [`Hidden message: ${message}`] : []), `Seed: ${seed}`].map(
    printable,
  );
}
