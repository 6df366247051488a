import type { JSX } from 'preact';
import { lastBase64Groups } from '../../engine/by-hand/workings.ts';
import { cipherFor } from '../../engine/encrypt.ts';
import { showSpace } from '../message.tsx';
import { Figure, type DrawingProps } from './parts.tsx';

const SHOWN_GROUPS = 2;
const CAPTION =
  'Three bytes are 24 bits. Cut into sixes, they are four numbers below 64, written as A to Z, a to z, 0 to 9, + and /. An = fills a gap.';

export function Base64Bits({ plain, options }: DrawingProps): JSX.Element {
  const groups = lastBase64Groups(plain, SHOWN_GROUPS);
  // A secret that was typed in may have line breaks, or lack its padding.
  const written = cipherFor(options)
    .encrypt(plain)
    .slice(-4 * groups.length);
  return (
    <Figure caption={CAPTION}>
      {groups.map(({ bytes, sixes }, group) => (
        <div key={group} class="bits">
          {bytes.map((bits, at) => (
            <div key={at} class="pile byte">
              <span class="tile">{nameOfByte(parseInt(bits, 2))}</span>
              <Bits bits={bits} />
            </div>
          ))}
          {Array.from(written.slice(4 * group, 4 * group + 4), (character, at) => (
            <div key={`six ${at}`} class="pile six">
              <Bits bits={sixes[at] ?? ''} />
              <span class="tile secret">{character}</span>
            </div>
          ))}
        </div>
      ))}
    </Figure>
  );
}

function Bits({ bits }: { bits: string }): JSX.Element {
  return (
    <span class="tile key">
      {Array.from(bits, (bit, at) => (
        <span key={at}>{bit}</span>
      ))}
    </span>
  );
}

/** A byte that is no printable character by itself goes by its number. */
function nameOfByte(byte: number): string {
  const character = String.fromCharCode(byte);
  return /[ -~]/.test(character) ? showSpace(character) : `(${byte})`;
}
