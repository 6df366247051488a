import { InputError } from '../core/errors.ts';

export type Attempt<Value> =
  | { value: Value; problem?: undefined; error?: undefined }
  | { value?: undefined; problem: string; error?: InputError };

/** Turns an InputError into a message for the page. Any other error is a fault of ours. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message, error };
    throw error;
  }
}
