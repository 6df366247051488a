import { readFileSync } from 'node:fs';
import { interruptible } from '../../../terminal/io/interruptible.ts';
import { safeForOutput } from '../../../terminal/io/output.ts';
import { saveFile } from '../../../terminal/io/saving.ts';
import { readInto, writeOut } from '../../../terminal/streams/streams.ts';
import { CIPHERS } from '../engine/ciphers/catalogue.ts';
import { cipherFor, cipherNameOf, parseShift, type CipherOptions } from '../engine/encrypt.ts';
import { inverse, type Cipher } from '../engine/shift.ts';
import { StreamShifter, shiftQuickly } from '../engine/stream-shifter.ts';
import { sourceOf, warnOfCurlyQuotes, wholeText, type InputFlags } from './input.ts';
import { SimdShifter, suitsSimd } from './simd-shifter.ts';

const CHUNK_BYTES = 65_536;
/** For a text that is held whole. */
const MEGABYTES = { shift: 20, other: 5 };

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
  const source = json ? undefined : sourceOf(typed, flags);
  const name = cipherNameOf(flags);
  let result: string;
  if (CIPHERS[name].family === 'shift' && flags.advance === undefined) {
    const cipher = isDecrypting ? inverse(parseShift(flags)) : parseShift(flags);
    if (source !== undefined) {
      const chunks = shiftStream(source, cipher, isDecrypting);
      return out === '-' ? writeOut(chunks) : saveFile(out, chunks);
    }
    const whole = await wholeText(typed, flags, MEGABYTES.shift);
    if (isDecrypting) warnOfCurlyQuotes(whole);
    result = shiftQuickly(whole, cipher);
  } else {
    const apply = cipherFor(flags)[verb];
    const whole = await wholeText(typed, flags, MEGABYTES.other);
    // A file's last line end is no part of its message, except to Base64, which keeps every byte.
    const isExact = typed !== undefined || name === 'base64';
    const ending = isExact ? '' : (/\r?\n$/.exec(whole.slice(-2))?.[0] ?? '');
    result = await interruptible(() => apply(whole.slice(0, whole.length - ending.length)));
    const movesLineEnds = flags.keepSpaces && !isExact && !isDecrypting;
    result += movesLineEnds ? endingAfter(result, ending) : ending;
  }
  if (json) result = JSON.stringify({ text: result });
  const endsLine = source === undefined || (name === 'base64' && !isDecrypting);
  await saveFile(out, [(out === '-' ? safeForOutput(result) : result) + (endsLine ? '\n' : '')]);
}

/** A line end that has been moved to the end of a secret must not pass for the file's own. */
function endingAfter(secret: string, ending: string): string {
  if (secret.endsWith('\r') && ending) return '\r\n';
  return secret.endsWith('\n') ? ending || '\n' : ending;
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
