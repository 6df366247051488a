import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** The worksheets need one font of the many in its package, so only that one is shipped. */
const worksheetFont: Plugin = {
  name: 'worksheet-font',
  buildStart() {
    const files = { 'DejaVuSans.ttf': 'ttf/DejaVuSans.ttf', 'DejaVuSans.LICENSE': 'LICENSE' };
    for (const [fileName, path] of Object.entries(files)) {
      const source = readFileSync(`node_modules/dejavu-fonts-ttf/${path}`);
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

/**
 * Node spends a millisecond or two on every module that it loads, and more on starting its ES
 * module loader. So the command is bundled as CommonJS, with a chunk for each `import()`.
 */
export default defineConfig({
  logLevel: 'warn',
  plugins: [worksheetFont],
  ssr: { noExternal: ['commander', 'papaparse', 'pure-rand'] },
  build: {
    ssrEmitAssets: true,
    ssr: 'src/app/cli.ts',
    outDir: 'dist/command',
    target: 'node20',
    minify: true,
    license: { fileName: 'NOTICES.md' },
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: 'parlour.cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
