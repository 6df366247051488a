/**
 * Finds a value by evidence instead of by its label: in outputs that are alike, such as those of
 * many games, it is at the place that agrees with what it should be each time.
 */

/** Something that a program printed, such as a number. */
export interface Item<Shown> {
  shown: Shown;
  line: string;
  /** Which item of the output it is. */
  order: number;
  /** The shape of its line. */
  shape: string;
}

/** Each item is at two places: by the shape of its line, and by its order. */
export type Places<Shown> = Map<string, Item<Shown>>;

export function placesIn<Shown>(
  lines: string[],
  itemsIn: (line: string) => Shown[],
  shapeOf: (line: string) => string,
): Places<Shown> {
  const items = lines.flatMap((line) => {
    const shape = shapeOf(line);
    return itemsIn(line).map((shown) => ({ shown, line, shape }));
  });
  const seen = new Map<string, number>();
  const byShape = items.map((item, order): [string, Item<Shown>] => {
    seen.set(item.shape, (seen.get(item.shape) ?? 0) + 1);
    return [`${item.shape} ${seen.get(item.shape)!}`, { ...item, order }];
  });
  return new Map([...byShape, ...byShape.map(([, item]) => [String(item.order), item] as const)]);
}

/** Of places that agree equally often, the earliest is taken. `share` is how often that is. */
export function bestPlace<Shown>(
  outputs: Places<Shown>[],
  agrees: (item: Item<Shown>, output: number) => boolean,
): { place: string; share: number } {
  const counts = new Map<string, number>();
  for (const [output, places] of outputs.entries()) {
    for (const [place, item] of places)
      counts.set(place, (counts.get(place) ?? 0) + Number(agrees(item, output)));
  }
  const [place = '', count = 0] =
    [...counts].sort(([, one], [, another]) => another - one)[0] ?? [];
  return { place, share: count / Math.max(1, outputs.length) };
}
