/** Every option of `make` is checked here, for the command, the page and the library alike. */
import { InputError } from '../../../../core/errors.ts';
import { parseChoice, parseCount } from '../../../../core/parse.ts';
import { parseSeed } from '../../../../core/seed.ts';
import { parseDirections, type Direction } from '../directions.ts';
import { toEntry, type Entry } from '../match.ts';
import { parseShape, parseSize, type Shape, type Size } from './shapes.ts';
import { parseLanguage, type Spelling } from './spelling.ts';
import { gridLetters, parseWordsToHide, type WordToHide } from './words-to-hide.ts';

const DEFAULT_TITLE = 'Word search';
const MAX_COPIES = 500;
const LONGEST_LABEL = 40;
const PAPERS = ['a4', 'letter'] as const;

export interface MakeOptions {
  words: readonly (string | Entry)[];
  seed: number;
  /** `15`, or columns by rows as in `17x12`. Without it, a comfortable size is chosen. */
  size?: number | string;
  /** `easy`, `classic`, `all` (the default) or a list such as `e,s,se`. */
  directions?: string;
  /** `circle`, `heart`, `star`, `diamond`, or a drawing with `#` inside and `.` outside. */
  shape?: string;
  /** Hidden in the first left-over cells. */
  message?: string;
  title?: string;
  copies?: number | string;
  lowercase?: boolean;
  accents?: 'keep' | 'strip';
  /** A code such as `es`. */
  language?: string;
}

/** The command and the page also print worksheets, which the library does not. */
export interface MakeAndPrintOptions extends MakeOptions {
  paper?: string;
  largePrint?: boolean;
  /** Whether answer keys follow the puzzles. They do unless this is false. */
  key?: boolean;
  nameLabel?: string;
  keyLabel?: string;
}

/** What the user asked for, checked and with every default filled in. */
export interface MakeSettings {
  seed: number;
  title: string;
  copies: number;
  shape: Shape;
  size?: Size;
  directions: Direction[];
  spelling: Spelling;
  words: WordToHide[];
  message: string | null;
  /** The message as it stands in the grid. */
  messageLetters: string[];
  print: {
    paper: (typeof PAPERS)[number];
    largePrint: boolean;
    key: boolean;
    nameLabel: string;
    keyLabel: string;
  };
  /** What the user should know about how the words were read. */
  notes: string[];
}

export function parseMakeOptions(options: MakeAndPrintOptions): MakeSettings {
  const spelling: Spelling = {
    lowercase: options.lowercase ?? false,
    accents: parseChoice(options.accents ?? 'keep', 'Accents', ['keep', 'strip']),
    language: options.language === undefined ? undefined : parseLanguage(options.language),
  };
  const shape = parseShape(options.shape);
  const message = shortText(options.message, 'The message', 1000) || null;
  const { words, notes } = parseWordsToHide(options.words.map(toEntry), spelling);
  return {
    seed: parseSeed(options.seed),
    title: shortText(options.title, 'The title', 200) || DEFAULT_TITLE,
    copies: parseCount(options.copies ?? 1, 'The number of copies', { min: 1, max: MAX_COPIES }),
    shape,
    size: options.size === undefined ? shape.size : parseSize(options.size),
    directions: parseDirections(options.directions),
    spelling,
    words,
    message,
    messageLetters: message ? gridLetters(message, spelling) : [],
    print: {
      paper: parseChoice(options.paper ?? 'a4', 'The paper', PAPERS),
      largePrint: options.largePrint ?? false,
      key: options.key ?? true,
      nameLabel: shortText(options.nameLabel ?? 'Name', 'A label', LONGEST_LABEL),
      keyLabel: shortText(options.keyLabel ?? 'Answer key', 'A label', LONGEST_LABEL),
    },
    notes,
  };
}

function shortText(text: string | undefined, name: string, longest: number): string {
  if ((text ?? '').length <= longest) return (text ?? '').trim();
  throw new InputError(`${name} is too long. Shorten it to ${longest} characters.`);
}
