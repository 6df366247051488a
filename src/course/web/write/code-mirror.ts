import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, Compartment } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** Marks a change that was not typed here, and so need not be saved. */
const fromOutside = Annotation.define<boolean>();

export interface MarkedLine {
  line: number;
  kind: 'error' | 'step';
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #mark = new Compartment();

  constructor(parent: HTMLElement, onChange: (code: string) => void) {
    this.#view = new EditorView({
      parent,
      extensions: [
        python(),
        syntaxHighlighting(classHighlighter),
        indentUnit.of('    '),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        EditorView.lineWrapping,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        this.#mark.of([]),
        EditorView.contentAttributes.of({
          'aria-label': 'Your code',
          'aria-describedby': 'editor-keys',
          tabindex: '0',
        }),
        // Tab indents only for someone who has begun to work here, and so traps nobody who is passing through.
        EditorView.domEventObservers({
          blur: (_, view) => view.setTabFocusMode(true),
          pointerup: (_, view) => view.setTabFocusMode(false),
        }),
        EditorView.updateListener.of(({ docChanged, transactions, view, state }) => {
          if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
          view.setTabFocusMode(false);
          onChange(state.doc.toString());
        }),
      ],
    });
    this.#view.setTabFocusMode(true);
  }

  show(code: string, marked?: MarkedLine): void {
    const view = this.#view;
    if (!view.state.doc.eq(view.state.toText(code))) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: fromOutside.of(true),
      });
    }
    const { doc } = view.state;
    if (!marked || marked.line < 1 || marked.line > doc.lines)
      return view.dispatch({ effects: this.#mark.reconfigure([]) });
    const { from } = doc.line(marked.line);
    const decoration = Decoration.line({ class: `${marked.kind}-line` }).range(from);
    view.dispatch({
      effects: this.#mark.reconfigure(EditorView.decorations.of(Decoration.set(decoration))),
    });
    // The editor's own way of scrolling would move the page too, and the buttons with it.
    view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
