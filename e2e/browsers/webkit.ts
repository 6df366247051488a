/** WebKit speaks classic WebDriver, which is JSON over HTTP: https://www.w3.org/TR/webdriver2/ */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import type { Driver } from './user.ts';

export async function launchWebKit(): Promise<Driver> {
  // Xvfb takes a free display, and prints its number when it is ready.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const server = spawn('WebKitWebDriver', [`--port=${port}`], {
    // Under C.UTF-8, WebKit calls its language "C", and uPlot throws. Under plain C it says en-US.
    env: { ...process.env, LC_ALL: 'C', DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  function stop() {
    server.kill();
    screen.kill();
  }

  try {
    const origin = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request('GET', `${origin}/status`), { timeout: 60_000 });
    const { sessionId } = await request('POST', `${origin}/session`, { capabilities: {} });
    return driverFor(`${origin}/session/${sessionId}`, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function driverFor(session: string, stop: () => void): Driver {
  const post = (path, body = {}) => request('POST', `${session}/${path}`, body);
  async function element(xpath) {
    const [id] = Object.values(await post('element', { using: 'xpath', value: xpath }));
    return `element/${id}`;
  }
  return {
    goTo: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (xpath) => post(`${await element(xpath)}/click`),
    type: async (xpath, text) => post(`${await element(xpath)}/value`, { text }),
    close: () => request('DELETE', session).finally(stop),
  };
}

async function request(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitWebDriver cannot choose its own port and tell us. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
