import { STEPS, type Direction } from './directions.ts';

/** A word as the user wrote it. */
export interface Entry {
  word: string;
  clue?: string;
  /** In a book, the title of the puzzle that it goes into. */
  puzzle?: string;
}

/** Rows and columns count from 1. */
export interface Position {
  row: number;
  column: number;
}

/** A straight run of cells. */
export interface Span {
  start: Position;
  end: Position;
}

/** Where a word stands in a grid. */
export interface Match extends Entry, Span {
  direction: Direction;
}

export interface Puzzle {
  /** A cell is one letter, or `.` outside the shape. */
  grid: string[];
  words: Match[];
}

export function toEntry(word: string | Entry): Entry {
  return typeof word === 'string' ? { word } : word;
}

export function matchAt(
  { word, clue }: Entry,
  start: Position,
  direction: Direction,
  length: number,
): Match {
  const { down, across } = STEPS[direction];
  const end = {
    row: start.row + down * (length - 1),
    column: start.column + across * (length - 1),
  };
  return { word, start, end, direction, ...(clue ? { clue } : {}) };
}

export function positionsOf({ start, end }: Span): Position[] {
  const [rows, columns] = [end.row - start.row, end.column - start.column];
  return Array.from({ length: Math.max(Math.abs(rows), Math.abs(columns)) + 1 }, (_, n) => ({
    row: start.row + n * Math.sign(rows),
    column: start.column + n * Math.sign(columns),
  }));
}

/** What a player is told of a word: its clue and its length, or else the word itself. */
export function promptFor(match: Match): string {
  return match.clue ? `${match.clue}\u00a0(${positionsOf(match).length})` : match.word;
}
