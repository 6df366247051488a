import type { Command } from 'commander';

const STARTS_WITH_A_DASH = /^-[-.\s/|]+$/;

/** Commander takes Morse code that starts with a dash for a flag, unless something comes before it. */
export function acceptingMorse(verb: Command): Command {
  const parseOptions = verb.parseOptions.bind(verb);
  const takesValue = (word?: string): boolean =>
    verb.options.some(({ long, required }) => required && long === word);
  verb.parseOptions = (words) => {
    // No real argument can hold a NUL.
    const { operands, unknown } = parseOptions(
      words.map((word, at) =>
        word !== '--' && STARTS_WITH_A_DASH.test(word) && !takesValue(words[at - 1])
          ? `\0${word}`
          : word,
      ),
    );
    const restore = (word: string): string => word.replace('\0', '');
    return { operands: operands.map(restore), unknown: unknown.map(restore) };
  };
  return verb;
}
