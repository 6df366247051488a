import type { JSX } from 'preact';
import { attempt } from '../../../../browser/attempt.ts';
import { Choice } from '../../../../browser/controls/fields.tsx';
import { TRANSLATIONS, sheetWordsFor } from '../../engine/make/sheet-words.ts';
import { parseLanguage } from '../../engine/make/spelling.ts';
import { makeForm } from './make-fields.tsx';

/** As in "Arabic (العربية)", so that its own readers find it too. */
function nameOf(language: string): string {
  const nameIn = (locale: string): string | undefined =>
    new Intl.DisplayNames(locale, { type: 'language' }).of(language);
  return `${nameIn('en')} (${nameIn(language)})`;
}

const CHOICES = [
  ['en', 'English'] as const,
  ...TRANSLATIONS.map(({ language }) => [language, nameOf(language)] as const),
];

/** Sets the language code, which may also be typed, for a language that has no translation. */
export function LanguageChoice(): JSX.Element {
  const typed = attempt(() => parseLanguage(makeForm.value.language)).value;
  return (
    <Choice
      label="Language of the instructions"
      options={CHOICES}
      value={sheetWordsFor(typed).language}
      onChange={(code) => makeForm.set({ language: code === 'en' ? '' : code })}
    />
  );
}
