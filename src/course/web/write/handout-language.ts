import { StreamLanguage } from '@codemirror/language';

/** Colours the lines of assignment.md that Parlour acts on. */
export const handoutLanguage = StreamLanguage.define({
  startState: () => ({ isInBlock: false }),
  token(stream, state) {
    const line = stream.string.trimStart();
    stream.skipToEnd();
    if (line.startsWith('```')) {
      state.isInBlock = !state.isInBlock;
      return 'keyword';
    }
    if (state.isInBlock) return 'string';
    return line.startsWith('#') ? 'heading' : line.startsWith('>') ? 'comment' : null;
  },
});
