import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { handoutLanguage } from './handout-language.ts';
import { lineNotes, type LineNote } from './line-notes.ts';
import { hangingIndent } from './hanging-indent.ts';

/** How much is shown above and below a marked line. */
const LINES_AROUND = 3;

export { highlightLines, pythonParser } from './highlight.ts';
export type { LineNote };

export interface MarkedLine {
  line: number;
  kind: 'error' | 'step';
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #mark = new Compartment();
  readonly #notes = new Compartment();
  readonly #extensions: Extension;
  /** Each file keeps its own history and cursor. */
  readonly #states = new Map<string, EditorState>();
  #name = '';

  constructor(
    parent: HTMLElement,
    attributes: Record<string, string>,
    onChange: (code: string) => void,
  ) {
    this.#extensions = [
      syntaxHighlighting(classHighlighter),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndent,
      keepPageStill,
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      this.#mark.of([]),
      this.#notes.of([]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: '0' }),
      // Tab indents only for someone who has begun to work here, and so traps nobody who is passing through.
      EditorView.domEventObservers({
        blur: (_, view) => view.setTabFocusMode(true),
        pointerup: (_, view) => view.setTabFocusMode(false),
      }),
      EditorView.updateListener.of(({ docChanged, view, state }) => {
        if (!docChanged) return;
        view.setTabFocusMode(false);
        onChange(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
    this.#view.setTabFocusMode(true);
  }

  show(name: string, code: string, marked?: MarkedLine): void {
    const view = this.#view;
    const extensions = [name.endsWith('.md') ? handoutLanguage : python(), this.#extensions];
    if (name !== this.#name) {
      this.#states.set(this.#name, view.state);
      this.#name = name;
      view.setState(this.#states.get(name) ?? EditorState.create({ extensions }));
    }
    // Code that was not typed here starts a new history, so that Ctrl+Z can never take it away.
    if (!view.state.doc.eq(view.state.toText(code)))
      view.setState(EditorState.create({ doc: code, extensions }));
    const { doc } = view.state;
    if (!marked || marked.line < 1 || marked.line > doc.lines)
      return view.dispatch({ effects: this.#mark.reconfigure([]) });
    const { from } = doc.line(marked.line);
    const decoration = Decoration.line({ class: `${marked.kind}-line` }).range(from);
    view.dispatch({
      effects: this.#mark.reconfigure(EditorView.decorations.of(Decoration.set(decoration))),
    });
    // A mistake that appears while someone types must not take their line out of view.
    if (view.hasFocus && marked.kind === 'error') return;
    view.dispatch({
      effects: EditorView.scrollIntoView(from, { yMargin: LINES_AROUND * view.defaultLineHeight }),
    });
  }

  /** Shows each note under its line. */
  annotate(notes: LineNote[]): void {
    this.#view.dispatch({
      effects: this.#notes.reconfigure(lineNotes(this.#view.state.doc, notes)),
    });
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

/** The editor's own way of scrolling would move the page too, and the buttons with it. */
const keepPageStill = EditorView.scrollHandler.of((view, { head }, { yMargin }) => {
  if (view.hasFocus) return false;
  const { top, bottom } = view.lineBlockAt(head);
  const box = view.scrollDOM;
  box.scrollTop = Math.min(
    top - yMargin,
    Math.max(box.scrollTop, bottom + yMargin - box.clientHeight),
  );
  return true;
});
