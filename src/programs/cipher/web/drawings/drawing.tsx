import './drawings.css';
import type { FunctionComponent, JSX } from 'preact';
import { attempt } from '../../../../browser/attempt.ts';
import { parseAlphabet } from '../../engine/alphabet.ts';
import type { CipherName } from '../../engine/ciphers/catalogue.ts';
import { keyLetterBetween } from '../../engine/by-hand/workings.ts';
import { cipherFor, parseShift } from '../../engine/encrypt.ts';
import { wrap } from '../../engine/shift.ts';
import { Base64Bits } from './base64-bits.tsx';
import { Blocks } from './blocks.tsx';
import { Columns } from './columns.tsx';
import { CodeTable, TwoAlphabets } from './letter-tables.tsx';
import { lastCharacters, type DrawingProps } from './parts.tsx';
import { RunningKey } from './running-key.tsx';
import { Wheel } from './wheel.tsx';
import { Zigzag } from './zigzag.tsx';

const DRAWINGS: Record<Exclude<CipherName, 'caesar'>, FunctionComponent<DrawingProps>> = {
  vigenere: RunningKey,
  atbash: TwoAlphabets,
  affine: TwoAlphabets,
  substitution: TwoAlphabets,
  beaufort: RunningKey,
  autokey: RunningKey,
  'rail-fence': Zigzag,
  columnar: Columns,
  permutation: Blocks,
  morse: CodeTable,
  a1z26: CodeTable,
  base64: Base64Bits,
};

type Props = DrawingProps & { onTurn: (offset: string) => void };

/** Shows how the chosen cipher turns this message into this secret. */
export function Drawing(props: Props): JSX.Element {
  const { cipher } = props.options;
  const hasKey = !attempt(() => cipherFor(props.options)).problem;
  const Picture = cipher !== 'caesar' && hasKey ? DRAWINGS[cipher] : undefined;
  return (
    <>
      {Picture && <Picture {...props} />}
      {(cipher === 'caesar' || cipher === 'vigenere') && <ShiftWheel {...props} />}
    </>
  );
}

/** Under a key it cannot be turned, but turns by itself for each character that is typed. */
function ShiftWheel({ plain, secret, options, onTurn }: Props): JSX.Element {
  const { cipher } = options;
  const alphabet = parseAlphabet(options, options.alphabet);
  const ring = alphabet.rings[0]!;
  const [from = '', to = ''] = [plain, secret].map((text) => lastCharacters(text, 1)[0]);
  const keyLetter = keyLetterBetween(from, to, cipher, alphabet);
  const firstOffset = attempt(() => parseShift(options)).value?.offsets[0] ?? 0n;
  return (
    <Wheel
      ring={ring}
      offset={keyLetter ? ring.indexOf(keyLetter) : wrap(firstOffset, ring.length)}
      latest={alphabet.positions.get(from)?.place}
      disabled={cipher === 'vigenere'}
      onChange={(offset) => onTurn(String(offset))}
    />
  );
}
