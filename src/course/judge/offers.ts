/** Reads which answers a question offers, as in `[S|D|Q]`, `(yes/no)` or `1 to stay`. */
import { labelFor, type Labels } from './reading.ts';

/** Each answer as the handout spells it, with the words for what it means. */
export type Choices = Labels<string>;

/** What to type for each of the handout's answers. */
export type Spelling = Record<string, string>;

/** A lone letter or digit. "A" and "I" are words, unless they are marked off as keys. */
const KEY =
  /(?<![\p{L}\d]|\p{L}['’]|\d[.,])(?:\d(?![.,]\d)|(?![aAI] \p{L})\p{L})(?![\p{L}\d]|['’]\p{L})/gu;
const KEY_IN_WORD = /(\p{L}*)[([](\p{L})[)\]](\p{L}+)/gu;
const LIST = /['"]?\w+['"]?(?:\s*(?:[|/,]\s*(?:or\b)?|\bor\b)\s*['"]?\w+['"]?)+/g;

/** Keys that stand beside their meanings: "1. Stay", "steal (s)", "(Y)es" or "Stay or switch (1/2)". */
export function pairedKeys(text: string, choices: Choices): Spelling | undefined {
  const plain = text.replace(KEY_IN_WORD, '$2) $1$2$3');
  const keys = Array.from(plain.matchAll(KEY), ({ 0: key, index }) => ({
    index,
    key,
    meaning: '',
  }));
  if (keys.length < 2) return undefined;
  const meanings = [...plain.matchAll(/\p{L}{2,}/gu)].flatMap(({ 0: word, index }) => {
    const meaning = labelFor(word.toLowerCase(), choices);
    return meaning ? { index, key: '', meaning } : [];
  });
  const tokens = [...keys, ...meanings].sort((a, b) => a.index - b.index);

  for (let count = Object.keys(choices).length; count >= 2; count--) {
    const spelling = pairsAmong(tokens, count);
    if (spelling) return completed(spelling, choices);
  }
  return undefined;
}

type Token = Record<'key' | 'meaning', string>;

/** Keys and meanings take turns, or else all of the meanings come before all of the keys. */
function pairsAmong(tokens: Token[], count: number): Spelling | undefined {
  // Of two meanings in a row, as in "3. Brute force decryption", either may be the entry's own.
  const withoutSeconds = tokens.filter((token, place) => token.key || !tokens[place - 1]?.meaning);
  const withoutFirsts = tokens.filter((token, place) => token.key || !tokens[place + 1]?.meaning);
  const arrangements = [
    [withoutSeconds, 'km'.repeat(count)],
    [withoutFirsts, 'mk'.repeat(count)],
    [tokens, 'm'.repeat(count) + 'k'.repeat(count)],
  ] as const;
  for (const [list, pattern] of arrangements) {
    const start = list
      .map(({ key }) => (key ? 'k' : 'm'))
      .join('')
      .lastIndexOf(pattern);
    const entries = start < 0 ? [] : list.slice(start, start + 2 * count);
    const [keys = [], meanings = []] = (['key', 'meaning'] as const).map((kind) => [
      ...new Set(entries.map((entry) => entry[kind]).filter(Boolean)),
    ]);
    if (keys.length === count && meanings.length === count)
      return Object.fromEntries(meanings.map((meaning, place) => [meaning, keys[place]!]));
  }
  return undefined;
}

/** A list of the handout's own answers in any letter case, or of their words: "[S|D|Q]", "yes/no". */
export function listedKeys(prompt: string, choices: Choices): Spelling | undefined {
  const handouts = Object.keys(choices);
  const spellings = Array.from(
    prompt.replace(/\b(\d) ?(?:-|to) ?(\d)\b/, inFull).matchAll(LIST),
    ([list]) => {
      const items = list.match(/\w+/g)!.filter((item) => item !== 'or');
      // "Stay or switch" is only a sentence, and says nothing of how to spell the answer.
      const isSentence = !/[|/'"]/.test(list) && items.some((item) => /\w[a-z]/.test(item));
      const answers = items.map((item) => {
        const lower = item.toLowerCase();
        const withInitial = handouts.filter((answer) => answer[0] === lower);
        return (
          handouts.find((answer) => answer === lower) ??
          labelFor(lower, choices) ??
          (withInitial.length === 1 ? withInitial[0] : undefined)
        );
      });
      const isWhole =
        answers.every(Boolean) && new Set(answers).size >= (/\d/.test(list) ? handouts.length : 2);
      return isWhole && !isSentence
        ? Object.fromEntries(answers.map((answer, place) => [answer!, items[place]!]))
        : undefined;
    },
  );
  const spelling = spellings.findLast(Boolean);
  return spelling && completed(spelling, choices);
}

function inFull(range: string, first: string, last: string): string {
  const count = Number(last) - Number(first) + 1;
  return count > 1
    ? Array.from({ length: count }, (_, step) => Number(first) + step).join()
    : range;
}

/** An answer that is not offered is spelt as in the handout, in the letter case of the others. */
function completed(spelling: Spelling, choices: Choices): Spelling {
  const isUpper = Object.values(spelling).every((typed) => /^[A-Z]+$/.test(typed));
  const usual = Object.keys(choices).map(
    (answer) => [answer, isUpper ? answer.toUpperCase() : answer] as const,
  );
  return { ...Object.fromEntries(usual), ...spelling };
}

/** What to try in turn: what is offered, the handout's answers, and their words, each in capitals too. */
export function spellingsToTry(choices: Choices, offered?: Spelling): Spelling[] {
  const spelt = (spell: (answer: string) => string): Spelling =>
    Object.fromEntries(Object.keys(choices).map((answer) => [answer, spell(answer)]));
  const bases = [
    offered ?? [],
    spelt((answer) => answer),
    spelt((answer) => choices[answer]![0]!),
  ].flat();
  const spellings = bases.flatMap((base) => [
    base,
    spelt((answer) => base[answer]!.toLowerCase()),
    spelt((answer) => base[answer]!.toUpperCase()),
    spelt((answer) => base[answer]![0]!.toUpperCase() + base[answer]!.slice(1)),
  ]);
  return [...new Map(spellings.map((spelling) => [JSON.stringify(spelling), spelling])).values()];
}
