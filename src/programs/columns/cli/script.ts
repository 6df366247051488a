import { inputLines } from '../../../terminal/io/lines.ts';
import type { FormatFlags } from '../../../terminal/command/options.ts';
import { drained, print, printJson } from '../../../terminal/io/output.ts';
import { formatField } from '../engine/format-field.ts';
import { ScriptReader } from '../engine/script/script.ts';

export async function scriptVerb({ json }: FormatFlags): Promise<void> {
  const reader = new ScriptReader();
  for await (const line of inputLines()) {
    const field = reader.read(line);
    if (field && !json) print(formatField(field));
    if (reader.finished) break;
    await drained();
  }
  const result = reader.result();
  if (json) printJson(result);
  else if (result.over) print('GAME OVER');
}
