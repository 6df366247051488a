const LOOKED_AT = 2000;

/** The different characters at the start of a text, other than white space, the commonest first. */
export function marksOf(text: string): string[] {
  const counts = new Map<string, number>();
  for (const mark of text.slice(0, LOOKED_AT).replace(/\s+/g, ''))
    counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}
