import { createInterface, type Interface } from 'node:readline';
import { interrupt } from './exit.ts';
import { byteLines } from './lines.ts';
import { drained, print, printBytes, printableBytes } from './output.ts';

const LONGEST_ANSWER = 2_000_000;

/** Asks questions. Every answer is `undefined` once the input has ended, which counts as quitting. */
export class Prompter {
  /** Lets a person at a terminal edit an answer. */
  readonly #editor?: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #ended = false;

  constructor() {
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

  /** Free text exactly as it came, one character for each byte, for `printBytes` to give back. */
  async rawText(question: string): Promise<string | undefined> {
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

  /** Asks until `parse` makes sense of the answer, which it gets trimmed and in lower case. */
  async untilValid<Answer>(
    question: string,
    retryMessage: string,
    parse: (answer: string) => Answer | undefined,
  ): Promise<Answer | undefined> {
    for (;;) {
      const typed = await this.rawText(question);
      if (typed === undefined) return undefined;
      const answer = parse(Buffer.from(typed, 'latin1').toString().trim().toLowerCase());
      if (answer !== undefined) return answer;
      print(retryMessage);
    }
  }

  /** One of the words, typed whole or by its first letter. */
  oneOf<Word extends string>(
    question: string,
    retryMessage: string,
    words: readonly Word[],
  ): Promise<Word | undefined> {
    return this.untilValid(question, retryMessage, (answer) =>
      words.find((oneOf) => answer === oneOf || answer === oneOf[0]),
    );
  }

  /** Shows a numbered menu, and gives the entry whose number or name is typed. */
  menu<Entry extends { name: string }>(
    question: string,
    retryMessage: string,
    entries: readonly Entry[],
  ): Promise<Entry | undefined> {
    print('', ...entries.map(({ name }, index) => `${index + 1}. ${name}`), '');
    return this.untilValid(question, retryMessage, (answer) =>
      entries.find(({ name }, index) => [String(index + 1), name.toLowerCase()].includes(answer)),
    );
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
