/** What a chat or a terminal draws round a table, and what comes along when that is copied. */

const CODE_FENCE = /^ *```+[a-z]* *$/gm;
const BOX_RULE = /^(?=.*[─━═])[ \u2500-\u257f]+$/gm;
const BOX_BAR = /[│┃║]/g;

/** Leaves plain bars between the cells, and as many lines as there were. */
export function withoutFrames(text: string): string {
  if (!/```|[\u2500-\u257f]/.test(text)) return text;
  return text.replace(CODE_FENCE, '').replace(BOX_RULE, '').replace(BOX_BAR, '|');
}
