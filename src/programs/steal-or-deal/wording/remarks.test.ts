import { expect, test } from 'vitest';
import { about1980 } from './remarks.ts';

test.each([
  [['stein-rapoport', 'tit-for-tat'], /does not here.*Stein/],
  [['grofman', 'tit-for-tat', 'stein-rapoport'], /does not here.*others play\.$/],
  [['tit-for-tat', 'stein-rapoport'], /comes first here too\.$/],
  [['grofman', 'davis'], /descriptions\.$/],
])('the note on 1980 fits the ranking %j', (ids, note) => {
  expect(about1980(ids.map((id, place) => ({ id, total: -place })))).toMatch(note);
});
