import { print } from '../../../terminal/io/output.ts';
import { checkWritable, saveFile } from '../../../terminal/io/saving.ts';
import { Screen } from '../../../terminal/io/screen.ts';
import type { Move } from '../engine/game.ts';
import { parseSetup, type SetupOptions } from '../engine/modes.ts';
import { formatReplay } from '../engine/replay/replay-file.ts';
import { RecordedGame } from '../engine/replay/recorded-game.ts';
import { RealTimeGame } from '../live/real-time-game.ts';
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
  const recorded = new RecordedGame(parseSetup(flags));
  if (flags.save !== undefined) await checkWritable(flags.save);
  await playLive(recorded);
  print(...formatOutcome(recorded.game));
  if (flags.save !== undefined) await saveFile(flags.save, [formatReplay(recorded.recording)]);
}

function playLive(recorded: RecordedGame): Promise<void> {
  return new Promise((resolve) => {
    const live = new RealTimeGame(recorded, () => screen.draw(drawView(live)));
    const screen = new Screen(VIEW_SIZE, {
      onHidden: () => live.pause(),
      onKey(key) {
        const move = MOVES.get(key);
        if (move) live.make(move);
        else if (key === 'q' || (key === 'return' && recorded.isFinished)) {
          live.close();
          screen.close();
          resolve();
        } else if (key === 'p' && live.isRunning) live.pause();
        else if ((key === 'p' || key === 'return') && screen.fits) live.resume();
      },
    });
    live.resume();
  });
}
