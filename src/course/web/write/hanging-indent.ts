/** A wrapped line goes on under its own indent, since in Python the indent is the meaning. */
import { countColumn } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** Deeper than this would leave a phone no room for the rest of the line. */
const DEEPEST = 20;

export const hangingIndent = EditorView.decorations.compute(
  ['doc'],
  ({ doc, tabSize }): DecorationSet => {
    const decorations = [];
    let from = 0;
    for (const line of doc.iterLines()) {
      const indent = Math.min(countColumn(/^\s*/.exec(line)![0], tabSize), DEEPEST);
      if (indent > 0)
        decorations.push(
          Decoration.line({ attributes: { style: `--indent: ${indent}ch` } }).range(from),
        );
      from += line.length + 1;
    }
    return Decoration.set(decorations);
  },
);
