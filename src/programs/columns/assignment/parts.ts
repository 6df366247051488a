import type { Part } from '../../../course/assignment.ts';
import { everyRun } from '../../../course/judge/findings.ts';
import { compareDrawings } from './compare.ts';

/** Under each rule is a script that tries it, and uses as few other rules as it can. */
function part(id: string, title: string, runs: Record<string, string>): ScriptedPart {
  const check: Part['check'] = (program, needs) =>
    everyRun(Object.entries(runs), (run) => compareDrawings(program, id, run, needs));
  return { id, title, check, scripts: Object.values(runs) };
}

type ScriptedPart = Part & { scripts?: string[] };

export const PARTS: ScriptedPart[] = [
  part('field', 'Draws an empty field, and contents that drop', {
    'A row has a bar at each end, and three characters for each cell.': '4x3',
    'Jewels drop as far as they can before the first drawing.': 'X../.../.Y./..Z',
    'Jewels keep their order as they drop.': 'S.V.X/.T..Y/W..../...Z./T....',
    'A number of rows may have two digits.': '13x6',
  }),
  part('fallers', 'A faller enters, falls, lands and freezes', {
    'A faller drops a row a tick, is landed as soon as it rests, and then freezes.':
      '4x3 F2XYZ ⏎ ⏎ ⏎ ⏎ ⏎',
    'F is ignored while there is a faller.': '4x3 ⏎ F2XYZ F1STV ⏎ ⏎ ⏎ F3STV ⏎',
    'A faller lands on a jewel as it does on the floor.': '7x3 F1STV ⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎ F1WXY ⏎ ⏎ ⏎ ⏎ ⏎',
    'The number of a column may have two digits.': '5x11 F11TVW ⏎ ⏎ ⏎ ⏎ ⏎ F10ZYS ⏎',
  }),
  part('rotation', 'R rotates the faller', {
    'R moves the bottom jewel to the top, and the other two down.': '5x3 F2XYZ ⏎ ⏎ R R R',
    'R turns all three jewels of a faller, shown or landed, and nothing else.':
      '4x3 R F2XYZ R ⏎ R ⏎ ⏎ R ⏎ R',
    'R on a faller that is partly above the field leaves frozen jewels alone.':
      '.../.../.../.S./.T. F2XYZ R ⏎ R',
  }),
  part('movement', '< and > move it, unless a wall or a jewel is in the way', {
    'A faller moves one column, unless a wall is in the way.': '4x3 < F2XYZ < < ⏎ > > > ⏎',
    'A landed faller can still move, and a frozen one cannot.': '4x3 F2XYZ ⏎ ⏎ ⏎ < > > ⏎ <',
    'A frozen jewel beside the faller blocks a move.': '.../.../S.T/T.S F2XYZ ⏎ ⏎ < > ⏎ < >',
    'A move can make a faller land, or fall again.': '.../.../.../.S./.T. F2XYZ ⏎ ⏎ > < < ⏎ > ⏎',
  }),
  part('matches', 'Matches in rows, columns and diagonals vanish, also in chains', {
    'Three in a row are marked at the start, and vanish on the next tick.': '.../.../S../XXX ⏎ ⏎',
    'Three in a column match.': 'S../X../X../XT. ⏎',
    'Three on a rising diagonal match.': '.../..X/.XS/XTV ⏎',
    'Three on a falling diagonal match.': '.../X../SX./TVX ⏎',
    'Like jewels match only side by side, and never round the edge.': '..../S.../XT../XXYX ⏎',
    'All of a line longer than three is marked.': '...../...../S...T/YYYYY ⏎',
    'F is ignored while any jewel is marked.': '..../..../Y.../XXXS F4TVW ⏎',
    'After jewels vanish the others drop, and new matches are marked.': '..Y/..X/..X/YYX ⏎ ⏎',
    'A chain goes on for as long as new matches form.': 'Z../Y../X../XZZ/XYY ⏎ ⏎ ⏎',
    'One jewel may be in several matches.': 'X.X/TXS/XXX/SXT ⏎ ⏎',
    'Matches are marked when a faller freezes, and no sooner.': '.../.../.../Z.Z F2XYZ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎',
    'A faller of three alike matches once it has frozen.': '4x3 F1SSS ⏎ ⏎ ⏎ ⏎ ⏎',
  }),
  part('game-over', 'The game ends when a faller does not fit', {
    'A faller that freezes above the field ends the game.': '.../.S./.T./.S. F2XYZ ⏎ ⏎',
    'One jewel frozen above the field is enough to end the game.': '.../.../.T./.S. F2XYZ ⏎ ⏎ ⏎',
    'F in a full column ends the game, and leaves the field as it was.': '.T./.S./.T./.S. F2XYZ ⏎',
    'A faller that just fits does not end the game.': '.../.../.../.S. F2XYZ ⏎ ⏎ ⏎ ⏎',
    'A match can make room for jewels above the field.': '.../.../.Z./.Z. F2XYZ ⏎ ⏎ ⏎ ⏎',
  }),
  { id: 'graphics', title: 'The same game can be played in a window', points: 20 },
];
