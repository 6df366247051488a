/** Vite's own list of licences leaves out workers, fonts, data and the headers of files. */
import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { readText } from './credits.ts';
import { noticesFor } from './notices.ts';

const CSS_REFERENCE = /(?:@import\s+['"]|url\(\s*['"]?)([^'")]+)/g;

/** Adds every file that goes into a build to `files`. A page shares them with its workers. */
export function collectFiles(files: Set<string>): Plugin {
  async function add(context: Rolldown.PluginContext, id: string): Promise<void> {
    const file = id.replace(/\?.*/, '');
    if (files.has(file) || !isAbsolute(file) || !existsSync(file)) return;
    files.add(file);
    if (!file.endsWith('.css')) return;
    // What a style sheet imports, such as a font, is no module.
    for (const [, reference = ''] of readText(file).matchAll(CSS_REFERENCE)) {
      const found = await context.resolve(reference, file);
      if (found) await add(context, found.id);
    }
  }
  return {
    name: 'collect-files',
    async moduleParsed({ id }) {
      await add(this, id);
    },
    async generateBundle(_, bundle) {
      const copied = Object.values(bundle).flatMap((output) =>
        output.type === 'asset' ? output.originalFileNames : [],
      );
      for (const path of copied) await add(this, resolve(this.environment.config.root, path));
    },
  };
}

/** Writes NOTICES.md beside a bundle. */
export function noticesInFolder(): Plugin[] {
  const files = new Set<string>();
  const write: Plugin = {
    name: 'notices-in-folder',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'NOTICES.md', source: noticesFor(files) });
    },
  };
  return [collectFiles(files), write];
}

/** The page travels alone, so it carries its notices inside. */
export function noticesInPage(files: Set<string>): Plugin {
  return {
    name: 'notices-in-page',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const text = noticesFor(files).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        return html.replace('<!-- notices -->', () => text);
      },
    },
  };
}
