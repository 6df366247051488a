/** The most that a file may hold, in the command and the page alike. */
export const MEGABYTES = {
  /** Room for the largest grid, in two-byte letters with a separator after each. */
  grid: 50,
  shape: 1,
  /** Room for the largest book. A plain list is refused far sooner, by its number of words. */
  wordsToHide: 50,
  wordsToFind: 30,
  unpackedWorkbook: 50,
};
