/** A plain checker of finished puzzles. It shares no code with the maker, and tries every cell. */
import { profaneWords } from '@2toad/profanity';
import { cuss as en } from 'cuss';
import { cuss as es } from 'cuss/es';
import { cuss as fr } from 'cuss/fr';
import { cuss as it } from 'cuss/it';
import { cuss as pt } from 'cuss/pt';
import naughtyWords from 'naughty-words';

interface Place {
  row: number;
  column: number;
}

interface Puzzle {
  grid: string[];
  words: { word: string; start: Place; end: Place }[];
}

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across] as const));

const CUSS: Record<string, Record<string, number>> = { en, es, fr, it, pt };

export function rudeWords(language: string): string[] {
  const rated = Object.entries(CUSS[language] ?? {}).filter(([, rating]) => rating === 2);
  return [
    profaneWords.get(language) ?? [],
    naughtyWords[language] ?? [],
    rated.map(([word]) => word),
  ].flat();
}

function plain(text: string): string {
  const unstressed = text
    .replace(/[İı]/g, 'i')
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[α-ω]\u0308?)\u0301/g, '');
  return unstressed.normalize().replaceAll('ς', 'σ').replace(/[ '-]/g, '');
}

const plainLists = new Map<string, Set<string>>();

function plainRudeWords(languages: string[]): Set<string> {
  const key = languages.join();
  if (!plainLists.has(key)) plainLists.set(key, new Set(languages.flatMap(rudeWords).map(plain)));
  return plainLists.get(key)!;
}

/** Each set of cells that spells the word, as "row,column" names. */
function occurrences(grid: string[][], word: string): string[][] {
  const letters = Array.from(word);
  const found = new Map<string, string[]>();
  for (const [row, cells] of grid.entries()) {
    for (const column of cells.keys()) {
      if (cells[column] !== letters[0]) continue;
      for (const [down, across] of STEPS.filter(([a, b]) => a || b)) {
        if (!letters.every((letter, n) => grid[row + n * down]?.[column + n * across] === letter))
          continue;
        const names = letters.map((_, n) => `${row + n * down + 1},${column + n * across + 1}`);
        found.set(names.toSorted().join(' '), names);
      }
    }
  }
  return [...found.values()];
}

/** The grid read in all eight directions, to rule most words out quickly. */
function linesOf(grid: string[][]): string {
  const read = (row: number, column: number, down: number, across: number): string =>
    grid[row]?.[column] ? grid[row][column] + read(row + down, column + across, down, across) : ' ';
  return STEPS.filter(([a, b]) => a || b)
    .flatMap(([down, across]) =>
      grid.flatMap((cells, row) =>
        cells.map((_, column) =>
          grid[row - down]?.[column - across] ? '' : read(row, column, down, across),
        ),
      ),
    )
    .join('');
}

export function faultsIn(puzzle: Puzzle, list: string[], languages = ['en']): string[] {
  const grid = puzzle.grid.map((row) => Array.from(row, plain));
  const faults: string[] = [];
  const homes = list.map((word) => {
    const { start, end } = puzzle.words.find((match) => match.word === word) ?? {};
    const ends = [start, end].map((place) => place && `${place.row},${place.column}`);
    const home = occurrences(grid, plain(word)).find((cells) =>
      ends.every((name) => name === cells[0] || name === cells.at(-1)),
    );
    if (!home) faults.push(`${word} is dropped`);
    return home ?? [];
  });
  const hosts = (cells: string[]): number =>
    homes.filter((home) => cells.every((cell) => home.includes(cell))).length;

  for (const [index, word] of list.entries()) {
    if (homes[index]!.length > 0 && hosts(homes[index]!) > 1)
      faults.push(`${word} has no place of its own`);
    if (occurrences(grid, plain(word)).some((cells) => hosts(cells) === 0))
      faults.push(`${word} is found twice`);
  }
  const lines = linesOf(grid);
  for (const rude of plainRudeWords(languages)) {
    if (
      rude.length >= 3 &&
      lines.includes(rude) &&
      occurrences(grid, rude).some((cells) => hosts(cells) === 0)
    ) {
      faults.push(`${rude} appears by chance`);
    }
  }
  return faults;
}
