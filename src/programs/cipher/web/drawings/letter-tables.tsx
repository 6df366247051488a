import type { JSX } from 'preact';
import { affineSum } from '../../engine/by-hand/workings.ts';
import { LETTERS } from '../../engine/ciphers/cipher.ts';
import { cipherFor } from '../../engine/encrypt.ts';
import { Figure, type DrawingProps } from './parts.tsx';

export function TwoAlphabets(props: DrawingProps): JSX.Element {
  const { cipher, key = '' } = props.options;
  const caption =
    cipher === 'atbash'
      ? 'The lower alphabet runs backwards, so A and Z change places.'
      : cipher === 'affine'
        ? describeAffineSum(lastLetter(props.plain) ?? 'a', key)
        : 'The lower alphabet starts with the key, and the unused letters follow.';
  return (
    <Figure caption={`Each letter becomes the one below it. ${caption}`}>
      <LetterTable {...props} across={13} />
    </Figure>
  );
}

export function CodeTable(props: DrawingProps): JSX.Element {
  const isMorse = props.options.cipher === 'morse';
  const caption = isMorse
    ? 'Each letter has its dots and dashes. A space parts the letters, and a slash the words.'
    : 'Each letter becomes its number in the alphabet. Hyphens join the numbers of a word.';
  return (
    <Figure caption={caption}>
      <LetterTable {...props} across={isMorse ? 7 : 9} isCode />
    </Figure>
  );
}

/** The letters that the message uses are lit, and its last is ringed. */
function LetterTable(props: DrawingProps & { across: number; isCode?: boolean }): JSX.Element {
  const { plain, options, across, isCode } = props;
  const { encrypt } = cipherFor(options);
  const [small, latest] = [plain.toLowerCase(), lastLetter(plain)];
  return (
    <div class={isCode ? 'piles codes' : 'piles'} style={{ '--across': across }}>
      {Array.from(LETTERS, (letter) => {
        const isUsed = small.includes(letter);
        const code = encrypt(letter.toUpperCase()).replaceAll('.', '•').replaceAll('-', '–');
        return (
          <div key={letter} class={letter === latest ? 'pile latest' : 'pile'}>
            <span class={isUsed ? 'tile' : 'tile unused'}>{letter}</span>
            <span class={isUsed ? 'tile secret' : 'tile key'}>{code}</span>
          </div>
        );
      })}
    </div>
  );
}

function lastLetter(text: string): string | undefined {
  return /([a-z])[^a-z]*$/i.exec(text)?.[1]?.toLowerCase();
}

function describeAffineSum(letter: string, key: string): string {
  const { place, multiplier, addend, total, remainder } = affineSum(letter, key);
  return (
    `Counting from 0, “${letter}” is ${place}, and ${multiplier} × ${place} + ${addend} = ${total}. ` +
    `Dividing by 26 leaves ${remainder}, which is ${LETTERS[remainder]!.toUpperCase()}.`
  );
}
