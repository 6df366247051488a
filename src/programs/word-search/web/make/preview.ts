/** Makes the one puzzle that the screen shows, and draws it just as it will be printed. */
import { attempt } from '../../../../browser/attempt.ts';
import { measureFor } from '../../../../browser/sheets/fonts.ts';
import { Task } from '../../../../browser/workers/task.ts';
import type { Drawing } from '../../../../print/drawing.ts';
import { onPaper } from '../../../../print/pages.ts';
import { drawPicture, puzzlePages } from '../../worksheet/puzzle-pages.ts';
import { refuseIfIllegible, sheetFor, sizeOf, type Sheet } from '../../worksheet/sheet.ts';
import { textOfSheets } from '../../worksheet/worksheets.ts';
import { engine } from '../call-engine.ts';
import type { Preview } from '../engine.worker.ts';
import { entriesOf, type Words } from '../words-input.tsx';
import { optionsFrom, type makeForm } from './make-fields.tsx';

export interface MeasuredPreview extends Preview {
  sheet: Sheet;
}

export const previewing = new Task<typeof makeForm.value & { list: Words }, MeasuredPreview>(
  async ({ list, ...values }, context) => {
    const options = optionsFrom(values, entriesOf(list));
    const made = await engine.call(context, (api, report) =>
      api.preview(options, values.shown, report),
    );
    const measure = await measureFor(textOfSheets('', [made.puzzle], made.print));
    return { ...made, sheet: sheetFor(made.print, measure) };
  },
);

/** A puzzle that does not fit the paper is drawn as a picture, with the reason. */
export function drawPreview(
  { puzzle, sheet }: MeasuredPreview,
  hasAnswers: boolean,
): { drawings: Drawing[]; problem?: string } {
  const { value, problem } = attempt(() => {
    refuseIfIllegible(sheet, sizeOf(puzzle));
    // The page's number in a book is not known until all of it is made.
    const page = { ...sheet.page, binding: 0 };
    return onPaper(puzzlePages(puzzle, sheet, hasAnswers), page).map((draw) => draw());
  });
  return { drawings: value ?? [drawPicture(puzzle, sheet, hasAnswers)], problem };
}
