import { createInterface, type Interface } from 'node:readline';
import { interrupt } from './exit.ts';
import { drained, print } from './output.ts';

/** Asks questions. Every answer is `undefined` once the input has ended, which counts as quitting. */
export class Prompter {
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  readonly #editing = process.stdin.isTTY && process.stdout.isTTY;
  #ended = false;

  constructor() {
    this.#readline = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.#editing,
      crlfDelay: Infinity,
    });
    // Taken at once: `question()` would lose piped lines that arrive between questions.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('SIGINT', interrupt);
    this.#readline.on('close', () => (this.#ended = true));
  }

  /** Free text, exactly as it was typed. */
  async text(question: string): Promise<string | undefined> {
    await drained();
    if (this.#editing && !this.#ended) {
      this.#readline.setPrompt(`${question} `);
      this.#readline.prompt();
    } else {
      process.stdout.write(`${question} `);
    }
    const { value: answer } = await this.#lines.next();
    if (answer === undefined) print('');
    else if (!process.stdin.isTTY) print(answer);
    return answer;
  }

  /** Asks until `understand` makes sense of the answer, which it gets trimmed and in lower case. */
  async checked<Answer>(
    question: string,
    complaint: string,
    understand: (answer: string) => Answer | undefined,
  ): Promise<Answer | undefined> {
    for (;;) {
      const typed = await this.text(question);
      if (typed === undefined) return undefined;
      const answer = understand(typed.trim().toLowerCase());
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

  /** Shows a numbered menu, and gives the entry whose number is typed. */
  menu<Entry extends { name: string }>(
    question: string,
    complaint: string,
    entries: readonly Entry[],
  ): Promise<Entry | undefined> {
    print('', ...entries.map(({ name }, index) => `${index + 1}. ${name}`), '');
    return this.checked(question, complaint, (answer) =>
      entries.find((_, index) => answer === String(index + 1)),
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
