export { InputError } from '../../../core/errors.ts';
export { bruteForce, decrypt, encrypt, type Candidate } from './caesar.ts';
