import { embeddedFiles } from '../../../browser/embedded-files.ts';
import type { PythonFiles } from './messages.ts';

export const hasPython: boolean = 'hasPython' in document.body.dataset;

export interface Unpacked {
  scriptUrl: string;
  files: PythonFiles;
}

export async function unpackPython(report: (share: number) => void): Promise<Unpacked> {
  const unpack = await embeddedFiles('python', report);

  return {
    scriptUrl: await dataUrlOf(await unpack('script')),
    files: { wasm: await unpack('wasm'), library: await unpack('library') },
  };
}

/** A worker from a `data:` address has an origin of its own, and so none of the page's storage. */
function dataUrlOf(script: ArrayBuffer): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([script], { type: 'text/javascript' }));
  });
}
