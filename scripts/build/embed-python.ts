import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { collectFiles } from './notices/plugins.ts';

const WORKER = resolve('src/course/web/python/worker/python.worker.ts');
const PYODIDE = resolve('node_modules/pyodide');
const APP_SCRIPT = /<script type="module"([^]*?<\/script>)/;
/** In base 64, where a multiple of four decodes alone. A browser can draw between two pieces. */
const PIECE = /.{1,131072}/g;

/**
 * Python is most of the page, so it comes last, compressed, and the app does not wait for it to be
 * read. src/course/web/python/unpack.ts takes it out again.
 */
export function embedPython(bundled: Set<string>, target: string[]): Plugin {
  let pieces = '';
  return {
    name: 'embed-python',
    enforce: 'post',
    async buildStart() {
      pieces = [
        pack('script', await bundleWorker(bundled, target)),
        pack('wasm', readFileSync(`${PYODIDE}/pyodide.asm.wasm`)),
        pack('library', readFileSync(`${PYODIDE}/python_stdlib.zip`)),
      ].join('');
    },
    generateBundle(_, bundle) {
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      const html = page.source as string;
      const script = APP_SCRIPT.exec(html)?.[1] ?? this.error('The page has no script.');
      // An async script runs as soon as it is read, so it must follow all else that it needs.
      const ending = `<script type="module" async${script}<template id="python">${pieces}</template>`;
      page.source = html.replace(APP_SCRIPT, '').replace('</body>', () => `${ending}</body>`);
    },
  };
}

function pack(name: string, contents: string | Buffer): string {
  const text = gzipSync(contents).toString('base64');
  return text.replace(PIECE, (piece) => `<data value="${name}">${piece}</data>`);
}

async function bundleWorker(bundled: Set<string>, target: string[]): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [collectFiles(bundled)],
    build: {
      target,
      write: false,
      modulePreload: false,
      // Pyodide imports these only in Node.
      rolldownOptions: { input: WORKER, external: [/^node:/, 'ws'] },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
