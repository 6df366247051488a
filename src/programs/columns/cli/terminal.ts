import { print } from '../../../terminal/io/output.ts';
import { checkWritable, saveFile } from '../../../terminal/io/saving.ts';
import { Screen } from '../../../terminal/io/screen.ts';
import type { Move } from '../engine/game.ts';
import { parseSetup, type SetupOptions } from '../engine/modes.ts';
import { formatReplay } from '../engine/replay/replay-file.ts';
import { Run } from '../engine/replay/recorded-game.ts';
import { Session } from '../live/real-time-game.ts';
import { formatOutcome } from './replays.ts';
import { VIEW_SIZE, drawView } from './terminal-view.ts';

export interface TerminalFlags extends SetupOptions {
  save?: string;
}

const MOVES = new Map<string, Move>([
  ['left', 'left'],
  ['right', 'right'],
  ['space', 'rotate'],
  ['down', 'softDrop'],
  ['up', 'hardDrop'],
  ['h', 'hint'],
]);

export async function terminalVerb(flags: TerminalFlags): Promise<void> {
  const run = new Run(parseSetup(flags));
  if (flags.save !== undefined) await checkWritable(flags.save);
  await playLive(run);
  print(...formatOutcome(run.game));
  if (flags.save !== undefined) await saveFile(flags.save, [formatReplay(run.recording)]);
}

function playLive(run: Run): Promise<void> {
  return new Promise((resolve) => {
    const session = new Session(run, () => screen.draw(drawView(session)));
    const screen = new Screen(VIEW_SIZE, {
      onHidden: () => session.pause(),
      onKey(key) {
        const move = MOVES.get(key);
        if (move) session.make(move);
        else if (key === 'q' || (key === 'return' && run.isFinished)) {
          session.close();
          screen.close();
          resolve();
        } else if (key === 'p' && session.isRunning) session.pause();
        else if ((key === 'p' || key === 'return') && screen.fits) session.resume();
      },
    });
    session.resume();
  });
}
