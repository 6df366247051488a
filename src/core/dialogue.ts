/** Asks questions. Every answer is `undefined` once the input has ended, which counts as quitting. */
export abstract class Dialogue {
  abstract print(...lines: string[]): void;

  abstract text(question: string): Promise<string | undefined>;

  /** Free text exactly as it came, for `printRaw` to give back. */
  rawText(question: string): Promise<string | undefined> {
    return this.text(question);
  }

  printRaw(...lines: string[]): void {
    this.print(...lines);
  }

  /** Asks until `parse` makes sense of the answer, which it gets trimmed and in lower case. */
  async untilValid<Answer>(
    question: string,
    retryMessage: string,
    parse: (answer: string) => Answer | undefined,
  ): Promise<Answer | undefined> {
    for (;;) {
      const typed = await this.text(question);
      if (typed === undefined) return undefined;
      const answer = parse(typed.trim().toLowerCase());
      if (answer !== undefined) return answer;
      this.print(retryMessage);
    }
  }

  /** One of the words, typed whole or by its first letter. */
  oneOf<Word extends string>(
    question: string,
    retryMessage: string,
    words: readonly Word[],
  ): Promise<Word | undefined> {
    return this.untilValid(question, retryMessage, (answer) =>
      words.find((word) => answer === word || answer === word[0]),
    );
  }

  /** Shows a numbered menu, and gives the entry whose number or name is typed. */
  menu<Entry extends { name: string }>(
    question: string,
    retryMessage: string,
    entries: readonly Entry[],
  ): Promise<Entry | undefined> {
    this.print('', ...entries.map(({ name }, index) => `${index + 1}. ${name}`), '');
    return this.untilValid(question, retryMessage, (answer) =>
      entries.find(({ name }, index) => [String(index + 1), name.toLowerCase()].includes(answer)),
    );
  }
}
