/** `397063-2557369 - Ann Li - Sep 24, 2026 926 PM/a.py`: a folder for each attempt, and an index. */
import { latestAttempts, mostFit, sortBy, type Layout } from './layout.ts';

const NAME =
  /^(?<id>\d+)-(?<other>\d+) - (?<name>[^/]+?) - (?<date>[^/-]*\d{4}[^/-]*?)(?:\/| - )(?<path>.*)$/s;
const DATE =
  /^(?<month>[a-z]{3})\w* (?<day>\d+), (?<year>\d{4}) (?<hour>\d\d?)\D?(?<minute>\d\d)\s?(?<half>[ap])m$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

export const brightspace: Layout = {
  title: 'a Brightspace export',
  fits: (paths) => mostFit(NAME, paths),

  read(uploads) {
    const { owned, strays } = sortBy(
      NAME,
      uploads,
      ({ id, other, name = '', date = '', path = '' }) => ({
        // Which number is the student's is not certain, so all must agree.
        owner: [id, other, name].join(' '),
        name,
        id,
        path,
        attempt: timeOf(date),
        label: date,
      }),
    );
    return {
      owned: latestAttempts(owned),
      strays: strays.filter(({ path }) => path !== 'index.html'),
    };
  },
};

function timeOf(date: string): number {
  const { month = '', day, year, hour, minute, half = '' } = DATE.exec(date)?.groups ?? {};
  if (!MONTHS.includes(month.toLowerCase())) return NaN;
  const hours = (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  return Date.UTC(
    Number(year),
    MONTHS.indexOf(month.toLowerCase()),
    Number(day),
    hours,
    Number(minute),
  );
}
