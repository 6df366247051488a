import * as v from 'valibot';
import type { LinkSettings } from '../../../browser/state/route.ts';
import { LINK_VERSION, pack, unpackIfGiven } from '../../../core/packing.ts';

/** No tab has this name, so it opens the first, which has the wheel. */
export const ON_THE_WHEEL = 'challenge';
export const BY_HAND = 'by hand';

/** Only the ciphertext travels: not the message, the offset, the key or even the alphabet. */
export function challengeSettings(secret: string, tab: string): LinkSettings {
  return { tab, v: LINK_VERSION, secret: pack(secret) };
}

export function readSecret(settings: URLSearchParams): string | undefined {
  return unpackIfGiven(settings.get('secret'), v.string());
}
