import { InputError } from '../../../../core/errors.ts';
import { parseChoice, parseCount } from '../../../../core/parse.ts';
import { parseSeed } from '../../../../core/seed.ts';
import { parseDirections, type Direction } from '../directions.ts';
import { toEntry, type Entry } from '../match.ts';
import { parseShape, parseSize, type Shape, type Size } from './shapes.ts';
import { parseLanguage, type Spelling } from './spelling.ts';
import { encodeWords, type EncodedWords } from './placing/encoded-words.ts';
import { gridLetters, parseWordsToHide, type WordToHide } from './words-to-hide.ts';

const DEFAULT_TITLE = 'Word search';
const MAX_COPIES = 500;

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

/** What the user asked for, checked and with every default filled in. */
export interface MakeSettings {
  seed: number;
  title: string;
  message: string | null;
  copies: number;
  shape: Shape;
  size?: Size;
  directions: Direction[];
  words: WordToHide[];
  stock: EncodedWords;
  /** What the user should know about how the words were read. */
  notes: string[];
}

export function parseMakeOptions(options: MakeOptions): MakeSettings {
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
    message,
    copies: parseCount(options.copies ?? 1, 'The number of copies', { min: 1, max: MAX_COPIES }),
    shape,
    size: options.size === undefined ? shape.size : parseSize(options.size),
    directions: parseDirections(options.directions),
    words,
    stock: encodeWords(words, message ? gridLetters(message, spelling) : [], spelling),
    notes,
  };
}

function shortText(text: string | undefined, name: string, longest: number): string {
  if ((text ?? '').length <= longest) return (text ?? '').trim();
  throw new InputError(`${name} is too long. Shorten it to ${longest} characters.`);
}
