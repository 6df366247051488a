import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** How Vite writes an inline worker's source into the module that starts it. */
const SOURCE = /const jsContent = ("[^\n]*");\n/;

/**
 * Workers hold the font and the language models, and are most of the page. A browser must read all
 * of it before it shows anything, so they are unpacked only when their program is opened.
 */
export const compressWorkers: Plugin = {
  name: 'compress-workers',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('?worker&inline')) return undefined;
    const source = SOURCE.exec(code)?.[1] ?? this.error('Vite now inlines workers in another way.');
    const packed = deflateRawSync(JSON.parse(source) as string, { level: 9 }).toString('base64');
    return code.replace(
      SOURCE,
      `import { inflateSync, strFromU8, strToU8 } from 'fflate';
      const jsContent = strFromU8(inflateSync(strToU8(atob('${packed}'), true)));`,
    );
  },
};
