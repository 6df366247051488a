import { createInterface, type Interface } from 'node:readline';
import { Dialogue } from '../../core/dialogue.ts';
import { interrupt } from './exit.ts';
import { byteLines } from './lines.ts';
import { drained, print, printBytes, printableBytes } from './output.ts';

const LONGEST_ANSWER = 2_000_000;

/** A dialogue with whoever is at the terminal, or with a pipe. */
export class Prompter extends Dialogue {
  /** Lets a person at a terminal edit an answer. */
  readonly #editor?: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #ended = false;

  constructor() {
    super();
    if (!process.stdin.isTTY || !process.stdout.isTTY) {
      this.#lines = byteLines(LONGEST_ANSWER);
      return;
    }
    this.#editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      crlfDelay: Infinity,
      // With a history, the up arrow would replace what has been typed.
      historySize: 0,
    });
    // Taken at once: `question()` would lose pasted lines that arrive between questions.
    this.#lines = this.#editor[Symbol.asyncIterator]();
    this.#editor.on('SIGINT', interrupt);
    this.#editor.on('close', () => (this.#ended = true));
  }

  /** Has one character for each byte, so that text in any encoding comes back unharmed. */
  override async rawText(question: string): Promise<string | undefined> {
    await drained();
    if (this.#editor && !this.#ended) {
      this.#editor.setPrompt(`${question} `);
      this.#editor.prompt();
    } else {
      process.stdout.write(`${question} `);
    }
    const { value: answer } = await this.#lines.next();
    if (answer === undefined) print('');
    else if (!process.stdin.isTTY) printBytes(printableBytes(answer));
    return answer && this.#editor ? Buffer.from(answer).toString('latin1') : answer;
  }

  async text(question: string): Promise<string | undefined> {
    const typed = await this.rawText(question);
    return typed && Buffer.from(typed, 'latin1').toString();
  }

  print(...lines: string[]): void {
    print(...lines);
  }

  override printRaw(...lines: string[]): void {
    printBytes(...lines);
  }

  close(): void {
    this.#editor?.close();
    // A pipe that its writer holds open would keep the command alive.
    process.stdin.destroy();
  }
}

export async function withPrompter<Result>(
  converse: (ask: Prompter) => Promise<Result>,
): Promise<Result> {
  const ask = new Prompter();
  try {
    return await converse(ask);
  } finally {
    ask.close();
  }
}
