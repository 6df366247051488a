import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { expectError, fileWith, parlour, scratch, start } from '../support/command.ts';

async function serve(args, options = {}) {
  const server = start(`${args} --port 0`, options);
  await server.shows(/http:.*\n/);
  return { ...server, address: new URL(server.seen.stdout) };
}

test('it serves the page and nothing else, on 127.0.0.1', async () => {
  const { address } = await serve('web --no-open');
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toContain('<title>Parlour</title>');
  expect((await fetch(new URL('/package.json', address))).status).toBe(404);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});

test('columns opens its own route', async () => {
  expect((await serve('columns --no-open')).address.hash).toBe('#/columns');
});

test.runIf(process.platform === 'linux')('with no browser it keeps serving', async () => {
  const { address, shows } = await serve('web', { env: { PATH: scratch() } });
  await shows('No browser');
  expect((await fetch(address)).status).toBe(200);
});

test('a port in use is a clear error', async () => {
  const { port } = (await serve('web --no-open')).address;
  expectError(parlour(`web --no-open --port ${port}`), `Port ${port} is in use`, 1);
});

test('--no-python gives a small page, whether saved or served', async () => {
  const path = join(scratch(), 'page.html');
  expect(parlour(['web', '--no-python', '--out', path]).status).toBe(0);
  const page = readFileSync(path, 'utf8');
  expect(Buffer.byteLength(page)).toBeLessThan(3.5e6);
  expect(page).toMatch(/<body data-opens="">.*<\/template>\s*<\/body>/s);
  expect(page).not.toContain('<template id="python">');
  const { address } = await serve('web --no-open --no-python');
  expect(await (await fetch(address)).text()).toBe(page);
});

test('--out replaces a file and leaves nothing beside it', () => {
  const path = fileWith('page.html', 'old');
  expect(parlour(['web', '--out', path]).status).toBe(0);
  expect(readFileSync(path, 'utf8')).toMatch(/^<!doctype html>.*SIL Open Font License/is);
  expect(readdirSync(dirname(path))).toEqual(['page.html']);
});

test('--out names a place where it cannot save', () => {
  expectError(parlour(['web', '--out', scratch()]), /is a folder/);
  expectError(parlour(['web', '--out', join(scratch(), 'no/page.html')]), /folder exists/);
});
