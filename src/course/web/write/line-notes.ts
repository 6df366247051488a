import type { Extension, Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

export interface LineNote {
  line: number;
  text: string;
}

class Note extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), {
      className: 'line-note',
      textContent: this.#text,
    });
  }
}

/** The places are those of `doc`, so the notes go as soon as it changes. */
export function lineNotes(doc: Text, notes: LineNote[]): Extension {
  const widgets = notes
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map(({ line, text }) =>
      Decoration.widget({ widget: new Note(text), block: true, side: 1 }).range(doc.line(line).to),
    );
  return EditorView.decorations.compute(['doc'], (state) =>
    Decoration.set(state.doc === doc ? widgets : [], true),
  );
}
