export { InputError } from '../../../core/errors.ts';
export type { AlphabetOptions } from './alphabet.ts';
export {
  brute,
  bruteForce,
  decrypt,
  encrypt,
  type BruteResult,
  type Candidate,
} from './ciphers/caesar.ts';
export type { CipherOptions } from './shift.ts';
export { crackLines, type CrackLinesResult } from './crack/crack-lines.ts';
export { crack, type CrackOptions, type CrackResult, type Reading } from './crack/crack.ts';
