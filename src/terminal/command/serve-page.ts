import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

import { reasonFor } from '../io/exit.ts';
import { note, print } from '../io/output.ts';
import { saveFile } from '../io/saving.ts';

const HOST = '127.0.0.1';

export interface PageFlags {
  port: number;
  open: boolean;
  out?: string;
  seed?: number;
  python?: boolean;
}

export async function showPage(flags: PageFlags, route: string): Promise<void> {
  const whole = await readFile(new URL('../page/index.html', import.meta.url), 'utf8');
  const page = flags.python === false ? withoutPython(whole) : whole;
  if (flags.out !== undefined) {
    await saveFile(flags.out, [page.replace('data-opens=""', `data-opens="${route}"`)]);
    if (flags.out !== '-') note(`Saved ${flags.out}. It opens in a browser, with no network.`);
    return;
  }
  const address = `http://${HOST}:${await serve(page, flags.port)}/${route}`;
  print(address);
  note('Parlour is at that address until you press Ctrl-C.');
  if (flags.open) await openBrowser(address);
}

/** Takes out the Python that scripts/build/embed-files.ts put in. */
function withoutPython(page: string): string {
  const start = page.lastIndexOf('<template id="python">');
  const end = page.indexOf('</body>', start);
  return page.slice(0, start).replace(' data-has-python>', '>') + page.slice(end);
}

async function serve(page: string, port: number): Promise<number> {
  const server = createServer(pageHandler(page)).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const problem = inUse ? 'is in use' : `cannot be used (${reasonFor(error)})`;
    throw new Error(`Port ${port} ${problem}. Choose another with --port, or any with --port 0.`, {
      cause: error,
    });
  }
  return (server.address() as AddressInfo).port;
}

function pageHandler(page: string): RequestListener {
  return ({ method, url = '' }, response) => {
    if (url.split('?')[0] !== '/') response.writeHead(404).end('Not found\n');
    else if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    } else response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  };
}

async function openBrowser(address: string): Promise<void> {
  try {
    const [status] = (await once(await (await import('open')).default(address), 'close')) as [
      number | null,
    ];
    if (status === 0) return;
  } catch {
    // No browser is no failure: the page is still served.
  }
  note('No browser could be opened, so open the address yourself.');
}
