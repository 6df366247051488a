/** A drawing as a picture file. */
import { INK, textsIn, type Drawing, type Mark } from '../../print/drawing.ts';
import { FONT_FAMILY, withoutLatin } from '../../print/fonts.ts';
import { rectangle } from '../../print/paths.ts';
import { formatSvg } from '../../print/svg.ts';
import { loadFonts } from './fonts.ts';

/** Three pixels to a point are sharp in print, and phones refuse a canvas much larger than this. */
const PIXELS = { forAPoint: 3, longestSide: 4000 };

export async function svgOf(drawing: Drawing): Promise<string> {
  return formatSvg(drawing, withoutLatin(await loadFonts(textsIn(drawing.marks).join(''))));
}

/** It is painted mark by mark, since an SVG on a canvas is drawn before its fonts have loaded. */
export async function pngOf({ width, height, marks }: Drawing): Promise<Blob> {
  await loadFonts(textsIn(marks).join(''));
  const scale = Math.min(PIXELS.forAPoint, PIXELS.longestSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d')!;
  context.scale(scale, scale);
  paint(context, { marks: [{ path: rectangle(0, 0, width, height), fill: 'white' }, ...marks] });
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png!)));
}

function paint(context: CanvasRenderingContext2D, mark: Mark): void {
  context.save();
  if ('marks' in mark) {
    context.translate(mark.x ?? 0, mark.y ?? 0);
    context.rotate(((mark.degrees ?? 0) * Math.PI) / 180);
    for (const inner of mark.marks) paint(context, inner);
  } else if ('text' in mark) {
    context.font = `${mark.size}px ${FONT_FAMILY}`;
    context.textAlign = mark.align;
    context.direction = mark.rightToLeft ? 'rtl' : 'ltr';
    context.fillStyle = mark.colour ?? INK;
    context.fillText(mark.text, mark.x, mark.y);
  } else {
    const { fill, fillOpacity = 1, stroke, lineWidth = 1 } = mark;
    const path = new Path2D(mark.path);
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    context.globalAlpha = fillOpacity;
    if (fill) context.fill(path);
    context.globalAlpha = 1;
    if (stroke) context.stroke(path);
  }
  context.restore();
}
