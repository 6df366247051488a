import { createInterface, type Interface } from 'node:readline';
import { interrupt } from './exit.ts';
import { drained, print, printBytes } from './output.ts';

/** Asks questions. Every answer is `undefined` once the input has ended, which counts as quitting. */
export class Prompter {
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #editing = process.stdin.isTTY && process.stdout.isTTY;
  #ended = false;

  constructor() {
    if (!this.#editing) process.stdin.setEncoding('latin1');
    this.#readline = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.#editing,
      crlfDelay: Infinity,
      // With a history, the up arrow would replace what has been typed.
      historySize: 0,
    });
    // Taken at once: `question()` would lose piped lines that arrive between questions.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('SIGINT', interrupt);
    this.#readline.on('close', () => (this.#ended = true));
  }

  /** Free text exactly as it came, one character for each byte, for `printBytes` to give back. */
  async bytes(question: string): Promise<string | undefined> {
    await drained();
    if (this.#editing && !this.#ended) {
      this.#readline.setPrompt(`${question} `);
      this.#readline.prompt();
    } else {
      process.stdout.write(`${question} `);
    }
    const { value: answer } = await this.#lines.next();
    if (answer === undefined) print('');
    else if (!process.stdin.isTTY) printBytes(answer);
    return answer && this.#editing ? Buffer.from(answer).toString('latin1') : answer;
  }

  /** Asks until `understand` makes sense of the answer, which it gets trimmed and in lower case. */
  async checked<Answer>(
    question: string,
    complaint: string,
    understand: (answer: string) => Answer | undefined,
  ): Promise<Answer | undefined> {
    for (;;) {
      const typed = await this.bytes(question);
      if (typed === undefined) return undefined;
      const answer = understand(Buffer.from(typed, 'latin1').toString().trim().toLowerCase());
      if (answer !== undefined) return answer;
      print(complaint);
    }
  }

  /** One of the words, typed whole or by its first letter. */
  word<Word extends string>(
    question: string,
    complaint: string,
    words: readonly Word[],
  ): Promise<Word | undefined> {
    return this.checked(question, complaint, (answer) =>
      words.find((word) => answer === word || answer === word[0]),
    );
  }

  /** Shows a numbered menu, and gives the entry whose number or name is typed. */
  menu<Entry extends { name: string }>(
    question: string,
    complaint: string,
    entries: readonly Entry[],
  ): Promise<Entry | undefined> {
    print('', ...entries.map(({ name }, index) => `${index + 1}. ${name}`), '');
    return this.checked(question, complaint, (answer) =>
      entries.find(({ name }, index) => [String(index + 1), name.toLowerCase()].includes(answer)),
    );
  }

  close(): void {
    this.#readline.close();
    // A pipe that its writer holds open would keep the command alive.
    process.stdin.destroy();
  }
}

export async function withPrompter<Result>(
  talk: (ask: Prompter) => Promise<Result>,
): Promise<Result> {
  const ask = new Prompter();
  try {
    return await talk(ask);
  } finally {
    ask.close();
  }
}
