/** The numbers and bullets that people put before the entries of a list. */

const BULLET = '[•‣◦▪▫■□●○◆►➢✓✔☐·\uf0a7\uf0b7]';
const NUMBER = String.raw`[(#]?\d{1,4}(?:[.):]+(?!\d)|\s+[-–—](?=\s))`;

const CERTAIN_MARKER = new RegExp(
  String.raw`^(?:${BULLET}|${NUMBER}|[-–—*+](?=\s|$))\s*(?:\[[ x]\]\s*)?`,
);
/** These may be part of an entry, as in "3 little pigs" or "E. coli", unless the others have them. */
const POSSIBLE_MARKERS = [/^#?\d+\s+/, /^\(?(?:[a-z]|[ivx]+)[.)]\s+/i, /^[-–—*+]/, /^o\s+/];
const WITHIN_A_LINE = new RegExp(String.raw`(?<=[^\s,;]) +(?=${BULLET}|${NUMBER}|[-*] )`, 'g');

export function isOnlyAMarker(cell: string): boolean {
  return /^(?:\d+|\(?[a-z][.)]|o)$/i.test(cell) || cell.replace(CERTAIN_MARKER, '') === '';
}

/** "1. cat 2. dog" as two entries. */
export function splitAtMarkers(cell: string): string[] {
  if (!CERTAIN_MARKER.test(cell)) return [cell];
  const numbered = /^\D?\d/.test(cell);
  const parts = cell.replace(WITHIN_A_LINE, '\n').split('\n');
  // In "1. cat - a pet" the dash is not a marker of the same kind.
  return parts.every((part) => /^\D?\d/.test(part) === numbered) ? parts : [cell];
}

export function stripMarkers(entries: string[]): string[] {
  // All but a title must have it.
  const needed = Math.max(2, entries.length - 1);
  const shared = POSSIBLE_MARKERS.find(
    (marker) =>
      marker.test(entries.at(-1) ?? '') &&
      entries.filter((one) => marker.test(one)).length >= needed,
  );
  return entries.map((entry) => {
    const stripped = entry.replace(CERTAIN_MARKER, '');
    return shared && stripped === entry ? entry.replace(shared, '') : stripped;
  });
}
