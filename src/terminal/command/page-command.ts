import { Option, type Command } from 'commander';
import { countOption } from './options.ts';
import type { PageFlags } from './serve-page.ts';

// Always the same, because a browser keeps saved games under the address, port included.
const DEFAULT_PORT = 7275;

/** Makes a command open the page at a route, such as `#/columns`. */
export function opensPage(command: Command, route = ''): Command {
  const help = 'the port to listen on, or 0 for any free one';
  return command
    .addOption(
      countOption('--port <n>', help, 'The port', { min: 0, max: 65_535 }).default(DEFAULT_PORT),
    )
    .option('--no-open', 'print the address without opening a browser')
    .addOption(new Option('--out <file>', 'save the page as one HTML file').conflicts('port'))
    .action(async (flags: PageFlags) =>
      (await import('./serve-page.ts')).showPage(
        flags,
        flags.seed === undefined ? route : `${route}?seed=${flags.seed}`,
      ),
    );
}
