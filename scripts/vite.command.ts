import { defineConfig } from 'vite';

/**
 * Node spends a millisecond or two on every module that it loads, and more on starting its ES
 * module loader. So the command is bundled as CommonJS, with a chunk for each `import()`.
 */
export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: ['commander', 'pure-rand'] },
  build: {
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
