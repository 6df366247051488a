/** Text written as the numbers of its ASCII characters, as `ord` or a hex dump gives them. */

const FEWEST_CHARACTERS = 4;

export function readDecimal(text: string): string | undefined {
  if (!/^[\d\s,;[\]]+$/.test(text)) return undefined;
  return writingOf(text.match(/\d+/g)?.map(Number));
}

export function readHex(text: string): string | undefined {
  const digits = text.replace(/0x|\\x|[\s,:]+/gi, '');
  if (/[^\da-f]/i.test(digits) || digits.length % 2 !== 0) return undefined;
  return writingOf(digits.match(/../g)?.map((pair) => parseInt(pair, 16)));
}

/** Any row of numbers could be taken for characters, so most of them must be letters. */
function writingOf(codes: number[] = []): string | undefined {
  if (codes.length < FEWEST_CHARACTERS || codes.some((code) => code > 126)) return undefined;
  const text = codes.map((code) => String.fromCharCode(code)).join('');
  const isMostlyLetters = 2 * text.replace(/[^a-z]+/gi, '').length > text.length;
  return isMostlyLetters && !/[^\t\n\r -~]/.test(text) ? text : undefined;
}
