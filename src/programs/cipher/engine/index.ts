export { InputError } from '../../../core/errors.ts';
export type { AlphabetOptions } from './alphabet.ts';
export { brute, bruteForce, type BruteResult, type Candidate } from './ciphers/caesar.ts';
export { crackLines, type CrackLinesResult } from './crack/crack-lines.ts';
export { crack, type CrackResult, type Reading } from './crack/crack.ts';
export type { CrackOptions } from './crack/settings.ts';
export { decrypt, encrypt, type CipherOptions } from './encrypt.ts';
