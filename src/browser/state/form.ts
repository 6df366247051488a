import * as v from 'valibot';
import { drawSeed } from '../seed.ts';
import { SavedOrLinked, type Declaration } from './saved-or-linked.ts';
import type { Schema } from './saved.ts';

type Values<Name extends string> = Record<Name, string>;

/** A view's fields, as text. A link has each under its own name, unless it is declared otherwise. */
export class Form<Name extends string> extends SavedOrLinked<Values<Name>> {
  constructor(
    name: string,
    example: (seed: string) => Values<Name>,
    linking: (plain: Declaration<Values<Name>>) => Partial<Declaration<Values<Name>>> = () => ({}),
  ) {
    const plain = declareFields(name, example);
    super({ ...plain, ...linking(plain) });
  }

  set = (changes: Partial<Values<Name>>): void => {
    this.update((values) => ({ ...values, ...changes }));
  };

  /** The props that tie a field to one value. */
  bind = (name: Name): { value: string; onChange: (value: string) => void } => ({
    value: this.value[name],
    onChange: (value) => this.set({ [name]: value } as Values<Name>),
  });

  /** The same for a check box. */
  tick = (name: Name): { value: boolean; onChange: (isTicked: boolean) => void } => ({
    value: Boolean(this.value[name]),
    onChange: (isTicked) => this.bind(name).onChange(isTicked ? 'yes' : ''),
  });
}

function declareFields<Name extends string>(
  name: string,
  example: (seed: string) => Values<Name>,
): Declaration<Values<Name>> {
  const defaults = example('0');
  const fields = Object.entries<string>(defaults);
  // A field that was added after a save was made starts from its default.
  const schemas = fields.map(([field, text]) => [field, v.optional(v.string(), text)] as const);
  return {
    name,
    schema: v.object(Object.fromEntries(schemas)) as Schema<object> as Schema<Values<Name>>,
    example: (seed) => example(String(seed)),
    toLink: (values) =>
      Object.fromEntries(
        fields.flatMap(([field, text]) =>
          values[field as Name] || text ? [[field, values[field as Name]]] : [],
        ),
      ),
    fromLink(settings) {
      const linked = [...settings].filter(([field]) => Object.hasOwn(defaults, field));
      if (linked.length === 0 && !settings.has('v')) return undefined;
      return { ...example(String(drawSeed())), ...Object.fromEntries(linked) };
    },
  };
}
