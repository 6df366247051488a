import type { Game } from '../engine/game.ts';

/** Notes, in semitones above middle C. */
const TUNES = {
  move: [7],
  rotate: [12],
  freeze: [-12],
  clear: [12, 16, 19],
  won: [12, 16, 19, 24, 28],
  lost: [7, 3, 0, -5],
};
const MIDDLE_C = 261.63;
const NOTE = { gap: 0.07, length: 0.16, volume: 0.07 };

/** Synthesised sound. It is silent until it is woken by something that the player does. */
export class Sound {
  muted = false;
  #audio?: AudioContext;

  wake(): void {
    this.#audio ??= new AudioContext();
    void this.#audio.resume();
  }

  close(): void {
    void this.#audio?.close();
  }

  /** Plays whatever happened between two moments of a game. */
  follow(before: Game, after: Game): void {
    const [was, is] = [before.field.faller, after.field.faller];
    if (after.ending && !before.ending)
      this.#play(after.ending === 'won' ? TUNES.won : TUNES.lost, 0, 2);
    else if (after.jewels > before.jewels)
      this.#play(TUNES.clear, 2 * Math.min(after.chain - 1, 8));
    else if (was && !is) this.#play(TUNES.freeze);
    else if (was && is && was.jewels !== is.jewels) this.#play(TUNES.rotate);
    else if (was && is && was.column !== is.column) this.#play(TUNES.move);
  }

  #play(tune: number[], raised = 0, slowed = 1): void {
    const audio = this.#audio;
    if (this.muted || audio?.state !== 'running') return;
    tune.forEach((note, n) => {
      const start = audio.currentTime + n * NOTE.gap * slowed;
      const end = start + NOTE.length * slowed;
      const frequency = MIDDLE_C * 2 ** ((note + raised) / 12);
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const fader = new GainNode(audio);
      fader.gain.setValueAtTime(NOTE.volume, start).exponentialRampToValueAtTime(0.001, end);
      tone.connect(fader).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    });
  }
}
