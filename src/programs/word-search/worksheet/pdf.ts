import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { InputError } from '../../../core/errors.ts';
import { printable, quote } from '../../../core/format.ts';
import type { Work } from '../../../core/work.ts';
import { splitLetters } from '../engine/letters.ts';
import type { MakeResult } from '../engine/make/make.ts';
import type { MakeSettings } from '../engine/make/settings.ts';
import { refuseRightToLeft } from '../engine/make/spelling.ts';
import { drawPage } from './draw-page.ts';
import { measureSheet, refuseIfIllegible } from './sheet.ts';

/** Draws a page for each puzzle, and then one for each key. The result is the PDF's bytes. */
export function* drawWorksheets(
  { title, message, puzzles }: MakeResult,
  print: MakeSettings['print'],
  font: Uint8Array,
): Work<Promise<Uint8Array<ArrayBuffer>>> {
  const { grid, words } = puzzles[0]!;
  const sheet = measureSheet(print);
  refuseIfIllegible(print, { rows: grid.length, columns: splitLetters(grid[0]!).length });
  const texts = [...words.flatMap(({ word, clue }) => [word, clue ?? '']), title, message ?? ''];
  refuseUnprintable([...texts, sheet.nameLabel, sheet.keyLabel, ...grid], font);

  // An empty name keeps pdfkit from loading Helvetica, which the page does not carry.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    info: { Title: printable(title) },
  });
  const bytes = toBytes(pdf);
  pdf.registerFont('text', font).font('text');
  const pages = (sheet.key ? [false, true] : [false]).flatMap((isKey) =>
    puzzles.map((puzzle, index) => {
      const number = puzzles.length > 1 ? index + 1 : undefined;
      return { title, message, puzzle, number, isKey };
    }),
  );
  for (const [index, page] of pages.entries()) {
    drawPage(pdf, sheet, page);
    yield index / pages.length;
  }
  pdf.end();
  return bytes;
}

function refuseUnprintable(texts: string[], bytes: Uint8Array): void {
  const font = create(bytes) as Font;
  for (const text of texts) {
    refuseRightToLeft(text);
    const lacking = Array.from(printable(text)).find(
      (character) => !font.hasGlyphForCodePoint(character.codePointAt(0)!),
    );
    if (lacking === undefined) continue;
    throw new InputError(
      `The PDF's font has no ${quote(lacking)}, which is in ${quote(text)}. ` +
        'It has Latin, Greek and Cyrillic letters. Take that one out, or do without the PDF.',
    );
  }
}
