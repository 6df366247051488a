import { expect, test } from 'vitest';
import { textCost } from './text-cost.ts';

const costOf = (text, language = 'en') => textCost(text, [language]).cost;

test.each([
  ['the old cat', 'the Old cat'],
  ['the Old cat', 'the OLD cat'],
  ['the OLD cat', 'the oLd cat'],
  ['Stop. The cat', 'Stop. the Cat'],
  ['THE OLD CAT', 'THE old CAT'],
])('the case of %j is likelier than that of %j', (usual, odd) => {
  expect(costOf(usual)).toBeLessThan(costOf(odd));
});

test('a capital within a sentence is less of a surprise in German', () => {
  const surprise = (language) => costOf('die Katze', language) - costOf('die katze', language);
  expect(surprise('de')).toBeLessThan(surprise('en') - 1);
});
