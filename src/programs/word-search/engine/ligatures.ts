/** The joined forms of Latin, Armenian, Hebrew and Arabic letters that text copied from a PDF has. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]+/g;

/** "ﬁsh" as "fish". Æ and œ are letters in their own right, and stay. */
export function expandLigatures(text: string): string {
  return text.replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'));
}
