import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { buildFonts } from './fonts.ts';
import { noticesInFolder } from './notices/plugins.ts';

const AUTOMATON =
  /solve[\\/](aho-corasick|letter-codes|match-lister|spellings|step-cache|sweep|trie)\.ts$/;

/** Files that the command reads as it runs. */
const shippedFiles: Plugin = {
  name: 'shipped-files',
  async buildStart() {
    const emit = (fileName: string, originalFileName: string, source: Buffer): void =>
      void this.emitFile({ type: 'asset', fileName, originalFileName, source });
    for (const kernel of ['programs/cipher/cli/shift', 'terminal/streams/copy-fragments']) {
      const path = `src/${kernel}.generated.wasm`;
      emit(`${basename(kernel)}.wasm`, path, readFileSync(path));
    }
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
      '@dodona/dolos-core',
      '@exodus/bytes',
      /^@lezer\//,
      '@zip.js/zip.js',
      'comlink',
      'commander',
      'cuss',
      'fastest-levenshtein',
      'fflate',
      'fraction.js',
      'get-east-asian-width',
      'jsonc-parser',
      /^(markdown-it|entities|linkify-it|mdurl|punycode\.js|uc\.micro)$/,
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
      output: {
        format: 'cjs',
        entryFileNames: 'main.cjs',
        chunkFileNames: '[name].cjs',
        // Chunks reach each other through getters, which the solver's inner loops cannot afford.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: 'automaton', test: AUTOMATON }],
        },
      },
    },
  },
});
