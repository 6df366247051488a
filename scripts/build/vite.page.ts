import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { collectPackages, notices } from './notices.ts';
import { compressWorkers } from './compress-workers.ts';

/** For script, workers and CSS alike. docs/common.md states them, and index.html tests for them. */
const OLDEST_BROWSERS = ['chrome111', 'safari16.4', 'ios16.4', 'firefox125'];

/** The page travels alone, so it carries the licences of everything that it bundles. */
const noticesInPage: Plugin = {
  name: 'notices-in-page',
  transformIndexHtml: {
    order: 'post',
    handler(html) {
      const text = notices(['@fontsource/fraunces', '@zxcvbn-ts/language-en'])
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;');
      return html.replace('<!-- notices -->', () => text);
    },
  },
};

export default defineConfig({
  root: 'src/app/web',
  logLevel: 'warn',
  plugins: [collectPackages, compressWorkers, noticesInPage, viteSingleFile()],
  worker: { plugins: () => [collectPackages] },
  build: {
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    outDir: '../../../dist/page',
    emptyOutDir: true,
    modulePreload: false,
  },
});
