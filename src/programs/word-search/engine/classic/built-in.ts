// prettier-ignore
const PUZZLE_1 = [
  'tyveejubd',
  'znigrvsbm',
  'mysuikcin',
  'anuzccmdu',
  'ramarzieh',
  'zimpnairb',
  'irnickhnh',
  'ebuanvlao',
  'hdhipjlck',
];

const PUZZLE_2 = [
  'xobdmqwwxrhqnvnwwiil',
  'bxycibnycxmhonaldkqc',
  'yqewcizwmkcinvirzcee',
  'nlzowlmnbqvlnnrbiicn',
  'hwoijbvqhniieibewnqz',
  'lnickzrcqvizmcriqbbb',
  'joqyjnmyecoqckyydxmo',
  'wwxlbjbcdyomxhwmrbqk',
  'oehmoxndheizramywrvc',
  'dvjdrrlywlbmezelcivi',
  'znvhnbbrianwwqmyrann',
  'ijivlizxiheizramnnzz',
  'cnyoxizchorwbvecwrlj',
  'enojqecywrnairbiyrxv',
  'jjqcxyyqvyxexxlrlmqh',
  'qicwrjrmmarzieheborc',
];

export const BUILT_IN_PUZZLES: ReadonlyMap<string, string> = new Map([
  ['puzzle1', PUZZLE_1.join('\n')],
  ['puzzle2', PUZZLE_2.join('\n')],
]);

export const BUILT_IN_WORDS: readonly string[] = ['marzieh', 'brian', 'nick', 'eric'];
