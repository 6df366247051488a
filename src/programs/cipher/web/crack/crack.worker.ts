import { expose } from 'comlink';
import { parseAlphabet, type AlphabetName } from '../../engine/alphabet.ts';
import { Cracker, type Reading } from '../../engine/crack/crack.ts';
import type { CrackOptions } from '../../engine/crack/settings.ts';
import { characterCost } from '../../engine/language/text-cost.ts';
import { LANGUAGES, type Language } from '../../engine/language/model-format.ts';

export interface Cracked {
  secret: string;
  readings: Reading[];
  /** How often each language uses each of the characters from space to `~`. */
  usual: Record<Language, Record<string, number>>;
}

function frequencies(language: Language, alphabet: AlphabetName): Record<string, number> {
  const characters = parseAlphabet({ alphabet }, alphabet).rings[0]!;
  return Object.fromEntries(
    characters.map((one) => [one, Math.exp(-characterCost(one, [language]))]),
  );
}

const api = {
  crack(secret: string, options: CrackOptions): Cracked {
    const { candidates } = new Cracker({ ...options, top: 1000 }).crackOrRefuse(secret, 1);
    const usual = Object.fromEntries(
      LANGUAGES.map((language) => [language, frequencies(language, 'ascii')]),
    );
    return { secret, readings: candidates, usual: usual as Cracked['usual'] };
  },
};

export type Cracking = typeof api;

expose(api);
