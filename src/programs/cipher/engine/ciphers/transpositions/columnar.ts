/** Columnar transposition: the message is written in rows under a keyword, and read off in columns. */
import { parseColumnOrder, type Order } from './transposition.ts';

export function columnar(key: string): Order {
  const columns = parseColumnOrder(key);
  return (length) => {
    const places: number[] = [];
    for (const column of columns) {
      for (let place = column; place < length; place += columns.length) places.push(place);
    }
    return places;
  };
}
