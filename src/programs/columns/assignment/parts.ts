import type { Part } from '../../../course/assignment.ts';
import { compareDrawings, type Extras } from './compare.ts';
import { TICK, contents, empty, ticks } from './scripts.ts';

/** Each part's scripts use as few of the other parts' rules as they can. The shortest come first. */
function part(id: string, title: string, scripts: string[][], extras: Extras): Part {
  return {
    id,
    title,
    async check(program) {
      for (const script of scripts) await compareDrawings(program, script, extras);
    },
  };
}

const FALLER = 'F 2 X Y Z';

export const PARTS: Part[] = [
  part(
    'field',
    'Draws an empty field, and contents that drop',
    [
      empty(4, 3),
      contents('X../.../.Y./..Z'),
      contents('S.V.X/.T..Y/W..../...Z./T....'),
      empty(13, 6),
    ],
    {
      rule: 'A cell is three characters wide, and jewels drop as far as they can.',
      floor: true,
      ending: true,
    },
  ),
  part(
    'fallers',
    'A faller enters, falls, lands and freezes',
    [
      [...empty(4, 3), FALLER, ...ticks(5)],
      [...empty(4, 3), TICK, FALLER, 'F 1 S T V', ...ticks(3), 'F 3 S T V', TICK],
      [...empty(7, 3), 'F 1 S T V', ...ticks(7), 'F 1 W X Y', ...ticks(5)],
      [...empty(5, 11), 'F 11 T V W', ...ticks(5), 'F 10 Z Y S', TICK],
    ],
    {
      rule: 'A faller drops one row a tick, is landed as soon as it rests, and freezes on the next tick.',
    },
  ),
  part(
    'rotation',
    'R rotates the faller',
    [
      [...empty(5, 3), FALLER, ...ticks(2), 'R', 'R', 'R'],
      [...empty(4, 3), 'R', FALLER, 'R', TICK, 'R', ...ticks(2), 'R', TICK, 'R'],
    ],
    { rule: 'R moves the bottom jewel to the top, and the other two down.' },
  ),
  part(
    'movement',
    '< and > move it, unless a wall or a jewel is in the way',
    [
      [...empty(4, 3), '<', FALLER, '<', '<', TICK, '>', '>', '>', TICK],
      [...empty(4, 3), FALLER, ...ticks(3), '<', '>', '>', TICK, '<'],
      [...contents('.../.../S.T/T.S'), FALLER, ...ticks(2), '<', '>', TICK, '<', '>'],
      [...contents('.../.../.../.S./.T.'), FALLER, ...ticks(2), '>', '<', '<', TICK, '>', TICK],
    ],
    {
      rule: 'A wall or a frozen jewel blocks a move, and a move can make a faller land or fall again.',
    },
  ),
  part(
    'matches',
    'Matches in rows, columns and diagonals vanish, also in chains',
    [
      [...contents('.../.../S../XXX'), ...ticks(2)],
      [...contents('S../X../X../XT.'), TICK],
      [...contents('.../..X/.XS/XTV'), TICK],
      [...contents('.../X../SX./TVX'), TICK],
      [...contents('..../S.../XT../XXYX'), TICK],
      [...contents('...../...../S...T/YYYYY'), TICK],
      [...contents('..../..../Y.../XXXS'), 'F 4 T V W', TICK],
      [...contents('..Y/..X/..X/YYX'), ...ticks(2)],
      [...contents('Z../Y../X../XZZ/XYY'), ...ticks(3)],
      [...contents('X.X/TXS/XXX/SXT'), ...ticks(2)],
      [...contents('.../.../.../Z.Z'), FALLER, ...ticks(6)],
      [...empty(4, 3), 'F 1 S S S', ...ticks(5)],
    ],
    {
      rule: 'Three in a row, a column or either diagonal are marked, and vanish on the next tick.',
    },
  ),
  part(
    'game-over',
    'The game ends when a faller does not fit',
    [
      [...contents('.../.S./.T./.S.'), FALLER, ...ticks(2)],
      [...contents('.../.../.T./.S.'), FALLER, ...ticks(3)],
      [...contents('.T./.S./.T./.S.'), FALLER, TICK],
      [...contents('.../.../.../.S.'), FALLER, ...ticks(4)],
      [...contents('.../.../.Z./.Z.'), FALLER, ...ticks(4)],
    ],
    {
      rule: 'A faller that freezes above the field ends the game, unless a match makes room.',
      ending: true,
    },
  ),
  { id: 'graphics', title: 'The same game can be played in a window', points: 20 },
];
