import type { JSX } from 'preact';
import { parseAlphabet } from '../../engine/alphabet.ts';
import { keyLetterBetween } from '../../engine/by-hand/workings.ts';
import { showSpace } from '../message.tsx';
import { Figure, lastCharacters, type DrawingProps } from './parts.tsx';

const SHOWN = 15;

const CAPTIONS: Partial<Record<string, string>> = {
  vigenere:
    'The key repeats under the message. Each of its letters is an offset, and turns the wheel to it.',
  beaufort:
    'The key repeats under the message. Each letter is taken away from the key’s, with A as 0.',
  autokey:
    'Each letter moves on by the key’s letter under it. When the key runs out, the message itself carries it on.',
};

/** The message, the key and the secret, one under another like a sum. */
export function RunningKey({ plain, secret, options }: DrawingProps): JSX.Element {
  const alphabet = parseAlphabet(options, options.alphabet);
  const secrets = lastCharacters(secret, SHOWN);
  const plains = secret ? lastCharacters(plain, SHOWN) : [];
  const shown = (character = ''): string => showSpace(character.replace(/\s/, ' ')) || ' ';
  return (
    <Figure caption={CAPTIONS[options.cipher]!}>
      <div class="piles" style={{ '--across': SHOWN }}>
        {plains.map((character, at) => (
          <div key={at} class={at === plains.length - 1 ? 'pile latest' : 'pile'}>
            <span class="tile">{shown(character)}</span>
            <span class="tile key">
              {shown(keyLetterBetween(character, secrets[at] ?? '', options.cipher, alphabet))}
            </span>
            <span class="tile secret">{shown(secrets[at])}</span>
          </div>
        ))}
      </div>
    </Figure>
  );
}
