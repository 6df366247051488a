/** The input is wrong, or past a limit. The message names the cause, the place and the way out. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The input is fine, but the job cannot be done. */
export class JobError extends Error {
  override name = 'JobError';
}
