import { writeSync } from 'node:fs';
import { emitKeypressEvents, type Key } from 'node:readline';
import { exitOnSignals, interrupt } from './exit.ts';

// A second screen, no cursor and no wrapping of lines; and the way back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = { screen: '\x1b[2J', restOfLine: '\x1b[K' };

interface Size {
  columns: number;
  rows: number;
}

interface Listeners {
  /** Gets a name such as "left", "space" or "q". */
  onKey: (key: string) => void;
  /** The view can no longer be seen: the window is too small, or the command is suspended. */
  onHidden: () => void;
}

/** The whole terminal, for a live view. It is given back as it was on every way out. */
export class Screen {
  readonly #size: Size;
  readonly #listeners: Listeners;
  #view: string[] = [];
  #shown: string[] = [];
  #isActive = false;

  constructor(size: Size, listeners: Listeners) {
    this.#size = size;
    this.#listeners = listeners;
    if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
      throw new Error('Live play needs a terminal. Run it in one, with no pipe or redirection.');
    }
    if (!this.fits) throw new Error(this.#tooSmall().join(' '));

    emitKeypressEvents(process.stdin);
    process.stdin.on('keypress', (_, key: Key) => this.#press(key));
    process.stdout.on('resize', () => this.#refresh());
    process.on('SIGCONT', () => this.#enter());
    process.on('exit', () => this.#restore());
    exitOnSignals();
    this.#enter();
  }

  get fits(): boolean {
    return process.stdout.columns >= this.#size.columns && process.stdout.rows >= this.#size.rows;
  }

  /** Rewrites only the lines that have changed, in one write, so nothing flickers. */
  draw(view: string[]): void {
    this.#view = view;
    if (!this.#isActive) return;
    const lines = this.fits ? view : this.#tooSmall();
    const changes = lines.map((line, row) =>
      line === this.#shown[row] ? '' : `\x1b[${row + 1}H${line}${CLEAR.restOfLine}`,
    );
    process.stdout.write(changes.join(''));
    this.#shown = lines;
  }

  close(): void {
    this.#restore();
    process.stdin.destroy();
  }

  #enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#isActive = true;
    this.#refresh();
  }

  #restore(): void {
    if (!this.#isActive) return;
    this.#isActive = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has been closed, so there is nothing to restore.
    }
  }

  #refresh(): void {
    this.#shown = [];
    process.stdout.write(CLEAR.screen);
    if (!this.fits) this.#listeners.onHidden();
    this.draw(this.#view);
  }

  /** In raw mode Ctrl-C and Ctrl-Z are only keys, so their work is ours to do. */
  #press({ name = '', ctrl }: Key): void {
    if (!ctrl) this.#listeners.onKey(name);
    else if (name === 'c') interrupt();
    else if (name === 'd') this.#listeners.onKey('q');
    else if (name === 'z' && process.platform !== 'win32') {
      this.#listeners.onHidden();
      this.#restore();
      // The whole job stops, as it would in a cooked terminal, so the shell gets its prompt back.
      process.kill(0, 'SIGTSTP');
      this.#enter();
    }
  }

  #tooSmall(): string[] {
    return [
      'The terminal is too small.',
      `Make it ${this.#size.columns} by ${this.#size.rows} or more.`,
    ];
  }
}
