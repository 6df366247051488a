import type { JSX } from 'preact';
import { LETTERS, parseKeyword } from '../../engine/ciphers/cipher.ts';
import {
  movedCharacters,
  parseColumnOrder,
} from '../../engine/ciphers/transpositions/transposition.ts';
import {
  Canvas,
  Figure,
  MOST_COLUMNS,
  PITCH,
  ReadOff,
  Tile,
  lastPlaces,
  type DrawingProps,
} from './parts.tsx';

const SHOWN_ROWS = 6;
const CAPTION =
  'The message is written in rows under the key. The secret is read off down the columns, in the order of the key’s letters.';

export function Columns({ plain, options }: DrawingProps): JSX.Element {
  const key = options.key!;
  const order = parseColumnOrder(key);
  const width = order.length;
  if (width > MOST_COLUMNS) return <Figure caption={`${CAPTION} This key is too long to draw.`} />;

  const characters = movedCharacters(plain, Boolean(options.keepSpaces));
  const rows = lastPlaces(Math.ceil(characters.length / width), SHOWN_ROWS);
  const keyword = /[a-z]/i.test(key) ? parseKeyword(key) : [];
  const top = keyword.length > 0 ? 2 : 1;
  return (
    <Figure caption={CAPTION}>
      <Canvas width={width} height={top + rows.length}>
        {order.map((column, rank) => (
          <text key={column} class="rank" x={column * PITCH} y="5">
            {rank + 1}
          </text>
        ))}
        {keyword.map((place, column) => (
          <Tile key={column} kind="key" column={column} row={1} character={LETTERS[place]!} />
        ))}
        {rows.flatMap((row, at) =>
          characters
            .slice(row * width, (row + 1) * width)
            .map((character, column) => (
              <Tile
                key={row * width + column}
                column={column}
                row={top + at}
                character={character}
                isLatest={row * width + column === characters.length - 1}
              />
            )),
        )}
      </Canvas>
      <ReadOff
        groups={order.map((column) => characters.filter((_, at) => at % width === column))}
      />
    </Figure>
  );
}
