/** Two discs to cut out and pin together. */
import { GREY, INK, type Mark } from '../../../print/drawing.ts';
import { centred, stacked, type Block } from '../../../print/pages.ts';
import { circle, line } from '../../../print/paths.ts';
import { Paragraph, label, type Measure } from '../../../print/text.ts';
import { LETTERS } from '../engine/ciphers/cipher.ts';

const HOW =
  'Cut out both discs, and pin the small one on the large one through their centres. ' +
  'Turn it until A is at your offset. Each plain letter, inside, is now next to its secret letter.';
const GAP = 12;
/** The small disc's radius, as a share of the large one's. */
const SMALL = 0.78;

export function drawWheel(width: number, height: number, measure: Measure): Mark[] {
  const how = centred(new Paragraph(HOW, width, { size: 11 }, measure), width);
  const radius = Math.min(width, (height - how.height - 2 * GAP) / (1 + SMALL)) / 2;
  const band = radius * (1 - SMALL);
  const disc = (outer: number, isLarge: boolean): Block => {
    const sectors = Array.from(LETTERS.toUpperCase()).flatMap((letter, place): Mark[] => {
      const name = label(letter, 0, -outer + band * (isLarge ? 0.52 : 0.66), 'center', {
        size: band * 0.45,
      });
      const offset = label(String(place), 0, -outer + band * 0.86, 'center', {
        size: band * 0.22,
        colour: GREY,
      });
      const rule = { path: line(0, -outer, 0, band - outer), stroke: GREY, lineWidth: 0.5 };
      return [
        { degrees: (place * 360) / 26, marks: isLarge ? [name, offset] : [name] },
        { degrees: ((place + 0.5) * 360) / 26, marks: [rule] },
      ];
    });
    const marks = [
      { path: circle(0, 0, outer), stroke: INK, lineWidth: 1.2 },
      { path: circle(0, 0, outer - band), stroke: GREY, lineWidth: 0.5 },
      { path: circle(0, 0, 2), fill: INK },
      ...sectors,
    ];
    return { height: 2 * outer, marks: [{ x: width / 2, y: outer, marks }] };
  };
  return stacked([how, disc(radius, true), disc(radius * SMALL, false)], GAP).marks;
}
