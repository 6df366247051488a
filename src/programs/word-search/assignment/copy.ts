import { fenced, type CopyChecks } from '../../../course/authoring/copy.ts';
import { FUNCTIONS } from './functions.ts';
import { SMALL_CASES, callOf } from './parts.ts';

const STRING_METHODS =
  'count find index join lower upper replace split splitlines startswith endswith strip';

const FORBID = `forbid in=${FUNCTIONS.map(({ name }) => name).join(',')}`;

const calls = FUNCTIONS.map(({ name }): [string, string[]] => [
  name,
  [
    fenced(
      'call',
      ['cat', 'dog', 'spd', 'hen'].map((word) => callOf(name, ['cats\naxop\ntgod', word])),
    ),
    fenced(
      'call hidden',
      SMALL_CASES.map((texts) => callOf(name, texts)),
    ),
  ],
]);

export const checks: CopyChecks = {
  blocks: {
    ...Object.fromEntries(calls),
    'no-if': [fenced(FORBID, ['if'])],
    'no-string-methods': [
      fenced(
        FORBID,
        STRING_METHODS.split(' ').map((name) => `.${name}`),
      ),
    ],
  },
};
