import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const root = join(import.meta.dirname, '..');
const NOTICES = 'NOTICES.md';

/** Vite lists the licences of bundled code by itself, but not of fonts and data. */
const OTHER_LICENCES = {
  Parlour: 'LICENSE',
  'The Fraunces font': 'node_modules/@fontsource/fraunces/LICENSE',
};

/** The page travels alone, so it carries the licences of everything that it bundles. */
const noticesInPage: Plugin = {
  name: 'notices-in-page',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html'];
      const notices = bundle[NOTICES];
      if (page?.type !== 'asset' || notices?.type !== 'asset') this.error('no page or no notices');
      const others = Object.entries(OTHER_LICENCES).map(
        ([name, file]) => `## ${name}\n\n${readFileSync(join(root, file), 'utf8')}`,
      );
      notices.source = [String(notices.source), ...others].join('\n');
      const escaped = notices.source.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      page.source = String(page.source).replace('<!-- notices -->', () => escaped);
    },
  },
};

export default defineConfig({
  root: 'src/app/web',
  logLevel: 'warn',
  plugins: [viteSingleFile(), { ...noticesInPage, enforce: 'post' }],
  build: {
    outDir: join(root, 'dist/page'),
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: NOTICES },
  },
});
