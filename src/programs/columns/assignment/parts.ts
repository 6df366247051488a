import type { Part } from '../../../course/assignment.ts';
import { everyRun } from '../../../course/judge/findings.ts';
import { compareDrawings } from './compare.ts';
import { TICK, contents, empty, ticks } from './scripts.ts';

/** A run is the rule that it tries, and then its script. It uses as few other rules as it can. */
function part(id: string, title: string, runs: string[][]): Part {
  return {
    id,
    title,
    check: (program, needs) => everyRun(runs, (run) => compareDrawings(program, id, run, needs)),
  };
}

const FALLER = 'F 2 X Y Z';

export const PARTS: Part[] = [
  part('field', 'Draws an empty field, and contents that drop', [
    ['A row has a bar at each end, and three characters for each cell.', ...empty(4, 3)],
    ['Jewels drop as far as they can before the first drawing.', ...contents('X../.../.Y./..Z')],
    ['Jewels keep their order as they drop.', ...contents('S.V.X/.T..Y/W..../...Z./T....')],
    ['A number of rows may have two digits.', ...empty(13, 6)],
  ]),
  part('fallers', 'A faller enters, falls, lands and freezes', [
    [
      'A faller drops a row a tick, is landed as soon as it rests, and then freezes.',
      ...empty(4, 3),
      FALLER,
      ...ticks(5),
    ],
    [
      'F is ignored while there is a faller.',
      ...empty(4, 3),
      TICK,
      FALLER,
      'F 1 S T V',
      ...ticks(3),
      'F 3 S T V',
      TICK,
    ],
    [
      'A faller lands on a jewel as it does on the floor.',
      ...empty(7, 3),
      'F 1 S T V',
      ...ticks(7),
      'F 1 W X Y',
      ...ticks(5),
    ],
    [
      'The number of a column may have two digits.',
      ...empty(5, 11),
      'F 11 T V W',
      ...ticks(5),
      'F 10 Z Y S',
      TICK,
    ],
  ]),
  part('rotation', 'R rotates the faller', [
    [
      'R moves the bottom jewel to the top, and the other two down.',
      ...empty(5, 3),
      FALLER,
      ...ticks(2),
      'R',
      'R',
      'R',
    ],
    [
      'R turns all three jewels of a faller, shown or landed, and nothing else.',
      ...empty(4, 3),
      'R',
      FALLER,
      'R',
      TICK,
      'R',
      ...ticks(2),
      'R',
      TICK,
      'R',
    ],
    [
      'R on a faller that is partly above the field leaves frozen jewels alone.',
      ...contents('.../.../.../.S./.T.'),
      FALLER,
      'R',
      TICK,
      'R',
    ],
  ]),
  part('movement', '< and > move it, unless a wall or a jewel is in the way', [
    [
      'A faller moves one column, unless a wall is in the way.',
      ...empty(4, 3),
      '<',
      FALLER,
      '<',
      '<',
      TICK,
      '>',
      '>',
      '>',
      TICK,
    ],
    [
      'A landed faller can still move, and a frozen one cannot.',
      ...empty(4, 3),
      FALLER,
      ...ticks(3),
      '<',
      '>',
      '>',
      TICK,
      '<',
    ],
    [
      'A frozen jewel beside the faller blocks a move.',
      ...contents('.../.../S.T/T.S'),
      FALLER,
      ...ticks(2),
      '<',
      '>',
      TICK,
      '<',
      '>',
    ],
    [
      'A move can make a faller land, or fall again.',
      ...contents('.../.../.../.S./.T.'),
      FALLER,
      ...ticks(2),
      '>',
      '<',
      '<',
      TICK,
      '>',
      TICK,
    ],
  ]),
  part('matches', 'Matches in rows, columns and diagonals vanish, also in chains', [
    [
      'Three in a row are marked at the start, and vanish on the next tick.',
      ...contents('.../.../S../XXX'),
      ...ticks(2),
    ],
    ['Three in a column match.', ...contents('S../X../X../XT.'), TICK],
    ['Three on a rising diagonal match.', ...contents('.../..X/.XS/XTV'), TICK],
    ['Three on a falling diagonal match.', ...contents('.../X../SX./TVX'), TICK],
    [
      'Like jewels match only side by side, and never round the edge.',
      ...contents('..../S.../XT../XXYX'),
      TICK,
    ],
    ['All of a line longer than three is marked.', ...contents('...../...../S...T/YYYYY'), TICK],
    [
      'F is ignored while any jewel is marked.',
      ...contents('..../..../Y.../XXXS'),
      'F 4 T V W',
      TICK,
    ],
    [
      'After jewels vanish the others drop, and new matches are marked.',
      ...contents('..Y/..X/..X/YYX'),
      ...ticks(2),
    ],
    [
      'A chain goes on for as long as new matches form.',
      ...contents('Z../Y../X../XZZ/XYY'),
      ...ticks(3),
    ],
    ['One jewel may be in several matches.', ...contents('X.X/TXS/XXX/SXT'), ...ticks(2)],
    [
      'Matches are marked when a faller freezes, and no sooner.',
      ...contents('.../.../.../Z.Z'),
      FALLER,
      ...ticks(6),
    ],
    [
      'A faller of three alike matches once it has frozen.',
      ...empty(4, 3),
      'F 1 S S S',
      ...ticks(5),
    ],
  ]),
  part('game-over', 'The game ends when a faller does not fit', [
    [
      'A faller that freezes above the field ends the game.',
      ...contents('.../.S./.T./.S.'),
      FALLER,
      ...ticks(2),
    ],
    [
      'One jewel frozen above the field is enough to end the game.',
      ...contents('.../.../.T./.S.'),
      FALLER,
      ...ticks(3),
    ],
    [
      'F in a full column ends the game, and leaves the field as it was.',
      ...contents('.T./.S./.T./.S.'),
      FALLER,
      TICK,
    ],
    [
      'A faller that just fits does not end the game.',
      ...contents('.../.../.../.S.'),
      FALLER,
      ...ticks(4),
    ],
    [
      'A match can make room for jewels above the field.',
      ...contents('.../.../.Z./.Z.'),
      FALLER,
      ...ticks(4),
    ],
  ]),
  { id: 'graphics', title: 'The same game can be played in a window', points: 20 },
];
