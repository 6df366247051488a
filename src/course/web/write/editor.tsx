import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeEditor, LineNote, MarkedLine } from './code-mirror.ts';
import { loadCodeMirror } from './load-code-mirror.ts';

interface Props {
  label: string;
  name: string;
  code: string;
  marked?: MarkedLine;
  notes?: LineNote[];
  onChange: (code: string) => void;
  onReady: (editor: CodeEditor) => void;
  children: ComponentChildren;
}

export function Editor({
  label,
  name,
  code,
  marked,
  notes,
  onChange,
  onReady,
  children,
}: Props): JSX.Element {
  const keysId = useId();
  const latest = useRef(onChange);
  latest.current = onChange;
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  useLayoutEffect(() => {
    const element = parent.current!;
    const started = loadCodeMirror().then(
      (module) =>
        new module.CodeEditor(
          element,
          { 'aria-label': label, 'aria-describedby': keysId },
          (typed) => latest.current(typed),
        ),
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
  useLayoutEffect(() => editor?.annotate(notes ?? []), [editor, name, code, JSON.stringify(notes)]);
  return (
    <div class="editor-box">
      {children}
      <div class="editor" ref={parent} />
      <p class="aside" id={keysId}>
        Tab indents once you are typing. Escape, then Tab, leaves.
      </p>
    </div>
  );
}
