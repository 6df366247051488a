import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { buildFonts } from './fonts.ts';
import { noticesInFolder } from './notices/plugins.ts';

/** Files that the command reads as it runs. */
const shippedFiles: Plugin = {
  name: 'shipped-files',
  async buildStart() {
    const emit = (fileName: string, originalFileName: string, source: Buffer): void =>
      void this.emitFile({ type: 'asset', fileName, originalFileName, source });
    const kernel = 'src/programs/cipher/cli/shift.generated.wasm';
    emit('shift.wasm', kernel, readFileSync(kernel));
    for (const { name, source, bytes } of await buildFonts())
      emit(`fonts/${name}.ttf`, source, bytes);
  },
};

/** An old Node cannot parse the bundle, so the command is a small file that checks, then loads it. */
const launcher: Plugin = {
  name: 'launcher',
  buildStart() {
    const check = readFileSync('scripts/check-node.cjs', 'utf8');
    const source = `#!/usr/bin/env node\n${check}\nrequire('./main.cjs');\n`;
    this.emitFile({ type: 'asset', fileName: 'parlour.cjs', source });
  },
};

/**
 * Node spends a millisecond or two on every module that it loads, and more on starting its ES
 * module loader. So the command is bundled as CommonJS, with a chunk for each `import()`.
 */
export default defineConfig({
  logLevel: 'warn',
  plugins: [shippedFiles, launcher, noticesInFolder()],
  ssr: {
    noExternal: [
      'bidi-js',
      '@exodus/bytes',
      'comlink',
      'commander',
      'cuss',
      'fastest-levenshtein',
      'fflate',
      'fraction.js',
      'get-east-asian-width',
      'jsonc-parser',
      'naughty-words',
      'papaparse',
      'pure-rand',
      'read-excel-file',
      'saxen',
      'worker-f',
    ],
  },
  build: {
    ssrEmitAssets: true,
    ssr: 'src/app/cli.ts',
    outDir: 'dist/command',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      // Cutting the fonts is slow by nature.
      checks: { bundlerTimings: false },
      output: { format: 'cjs', entryFileNames: 'main.cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
