import * as v from 'valibot';
import { linkTo } from '../../../browser/route.ts';
import { pack, refuseOtherVersion, unpack } from '../../../core/packing.ts';
import { about } from '../about.ts';

const LINK_VERSION = 1;

/** Only the ciphertext travels: not the message, the offset, the key or even the alphabet. */
export function linkToSecret(tab: 'challenge' | 'crack', secret: string): string {
  return linkTo(about.name, { tab, v: String(LINK_VERSION), ...packSecret(secret) });
}

export function packSecret(secret: string): { secret: string } {
  return { secret: pack(secret) };
}

export function readSecret(settings: URLSearchParams): string | undefined {
  const packed = settings.get('secret');
  if (packed === null) return undefined;
  refuseOtherVersion(settings.get('v'), LINK_VERSION);
  return unpack(packed, v.string());
}
