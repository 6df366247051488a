/** Fields whose meaning has changed. A view's link and its save have the same ones. */
export function changedFields(
  program: string,
  fields: Record<string, unknown>,
): Record<string, string> {
  if (program === 'cipher' && fields.vigenere) return { cipher: 'vigenere' };
  // The first release had only the classic strategies.
  if (program === 'steal-or-deal' && fields.field === 'all') return { field: 'classic' };
  return {};
}

export function migrateLink(program: string, settings: URLSearchParams): void {
  for (const [name, text] of Object.entries(changedFields(program, Object.fromEntries(settings))))
    settings.set(name, text);
}
