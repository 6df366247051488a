import { createRequire } from 'node:module';
import { InputError, make, type Puzzle } from '../../src/programs/word-search/engine/index.ts';
import {
  PARLOUR,
  compare,
  formatTime,
  percentile,
  scratchFile,
  timed,
  type Row,
} from '../measure.ts';
import { faultsIn } from './checker.ts';
import { readLists } from './lists.ts';

const SETS = [
  'ordinary-15',
  'short-words-15',
  'dense100-10',
  'dense100-15',
  'dense110-10',
  'dense110-15',
];

const Peer = createRequire(import.meta.url)('@blex41/word-search') as new (options: object) => {
  words: unknown[];
};

function tryToMake(words: string[], size: number): Puzzle | undefined {
  try {
    return make({ words, size, seed: 1 }).puzzles[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The peer drops words without a sign, so it gets as many fresh tries as fit in our time. */
function peerPlacesAll(words: string[], size: number, milliseconds: number): boolean {
  const deadline = performance.now() + milliseconds;
  do {
    const made = new Peer({ cols: size, rows: size, dictionary: words, maxWords: words.length });
    if (made.words.length === words.length) return true;
  } while (performance.now() < deadline);
  return false;
}

export function* packing(): Generator<Row> {
  for (const name of SETS) {
    const { size, lists } = readLists(name);
    const times = { placed: [] as number[], gaveUp: [] as number[] };
    let peerPlaced = 0;
    for (const words of lists) {
      const { result: puzzle, milliseconds } = timed(() => tryToMake(words, size));
      const faults = puzzle ? faultsIn(puzzle, words) : [];
      if (faults.length > 0) throw new Error(`In ${name}: ${faults.join(', ')}`);
      times[puzzle ? 'placed' : 'gaveUp'].push(milliseconds);
      if (peerPlacesAll(words, size, milliseconds)) peerPlaced++;
    }
    const [median, longest] = [0.5, 1].map((share) => formatTime(percentile(times.placed, share)));
    const gaveUp =
      times.gaveUp.length > 0 ? `; gave up within ${formatTime(Math.max(...times.gaveUp))}` : '';
    yield {
      job: `\`${name}\``,
      ours: `${times.placed.length} of ${lists.length}; median ${median!}, longest ${longest!}${gaveUp}`,
      peer: `${peerPlaced} of ${lists.length}`,
    };
  }
}

const ANIMALS = {
  en: 'otter badger squirrel rabbit hedgehog weasel stoat vole',
  cs: 'vydra jezevec veverka králík ježek',
  da: 'odder grævling egern kanin pindsvin',
  de: 'Otter Dachs Eichhörnchen Hase Igel Wiesel',
  es: 'nutria tejón ardilla conejo erizo comadreja',
  fi: 'saukko mäyrä orava jänis siili',
  fr: 'loutre blaireau écureuil lapin hérisson belette',
  hu: 'vidra borz mókus nyúl sün',
  it: 'lontra tasso scoiattolo coniglio riccio donnola',
  nl: 'otter das eekhoorn konijn egel wezel',
  no: 'oter grevling ekorn kanin pinnsvin',
  pl: 'wydra borsuk wiewiórka królik jeż',
  pt: 'lontra texugo esquilo coelho ouriço doninha',
  ru: 'выдра барсук белка кролик ёжик ласка',
  sv: 'utter grävling ekorre kanin igelkott',
  tr: 'samur porsuk sincap tavşan kirpi ayı',
};
const GRIDS = 1000;

export function* cleanGrids(): Generator<Row> {
  const faulty = Object.entries(ANIMALS).flatMap(([language, list]) => {
    const words = list.split(' ');
    return [1, 2]
      .flatMap((seed) => make({ words, size: 15, copies: GRIDS / 2, language, seed }).puzzles)
      .filter((puzzle) => faultsIn(puzzle, words, ['en', language]).length > 0);
  });
  const languages = Object.keys(ANIMALS).length;
  yield {
    job: `Grids with an offensive word or another fault, of 1,000 in each of ${languages} languages`,
    ours: String(faulty.length),
  };
}

export function* worksheets(): Generator<Row> {
  const words = readLists('ordinary-15').lists[0]!;
  const command = [...PARLOUR, 'word-search', 'make', ...words, '--size', '15', '--copies', '30'];
  const check = (output: string): boolean => output.includes('20 words');
  const ours = { command: [...command, '--pdf', scratchFile('class.pdf')], check };
  yield compare('Thirty sheets and keys', ours, 'the same with no PDF', { command, check }, 5);

  const lists = [...readLists('ordinary-15').lists, ...readLists('short-words-15').lists];
  const rows = lists.flatMap((list, n) =>
    list.slice(0, 20).map((word) => `Puzzle ${n + 1},${word}`),
  );
  const table = scratchFile('book.csv', `puzzle,word\n${rows.join('\n')}`);
  const grids = {
    command: [...PARLOUR, 'word-search', 'make', '--words', table, '--book'],
    check: (output: string): boolean => output.includes('Puzzle 100, 20 words'),
  };
  const book = { ...grids, command: [...grids.command, '--pdf', scratchFile('book.pdf')] };
  yield compare('A book of 100 puzzles of 20 words', book, 'the same with no PDF', grids, 1);
}
