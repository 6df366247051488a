import type { JSX } from 'preact';
import { permutation } from '../../engine/ciphers/transpositions/permutation.ts';
import {
  movedCharacters,
  parseColumnOrder,
} from '../../engine/ciphers/transpositions/transposition.ts';
import {
  Canvas,
  Figure,
  MOST_COLUMNS,
  PITCH,
  Tile,
  lastPlaces,
  type DrawingProps,
} from './parts.tsx';

const SHOWN_CHARACTERS = 24;
const SECRET_ROW = 2.5;
const CAPTION =
  'The message is cut into blocks as long as the key. Each is shuffled the same way, into the order of the key’s letters.';

export function Blocks({ plain, options }: DrawingProps): JSX.Element {
  const width = parseColumnOrder(options.key!).length;
  if (width > MOST_COLUMNS) return <Figure caption={`${CAPTION} This key is too long to draw.`} />;

  const characters = movedCharacters(plain, Boolean(options.keepSpaces));
  const count = Math.ceil(characters.length / width);
  return (
    <Figure caption={CAPTION}>
      <div class="row blocks">
        {lastPlaces(count, Math.ceil(SHOWN_CHARACTERS / width)).map((index) => {
          const block = characters.slice(index * width, (index + 1) * width);
          const order = permutation(options.key!)(block.length);
          return <Block key={index} block={block} order={order} isLast={index === count - 1} />;
        })}
      </div>
    </Figure>
  );
}

function Block(props: { block: string[]; order: number[]; isLast: boolean }): JSX.Element {
  const { block, order, isLast } = props;
  return (
    <Canvas width={block.length} height={SECRET_ROW + 1}>
      {order.map((from, to) => {
        const character = block[from]!;
        const isLatest = isLast && from === block.length - 1;
        return (
          <g key={from}>
            <path
              class="thread"
              d={`M${from * PITCH} 12L${to * PITCH} ${SECRET_ROW * PITCH - 12}`}
            />
            <Tile column={from} row={0} character={character} isLatest={isLatest} />
            <Tile column={to} row={SECRET_ROW} character={character} kind="secret" />
          </g>
        );
      })}
    </Canvas>
  );
}
