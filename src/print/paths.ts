/** Shapes in SVG's path notation. Several may be joined into one path. */
import { rounded } from './drawing.ts';

function path(commands: TemplateStringsArray, ...lengths: number[]): string {
  return String.raw(commands, ...lengths.map(rounded));
}

export function line(x1: number, y1: number, x2: number, y2: number): string {
  return path`M${x1} ${y1}L${x2} ${y2}`;
}

export function rectangle(x: number, y: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return path`M${x} ${y}h${width}v${height}h${-width}z`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    path`a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return (
    path`M${x + radius} ${y}h${across}` +
    corner(1, 1) +
    path`v${down}` +
    corner(-1, 1) +
    path`h${-across}` +
    corner(-1, -1) +
    path`v${-down}` +
    `${corner(1, -1)}z`
  );
}

export function circle(x: number, y: number, radius: number): string {
  return rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

/** It points to the right, with its middle at the origin. */
export function arrow(length: number): string {
  const [tip, head] = [length / 2, length * 0.36];
  return line(-tip, 0, tip, 0) + path`M${tip - head} ${-head}L${tip} 0L${tip - head} ${head}`;
}
