import { basename } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';

/** How Vite writes an inline worker's source into the module that starts it. */
const SOURCE = /const jsContent = ("[^\n]*");\n/;

/** The clone itself may lie in a folder called src, so this takes the last. */
const WORKER = /^.*\/src\/(?:programs\/)?([^/]+)\/(.*)\.ts\?worker&inline$/;

const compressed = new Map<string, string>();

/**
 * Workers hold the PDF writer and the language models, and are large. As script, a browser
 * would compile them before showing anything. So they wait, compressed, until their program opens.
 */
export const compressWorkers: Plugin = {
  name: 'compress-workers',
  enforce: 'pre',
  transform(code, path) {
    const [, program, file] = WORKER.exec(normalizePath(path)) ?? [];
    if (!program || !file) return undefined;
    const source = SOURCE.exec(code)?.[1] ?? this.error('Vite now inlines workers in another way.');
    const id = `${program}.${basename(file)}`;
    compressed.set(
      id,
      deflateRawSync(JSON.parse(source) as string, { level: 9 }).toString('base64'),
    );
    return code.replace(
      SOURCE,
      `import { inflateSync, strFromU8, strToU8 } from 'fflate';
      const packed = document.getElementById('${id}').content.textContent;
      const jsContent = strFromU8(inflateSync(strToU8(atob(packed), true)));`,
    );
  },
  transformIndexHtml: () =>
    [...compressed.keys()].sort().map((id) => ({
      tag: 'template',
      attrs: { id },
      children: compressed.get(id),
      injectTo: 'body',
    })),
};
