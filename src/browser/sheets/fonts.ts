/** The bundled fonts, each unpacked when a sheet first needs it. */
import { FONT_FAMILY, fontsFor, type FontFile } from '../../print/fonts.ts';
import type { Measure } from '../../print/text.ts';
import { embeddedFiles } from '../embedded-files.ts';

/** Browsers round the widths of small type. */
const MEASURING_SIZE = 2048;

const loading = new Map<string, Promise<FontFile>>();

/** Loads the fonts that a text needs, and lets the page draw with them. */
export function loadFonts(text: string): Promise<FontFile[]> {
  return Promise.all(
    fontsFor(text).map((name) => {
      if (!loading.has(name)) loading.set(name, loadFont(name));
      return loading.get(name)!;
    }),
  );
}

async function loadFont(name: string): Promise<FontFile> {
  const unpack = await embeddedFiles('fonts');
  const bytes = new Uint8Array(await unpack(name));
  document.fonts.add(await new FontFace(`parlour-${name}`, bytes).load());
  return { name, bytes };
}

/** Measures as the browser draws: with the fonts that this text needs, and the device's for the rest. */
export async function measureFor(text: string): Promise<Measure> {
  await loadFonts(text);
  const context = document.createElement('canvas').getContext('2d')!;
  context.font = `${MEASURING_SIZE}px ${FONT_FAMILY}`;
  return (line) => context.measureText(line).width / MEASURING_SIZE;
}
