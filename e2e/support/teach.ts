import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { PAGE } from './browser.ts';

/** Serves the page, since on a host Teach keeps its marks in the browser. Gives options for `open`. */
export function useHost() {
  const host = {};
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(readFileSync(fileURLToPath(PAGE))),
  );
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://127.0.0.1:${server.address().port}/`;
  });
  afterAll(() => server.close());
  return host;
}

/** No test can reach the system's file dialog, so this stands in for it, and always picks this path. */
export async function picking(page, path) {
  await page.exposeFunction('disk', (text) => {
    if (text === undefined) return [readFileSync(path, 'utf8'), statSync(path).mtimeMs];
    writeFileSync(`${path}.swap`, text);
    renameSync(`${path}.swap`, path);
  });
  const install = (name) => {
    const handle = {
      name,
      getFile: () =>
        window.disk().then(([text, lastModified]) => new File([text], name, { lastModified })),
      async createWritable() {
        let blob;
        return {
          write: async (given) => void (blob = given),
          close: async () => window.disk(await blob.text()),
        };
      },
    };
    window.showSaveFilePicker = async () => handle;
    window.showOpenFilePicker = async () => [handle];
  };
  await page.addInitScript(install, basename(path));
  await page.evaluate(install, basename(path));
}

export async function choosePassphrase(page, passphrase = 'green felt table') {
  const button = page.getByRole('button', { name: 'Use a passphrase' });
  await page.getByRole('dialog').waitFor();
  if (await button.count()) await button.click();
  await page.getByLabel('Passphrase').fill(passphrase);
  await page.getByLabel('The same again').fill(passphrase);
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
}
