import { Form } from '../../../../browser/state/form.ts';
import type { LinkSettings } from '../../../../browser/state/saved-or-linked.ts';
import type { Reading } from '../../engine/crack/crack.ts';
import { handOver } from '../hand-over.ts';
import { DEFAULT_SETTINGS, type CipherSettings } from '../key/cipher-settings.ts';
import { ON_THE_WHEEL, challengeSettings, readSecret } from '../links.ts';

/** `text` is what was typed last, in the box that `side` names. The other box follows it. */
const EXAMPLE = {
  ...DEFAULT_SETTINGS,
  side: 'plain',
  text: 'Meet me at noon',
  challenge: '',
};

export const shiftForm = new Form(
  'cipher/shift',
  () => EXAMPLE,
  ({ fromLink }) => ({
    // The address may be seen or sent on, so only Share gives the text away.
    toAddress: (values) =>
      values.challenge ? challengeSettings(values.text, ON_THE_WHEEL) : settingsInAddress(values),
    fromLink(settings, own) {
      const secret = readSecret(settings);
      if (secret !== undefined)
        return { ...EXAMPLE, offset: '0', side: 'secret', text: secret, challenge: 'yes' };
      const linked = fromLink(settings, own);
      return linked && !settings.has('text')
        ? { ...linked, side: own.side, text: own.text }
        : linked;
    },
  }),
);

function settingsInAddress(settings: CipherSettings): LinkSettings {
  const { cipher, alphabet, offset, key, advance, keepSpaces } = settings;
  return {
    ...(cipher !== DEFAULT_SETTINGS.cipher && { cipher }),
    alphabet,
    offset,
    ...(key && { key }),
    ...(advance && { advance }),
    ...(keepSpaces && { keepSpaces }),
  };
}

/** The reading becomes the message, under the cipher and the key that were found. */
export function openInShift(reading: Reading): void {
  const { cipher, alphabet, offset, key = '', advance = '', keepSpaces, text } = reading;
  const values = {
    ...EXAMPLE,
    ...(cipher === 'caesar' ? { offset: String(offset) } : { key }),
    cipher,
    alphabet,
    advance,
    keepSpaces: keepSpaces ? 'yes' : '',
    text,
  };
  handOver('shift', shiftForm, values, 'Your message was replaced.');
}
