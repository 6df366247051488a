import * as v from 'valibot';
import type { LinkSettings } from '../../../browser/state/saved-or-linked.ts';
import { LINK_VERSION, pack, unpackIfGiven } from '../../../core/packing.ts';

/** Only the ciphertext travels: not the message, the offset, the key or even the alphabet. */
export function challengeSettings(secret: string): LinkSettings {
  return { tab: 'challenge', v: LINK_VERSION, secret: pack(secret) };
}

export function readSecret(settings: URLSearchParams): string | undefined {
  return unpackIfGiven(settings.get('secret'), v.string());
}
