import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import subsetFont from 'subset-font';
import { FONTS } from '../../src/print/fonts.ts';

/** Shaping may ask for the two joiners, and for the dotted circle on which a lone mark is shown. */
const FOR_SHAPING = '\u200c\u200d\u25cc';

export interface BuiltFont {
  name: string;
  /** The file that it was cut from, whose package the notices credit. */
  source: string;
  bytes: Buffer;
}

/** Each bundled font as TrueType, with only the letters that it is used for. */
export async function buildFonts(): Promise<BuiltFont[]> {
  const built: BuiltFont[] = [];
  for (const { name, source: path, ranges } of FONTS) {
    const source = resolve('node_modules', path);
    const letters = ranges?.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, n) => String.fromCodePoint(first + n)),
    );
    const bytes = await subsetFont(
      readFileSync(source),
      letters ? letters.join('') + FOR_SHAPING : '',
      {
        targetFormat: 'sfnt',
        keepAllGlyphs: !letters,
        noHinting: true,
      },
    );
    built.push({ name, source, bytes });
  }
  return built;
}
