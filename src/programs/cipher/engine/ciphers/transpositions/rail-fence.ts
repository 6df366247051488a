/** The rail fence: the message zigzags down and up some rails, and is read off rail by rail. */
import { parseCount } from '../../../../../core/parse.ts';
import { LONGEST_KEY } from '../cipher.ts';
import type { Order } from './transposition.ts';

export function railFence(key: string): Order {
  const rails = parseRails(key);
  return (length) => {
    const fence = Array.from({ length: rails }, (): number[] => []);
    for (let place = 0; place < length; place++) fence[railOf(place, rails)]!.push(place);
    return fence.flat();
  };
}

export function parseRails(key: string): number {
  return parseCount(key, 'The number of rails', { min: 2, max: LONGEST_KEY });
}

export function railOf(place: number, rails: number): number {
  const zigzag = 2 * (rails - 1);
  return Math.min(place % zigzag, zigzag - (place % zigzag));
}
