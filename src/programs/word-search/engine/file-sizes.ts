/** The most that a file may hold, in the command and the page alike. */
export const MEGABYTES = {
  /** Room for the largest grid, in two-byte letters with a separator after each. */
  grid: 50,
  shape: 1,
  wordsToHide: 2,
  wordsToFind: 30,
};
