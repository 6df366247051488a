/** A program as a set of short runs of tokens, which is the same under new names, comments and layout. */
import { WinnowFilter } from '@dodona/dolos-core';
import type { parser } from '@lezer/python';

/** Any shared run of `RUN + WINDOW - 1` tokens is found, and none shorter than `RUN`. */
const RUN = 10;
const WINDOW = 4;
/** A longer file is data, or a library. */
const LONGEST_FILE = 200_000;
/** These names are Python's, so a copier cannot change them. */
const PYTHONS_OWN = new Set(
  `print input int float str bool len range list dict set tuple open abs round min max sum sorted reversed enumerate zip
  map any all ord chr isinstance exit append extend insert pop remove index count sort reverse split join strip lower upper
  title replace format find startswith endswith isdigit isalpha keys values items get read write readlines randint choice`.split(
    /\s+/,
  ),
);
const NAMES = ['VariableName', 'PropertyName'];
const LEFT_OUT = ['Comment', ',', ';', '\\', '⚠'];
const NEEDLESS_BRACKETS = ['ParenthesizedExpression', 'TupleExpression'];

export type Parser = typeof parser;

export interface Fingerprint {
  hash: number;
  file: string;
  /** Where in the file's text it lies. */
  from: number;
  to: number;
}

interface Token {
  text: string;
  from: number;
  to: number;
}

/** The page has its parser in the editor's script, so it is an argument. */
export function fingerprintsOf(code: ReadonlyMap<string, string>, grammar: Parser): Fingerprint[] {
  const filter = new WinnowFilter(RUN, WINDOW);
  return [...code].flatMap(([file, source]) =>
    unitsIn(source.slice(0, LONGEST_FILE), grammar).flatMap((tokens) => {
      const texts = Array.from(
        { length: Math.max(RUN, tokens.length) },
        (_, at) => tokens[at]?.text ?? '',
      );
      return filter.fingerprints(texts).map(({ hash, start, stop }) => ({
        hash,
        file,
        from: tokens[start]!.from,
        to: (tokens[stop] ?? tokens.at(-1)!).to,
      }));
    }),
  );
}

/** The tokens of each function and class, and of what is left. No run spans two, so their order does not count. */
function unitsIn(source: string, grammar: Parser): Token[][] {
  const units: Token[][] = [[]];
  const open = [units[0]!];
  const isUnit = (name: string): boolean =>
    name === 'FunctionDefinition' || name === 'ClassDefinition';

  grammar.parse(source).iterate({
    enter({ name, from, to, node }) {
      const add = (text: string): unknown => open.at(-1)!.push({ text, from, to });
      const isDocstring =
        name === 'ExpressionStatement' &&
        node.firstChild?.name === 'String' &&
        !node.firstChild.nextSibling;
      const isLayout = '()'.includes(name) && NEEDLESS_BRACKETS.includes(node.parent!.name);
      if (isDocstring || isLayout || LEFT_OUT.includes(name)) return false;
      if (isUnit(name)) open.push(units[units.push([]) - 1]!);
      else if (name === 'String') add(withoutQuotes(source.slice(from, to)));
      else if (name === 'FormatString')
        add(withoutQuotes(source.slice(from, to)).replace(/\{[^{}]*\}/g, ''));
      else if (NAMES.includes(name)) {
        const isPythons =
          PYTHONS_OWN.has(source.slice(from, to)) && /^ *\(/.test(source.slice(to, to + 3));
        add(isPythons && !isUnit(node.parent!.name) ? source.slice(from, to) : 'name');
      } else if (!node.firstChild && name !== 'Script') add(source.slice(from, to));
      return name !== 'String';
    },
    leave({ name }) {
      const tokens = open.at(-1)!;
      if (name === 'Body' && tokens.length > 0) tokens.push({ ...tokens.at(-1)!, text: 'end' });
      if (isUnit(name)) open.pop();
    },
  });
  return units.filter(({ length }) => length > 0);
}

function withoutQuotes(literal: string): string {
  return `"${literal.replace(/^\w*['"]{1,3}|['"]{1,3}$/g, '')}`;
}
