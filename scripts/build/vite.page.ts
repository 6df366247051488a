import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { collectFiles, noticesInPage } from './notices/plugins.ts';
import { compressWorkers } from './compress-workers.ts';
import { embedFiles } from './embed-files.ts';

/** For script, workers and CSS alike. docs/common.md states them, and index.html tests for them. */
const OLDEST_BROWSERS = ['chrome111', 'safari16.4', 'ios16.4', 'firefox125'];

const bundled = new Set<string>();

export default defineConfig({
  root: 'src/app/web',
  logLevel: 'warn',
  plugins: [
    collectFiles(bundled),
    compressWorkers,
    noticesInPage(bundled),
    viteSingleFile(),
    embedFiles(bundled, OLDEST_BROWSERS),
  ],
  worker: { plugins: () => [collectFiles(bundled)] },
  build: {
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    outDir: '../../../dist/page',
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      // Compressing Python is slow by nature.
      checks: { bundlerTimings: false },
      // Otherwise a browser compiles every program, and the editor, before it shows the home page.
      optimization: { pifeForModuleWrappers: false },
    },
  },
});
