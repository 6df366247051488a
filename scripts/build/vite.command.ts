import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { noticesInFolder } from './notices/plugins.ts';

const AUTOMATON =
  /solve[\\/](aho-corasick|letter-codes|match-lister|spellings|step-cache|sweep|trie)\.ts$/;

/** Files that the command reads as it runs. */
const shippedFiles: Plugin = {
  name: 'shipped-files',
  buildStart() {
    const files = {
      'DejaVuSans.ttf': 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
      'copy-fragments.wasm': 'src/terminal/io/copy-fragments.generated.wasm',
      'shift.wasm': 'src/programs/cipher/cli/shift.generated.wasm',
    };
    for (const [fileName, path] of Object.entries(files)) {
      this.emitFile({
        type: 'asset',
        fileName,
        originalFileName: path,
        source: readFileSync(path),
      });
    }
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
    ],
  },
  build: {
    ssrEmitAssets: true,
    ssr: 'src/app/cli.ts',
    outDir: 'dist/command',
    target: 'node20',
    minify: true,
    rolldownOptions: {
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
