/** Takes out what scripts/build/embed-python.ts put at the end of the page. */
import type { PythonFiles } from './messages.ts';

export const hasPython: boolean = 'hasPython' in document.body.dataset;

export interface Unpacked {
  scriptUrl: string;
  files: PythonFiles;
}

export async function unpackPython(report: (share: number) => void): Promise<Unpacked> {
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  const pieces = document.querySelector<HTMLTemplateElement>('template#python')!.content;
  let done = 0;

  function unpack(name: string): Promise<ArrayBuffer> {
    const left = [...pieces.querySelectorAll(`[value=${name}]`)];
    const packed = new ReadableStream<BufferSource>({
      async pull(stream) {
        // Lets the page draw, and answer keys.
        if (done % 8 === 0) await new Promise((resolve) => setTimeout(resolve));
        stream.enqueue(fromBase64(left.shift()!.textContent));
        report(++done / pieces.childElementCount);
        if (left.length === 0) stream.close();
      },
    });
    return new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  }

  return {
    scriptUrl: await dataUrlOf(await unpack('script')),
    files: { wasm: await unpack('wasm'), library: await unpack('library') },
  };
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = characters.charCodeAt(place);
  return bytes;
}

/** A worker from a `data:` address has an origin of its own, and so none of the page's storage. */
function dataUrlOf(script: ArrayBuffer): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([script], { type: 'text/javascript' }));
  });
}
