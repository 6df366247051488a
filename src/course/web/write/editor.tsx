import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeEditor, MarkedLine } from './code-mirror.ts';
import { loadCodeMirror } from './load-code-mirror.ts';

interface Props {
  name: string;
  code: string;
  marked?: MarkedLine;
  onChange: (code: string) => void;
  onReady: (editor: CodeEditor) => void;
  children: ComponentChildren;
}

export function Editor({ name, code, marked, onChange, onReady, children }: Props): JSX.Element {
  const latest = useRef(onChange);
  latest.current = onChange;
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  useLayoutEffect(() => {
    const element = parent.current!;
    const started = loadCodeMirror().then(
      (module) => new module.CodeEditor(element, (typed) => latest.current(typed)),
    );
    void started.then((fresh) => {
      setEditor(fresh);
      onReady(fresh);
    });
    return () => void started.then((old) => old.destroy());
  }, []);
  useLayoutEffect(
    () => editor?.show(name, code, marked),
    [editor, name, code, marked?.line, marked?.kind],
  );
  return (
    <div class="editor-box">
      {children}
      <div class="editor" ref={parent} />
      <p class="aside" id="editor-keys">
        Tab indents once you are typing. Escape, then Tab, leaves.
      </p>
    </div>
  );
}
