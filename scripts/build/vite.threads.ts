import { readdirSync } from 'node:fs';
import { defineConfig, normalizePath } from 'vite';
import { noticesInFolder } from './notices/plugins.ts';

const threads = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.thread.ts'))
  .map((path) => normalizePath(`src/${path}`));

/** Built apart from the command, which would otherwise start from more and smaller files. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [noticesInFolder()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/command/threads',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: threads,
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
