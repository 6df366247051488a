import { Form } from '../../../browser/state/form.ts';
import { challengeSettings, readSecret } from './links.ts';

/** `text` is what was typed last, in the box that `side` names. The other box follows it. */
const EXAMPLE = {
  alphabet: 'ascii',
  offset: '3',
  key: '',
  side: 'plain',
  text: 'Meet me at noon',
  challenge: '',
};

export const shiftForm = new Form(
  'cipher/shift',
  () => EXAMPLE,
  ({ fromLink }) => ({
    // The address may be seen or sent on, so only Share gives the text away.
    toAddress: ({ alphabet, offset, key, text, challenge }) =>
      challenge ? challengeSettings(text) : { alphabet, offset, ...(key && { key }) },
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
