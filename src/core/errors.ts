/** The input is wrong, or past a limit. The message names the cause, the place and the way out. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The input is well formed, but it asks for what cannot be done. */
export class ImpossibleError extends InputError {}

/** Calls `read`, and puts the name of its source, such as a file, before any InputError's message. */
export function withSourceNamed<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${source}: ${error.message}`;
    throw error;
  }
}
