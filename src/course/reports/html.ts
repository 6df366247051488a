import { escapeHtml } from '../../core/format.ts';
import style from './document.css?raw';

/** Apart from its tag, which the build would otherwise take for the policy of Parlour's own page. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export function htmlTable([headings = [], ...rows]: string[][]): string {
  const row = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  return `<table><thead>${row(headings, 'th')}</thead><tbody>${rows.map((cells) => row(cells, 'td')).join('\n')}</tbody></table>`;
}

/** A whole page, which may run no script and fetch nothing. */
export function htmlDocument(title: string, body: string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(POLICY)}">
<title>${escapeHtml(title)}</title>
<style>${style}</style>
<main>
<h1>${escapeHtml(title)}</h1>
${body.join('\n')}
</main>
</html>
`;
}
