/** Tells lists that stand side by side under titles, as in "Week 1, Week 2", from rows of words. */
import { isTopicAbove } from '../typed/bare-words.ts';
import { isOnlyAMarker } from '../typed/markers.ts';
import { isMost, soundsLikeTitle, standsOutFrom } from '../typed/titles.ts';
import { namesKind, namesSubject } from '../topics.ts';
import { CLUE_HEADING, LANGUAGE_NAME, NUMBER_HEADING } from '../vocabulary.ts';
import { filledCells, type Row } from './rows.ts';

/** Enough of a column to tell what its entries are like. */
const ROWS_COMPARED = 50;

interface List {
  top: string;
  rest: string[];
}

/** Most of the cells must read as titles, and one beyond doubt. Any other needs its capital. */
export function areColumnTitles(cells: string[], rowsBelow: Row[]): boolean {
  const rows = rowsBelow.slice(0, ROWS_COMPARED);
  const lists = cells
    .map((top, n) => ({ top, rest: rows.flatMap((row) => row.cells[n] || []) }))
    .filter(({ top }) => top && !NUMBER_HEADING.test(top) && !isOnlyAMarker(top));
  const spansTable = rows.every((row) => filledCells(row) <= cells.length);
  return (
    lists.length > 1 &&
    spansTable &&
    !cells.some(headsCluesOrTranslations) &&
    lists.some(isSurelyTitled) &&
    isMost(lists, isLikelyTitled) &&
    lists.every((list) => isLikelyTitled(list) || standsOutFrom(list.rest)(list.top))
  );
}

/** By the signs of a typed list's title. "Week 1" above "Week 2" is only the first of its sort. */
function isSurelyTitled({ top, rest }: List): boolean {
  if (rest.length === 0) return false;
  return soundsLikeTitle(top) ? !rest.some(soundsLikeTitle) : isTopicAbove(top, rest);
}

function isLikelyTitled(list: List): boolean {
  const isWorded = (text: string): boolean =>
    soundsLikeTitle(text) || namesKind(text) || namesSubject(text);
  return isSurelyTitled(list) || (isWorded(list.top) && !isMost(list.rest, isWorded));
}

/** "Spanish words" beside "English words" is one list, and not two. */
function headsCluesOrTranslations(cell: string): boolean {
  return CLUE_HEADING.test(cell) || LANGUAGE_NAME.test(cell.replace(/ words$/i, ''));
}
