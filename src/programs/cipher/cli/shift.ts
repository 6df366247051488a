import { readFileSync } from 'node:fs';
import { safeForOutput } from '../../../terminal/io/output.ts';
import { saveFile } from '../../../terminal/io/saving.ts';
import { readInto, writeOut } from '../../../terminal/io/streams.ts';
import { parseCipher, type CipherOptions } from '../engine/encrypt.ts';
import { inverse, type Cipher } from '../engine/shift.ts';
import { StreamShifter, shiftQuickly } from '../engine/stream-shifter.ts';
import { sourceOf, warnOfCurlyQuotes, wholeText, type InputFlags } from './input.ts';
import { SimdShifter, suitsSimd } from './simd-shifter.ts';

const CHUNK_BYTES = 65_536;

export interface ShiftFlags extends CipherOptions, InputFlags {
  out?: string;
  json?: boolean;
}

export async function shiftVerb(
  verb: 'encrypt' | 'decrypt',
  typed: string | undefined,
  flags: ShiftFlags,
): Promise<void> {
  const { out = '-', json } = flags;
  const isDecrypting = verb === 'decrypt';
  const cipher = isDecrypting ? inverse(parseCipher(flags)) : parseCipher(flags);
  const source = json ? undefined : sourceOf(typed, flags);
  if (source !== undefined) {
    const chunks = shiftStream(source, cipher, isDecrypting);
    return out === '-' ? writeOut(chunks) : saveFile(out, chunks);
  }
  const whole = await wholeText(typed, flags, 20);
  if (isDecrypting) warnOfCurlyQuotes(whole);
  const text = shiftQuickly(whole, cipher);
  const result = json ? JSON.stringify({ text }) : text;
  await saveFile(out, [`${out === '-' ? safeForOutput(result) : result}\n`]);
}

/** Each chunk lasts only until the next is asked for. */
async function* shiftStream(
  source: string,
  cipher: Cipher,
  isDecrypting: boolean,
): AsyncGenerator<Uint8Array> {
  const simd = suitsSimd(cipher)
    ? new SimdShifter(cipher, readFileSync(new URL('shift.wasm', import.meta.url)))
    : undefined;
  const shifter = simd ?? new StreamShifter(cipher);
  // Curly quotes come from pasting a short message, so only a stream's start is checked for them.
  let checks = isDecrypting ? 4 : 0;
  for await (const chunk of readInto(source, simd?.buffer ?? new Uint8Array(CHUNK_BYTES))) {
    if (checks-- > 0 && warnOfCurlyQuotes(Buffer.from(chunk).toString())) checks = 0;
    yield shifter.push(chunk);
  }
  yield shifter.end();
}
