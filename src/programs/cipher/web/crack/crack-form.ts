import { Form } from '../../../../browser/state/form.ts';
import { pack } from '../../../../core/packing.ts';
import { handOver } from '../hand-over.ts';
import { readSecret } from '../links.ts';

const EXAMPLE = 'Aol ayhpu slhclz ha zlclu, zv tlla tl uvyao vm aol zahapvu.';

/** Older links and saves have `vigenere` in place of a `cipher`. */
export const crackForm = new Form(
  'cipher/crack',
  () => ({ cipher: '', language: '', crib: '', vigenere: '', secret: EXAMPLE }),
  ({ toLink, fromLink }) => ({
    toLink: (values) => ({ ...toLink(values), secret: pack(values.secret) }),
    fromLink(settings, own) {
      const linked = fromLink(settings, own);
      return linked && { ...linked, secret: readSecret(settings) ?? own.secret };
    },
  }),
);

/** What was known of the last text need not hold for this one. */
export function openInCrack(secret: string): void {
  const values = { secret, cipher: '', vigenere: '', crib: '' };
  handOver('crack', crackForm, values, 'The text to crack was replaced.');
}
