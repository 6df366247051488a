import type { JSX } from 'preact';
import { Notice } from '../../../../browser/controls/notice.tsx';
import { Drawing } from '../drawings/drawing.tsx';
import { applyCipher } from '../key/apply-cipher.ts';
import { CipherFields } from '../key/cipher-fields.tsx';
import { optionsOf } from '../key/cipher-settings.ts';
import { byHandForm, changeSecret } from './by-hand-form.ts';
import { HintButton, Hints } from './hint-button.tsx';

/** The way to read any cipher: name it and a key, and see what comes out. */
export function TryKey(): JSX.Element {
  const { secret } = byHandForm.value;
  const options = optionsOf(byHandForm.value);
  const { value: plain = '', problem } = applyCipher(secret, 'decrypt', options);
  // One cipher may lie under another.
  const goOn = (): void =>
    byHandForm.undoable('The secret was replaced.', () => changeSecret(plain));
  return (
    <>
      <CipherFields form={byHandForm} />
      {problem ? (
        <Notice>{problem}</Notice>
      ) : (
        <p class="trial mono" role="group" aria-label="Your reading" tabIndex={0}>
          {plain}
        </p>
      )}
      <div class="row actions">
        <HintButton secret={secret} isGuessing={false} />
        <button disabled={!plain || plain === secret} onClick={goOn}>
          Make this the secret
        </button>
      </div>
      <Hints />
      <Drawing
        plain={plain}
        secret={problem ? '' : secret}
        options={options}
        onTurn={(offset) => byHandForm.set({ offset })}
      />
    </>
  );
}
