import type { Jewel } from '../../engine/jewels.ts';
import { FACET, JEWEL_STYLES } from './jewel-styles.ts';

/** Jewels painted once at the size of a cell, because copying is far quicker than painting. */
export class Sprites {
  readonly size: number;
  readonly #painted = new Map<Jewel, HTMLCanvasElement>();

  constructor(size: number) {
    this.size = size;
  }

  get(jewel: Jewel): HTMLCanvasElement {
    const sprite = this.#painted.get(jewel) ?? paintJewel(jewel, this.size);
    this.#painted.set(jewel, sprite);
    return sprite;
  }
}

function paintJewel(jewel: Jewel, size: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = sprite.getContext('2d')!;
  const outline = new Path2D(JEWEL_STYLES[jewel].outline);
  pen.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);

  pen.fillStyle = JEWEL_STYLES[jewel].colour;
  pen.fill(outline);

  const light = pen.createLinearGradient(-30, -40, 30, 40);
  light.addColorStop(0, 'rgb(255 255 255 / 30%)');
  light.addColorStop(0.45, 'transparent');
  light.addColorStop(1, 'rgb(0 0 0 / 35%)');
  pen.fillStyle = light;
  pen.fill(outline);

  pen.scale(FACET.scale, FACET.scale);
  pen.fillStyle = JEWEL_STYLES[jewel].colour;
  pen.fill(outline);
  pen.fillStyle = FACET.colour;
  pen.fill(outline);
  return sprite;
}
