import * as v from 'valibot';
import { linkTo } from '../../../browser/state/route.ts';
import { LINK_VERSION, pack, refuseOtherVersion, unpack } from '../../../core/packing.ts';
import { about } from '../about.ts';

/** Only the ciphertext travels: not the message, the offset, the key or even the alphabet. */
export function linkToSecret(tab: 'challenge' | 'crack', secret: string): string {
  return linkTo(about.name, { tab, v: LINK_VERSION, ...packSecret(secret) });
}

export function packSecret(secret: string): { secret: string } {
  return { secret: pack(secret) };
}

export function readSecret(settings: URLSearchParams): string | undefined {
  refuseOtherVersion(settings);
  const packed = settings.get('secret');
  return packed === null ? undefined : unpack(packed, v.string());
}
