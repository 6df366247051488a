import { fenced, type CopyChecks } from '../../../course/authoring/copy.ts';

const MESSAGE = '=" ".join(sample(["meet", "zoo", "Quick!", "at", "9", "~x~", "Jazz"], 4))';
const OFFSET = '=randint(1, 94)';

export const checks: CopyChecks = {
  blocks: {
    menu: [fenced('run', ['4'])],
    encrypt: [
      fenced('run', ['1', 'Fuzzy bees!', '6']),
      fenced('run hidden times=10', ['1', MESSAGE, OFFSET, '1', MESSAGE, OFFSET]),
    ],
    decrypt: [
      fenced('run', ['2', "L{!! &hkky'", '6']),
      fenced('run hidden times=10', ['2', MESSAGE, OFFSET, '2', MESSAGE, OFFSET]),
    ],
    'brute-force': [
      fenced('run', ['3', 'wrs#vhfuhw']),
      fenced('run hidden', ['3', MESSAGE, '3', MESSAGE]),
    ],
    validation: [
      fenced('run', ['5', '1', 'abc', '0', '95', '94']),
      fenced('run hidden', ['0', '7', '1', 'abc', '1', '9', '2', 'xyz', '-3', '95', '1']),
    ],
    exact: [
      fenced('run exact', ['1', 'Hi', '1', '4']),
      fenced('run exact hidden', ['5', '2', ' Hi there ', '0', '94', '3', 'Ij', '4']),
    ],
  },
};
