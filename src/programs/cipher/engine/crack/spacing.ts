const LOOKED_AT = 2000;
/** Runs of letters that are longer than this on average are not words. */
const LONGEST_USUAL_WORD = 9;

/** Whether a text is in groups of one size, as in `PHHWP HDWWK HR`, or has hardly any spaces. */
export function hidesWords(text: string): boolean {
  const runs = text.slice(0, LOOKED_AT).match(/\d{0,4}\p{L}[\p{L}\d]*/gu) ?? [];
  const letters = runs.reduce((sum, run) => sum + run.length, 0);
  if (letters > LONGEST_USUAL_WORD * runs.length) return true;
  const groups = runs.slice(0, -1);
  const size = groups[0]?.length ?? 0;
  const alike = groups.filter((run) => run.length === size).length;
  return groups.length >= (size === 5 ? 2 : 4) && alike >= 0.8 * groups.length;
}
