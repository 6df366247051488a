import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeEditor, MarkedLine } from './code-mirror.ts';
import { loadCodeMirror } from './load-code-mirror.ts';

interface Props {
  code: string;
  marked?: MarkedLine;
  onChange: (code: string) => void;
  onReady: (editor: CodeEditor) => void;
}

export function Editor({ code, marked, onChange, onReady }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  useLayoutEffect(() => {
    const element = parent.current!;
    const started = loadCodeMirror().then((module) => new module.CodeEditor(element, onChange));
    void started.then((fresh) => {
      setEditor(fresh);
      onReady(fresh);
    });
    return () => void started.then((old) => old.destroy());
  }, []);
  useLayoutEffect(() => editor?.show(code, marked), [editor, code, marked?.line, marked?.kind]);
  return (
    <div class="editor-box">
      <div class="editor" ref={parent} />
      <p class="aside" id="editor-keys">
        Tab indents once you are typing. Escape, then Tab, leaves.
      </p>
    </div>
  );
}
