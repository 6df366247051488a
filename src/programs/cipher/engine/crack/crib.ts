/** A crib is text that the right reading is known to contain. Its case and spacing do not count. */
export function containsCrib(text: string, crib: string): boolean {
  return !crib || squeeze(text).includes(squeeze(crib));
}

/** Most ciphers lose punctuation too, or never had it. */
export function containsCribLetters(text: string, crib: string): boolean {
  const lettersOf = (any: string): string => any.replace(/\P{L}+/gu, '');
  return /\p{L}/u.test(crib)
    ? containsCrib(lettersOf(text), lettersOf(crib))
    : containsCrib(text, crib);
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, '').toLowerCase();
}
