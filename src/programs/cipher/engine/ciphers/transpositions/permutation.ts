/** The permutation cipher: each block as long as the keyword is shuffled in the keyword's order. */
import { parseColumnOrder, type Order } from './transposition.ts';

export function permutation(key: string): Order {
  const columns = parseColumnOrder(key);
  return (length) => {
    const places: number[] = [];
    for (let block = 0; block < length; block += columns.length) {
      for (const column of columns) if (block + column < length) places.push(block + column);
    }
    return places;
  };
}
