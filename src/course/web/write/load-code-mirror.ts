import { embeddedFiles } from '../../../browser/embedded-files.ts';
import type * as CodeMirror from './code-mirror.ts';

/** The name that scripts/build/embed-files.ts gives to the exports of code-mirror.ts. */
declare const parlourEditor: typeof CodeMirror;

let loading: Promise<typeof CodeMirror> | undefined;

/** The editor is nearly as large as the rest of the app, so it is a script of its own. */
export function loadCodeMirror(): Promise<typeof CodeMirror> {
  return (loading ??= runScript());
}

async function runScript(): Promise<typeof CodeMirror> {
  const unpack = await embeddedFiles('editor');
  const script = document.createElement('script');
  script.text = new TextDecoder().decode(await unpack('script'));
  document.head.append(script);
  // It has run by now, and a saved copy of the page should not hold it twice.
  script.remove();
  return parlourEditor;
}
