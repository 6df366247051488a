/** The saves of version 1, as far as the migration looks into them. */
import * as v from 'valibot';

export const Save = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.literal(1) }));
export type Fields = v.InferOutput<typeof Save>;

const Text = v.looseObject({ text: v.string() });

/** The latest first. `texts` has what came in the link, under the names of its saves. */
export const Links = v.object({
  links: v.array(
    v.object({
      id: v.number(),
      source: v.string(),
      changedAt: v.number(),
      texts: v.record(v.string(), v.string()),
    }),
  ),
});

export const Lists = v.object({ lists: v.array(v.looseObject({ name: v.string() })) });
export const Workbook = v.object({ sheets: v.array(Text), book: v.optional(Text) });
export const Puzzle = v.object({ puzzle: v.string() });
export const Puzzles = v.object({ started: v.array(v.string()) });
export const Scores = v.object({
  scores: v.array(v.looseObject({ date: v.string(), replay: v.string() })),
});

export const Register = v.object({
  classId: v.number(),
  values: v.record(v.string(), v.number()),
  students: v.array(
    v.object({
      name: v.string(),
      file: v.string(),
      problem: v.optional(v.string()),
      checksum: v.optional(v.string()),
      verdicts: v.optional(
        v.array(
          v.object({ id: v.string(), passed: v.nullable(v.boolean()), feedback: v.string() }),
        ),
      ),
      judged: v.record(v.string(), v.string()),
    }),
  ),
});
export const Programs = v.object({
  classId: v.number(),
  programs: v.array(v.nullable(v.string())),
});
