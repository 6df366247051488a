import * as v from 'valibot';
import { drawSeed } from '../seed.ts';
import { Documents, type Declaration } from './documents.ts';
import type { LinkSettings } from './route.ts';
import type { Schema } from './saved.ts';

type Values<Name extends string> = Record<Name, string>;
interface PlainLinks<Value> {
  toLink: (values: Value) => LinkSettings;
  fromLink: (settings: URLSearchParams) => Value | undefined;
}

interface FormDeclaration<Value> extends Pick<Declaration<Value>, 'name' | 'noun'> {
  example: (seed: string) => Value;
  titleOf?: (values: NoInfer<Value>) => string;
  /** For a link that is not just each field under its own name. */
  links?: (plain: PlainLinks<NoInfer<Value>>) => Partial<PlainLinks<NoInfer<Value>>>;
}

/** Documents that are a view's fields, as text. */
export class Form<Name extends string> extends Documents<Values<Name>> {
  constructor({ example, links, ...declared }: FormDeclaration<Values<Name>>) {
    const plain = plainLinks(example);
    // A field that was added after a save was made starts from its default.
    const schemas = Object.entries<string>(example('0')).map(
      ([field, text]) => [field, v.optional(v.string(), text)] as const,
    );
    super({
      ...declared,
      ...plain,
      ...links?.(plain),
      schema: v.object(Object.fromEntries(schemas)) as Schema<object> as Schema<Values<Name>>,
      example: (seed) => example(String(seed)),
    });
  }

  set = (changes: Partial<Values<Name>>): void => {
    this.update((values) => ({ ...values, ...changes }));
  };

  /** The same, for a change that destroys work. */
  replace = (message: string, changes: Partial<Values<Name>>): void => {
    this.undoable(message, () => this.set(changes));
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

function plainLinks<Name extends string>(
  example: (seed: string) => Values<Name>,
): PlainLinks<Values<Name>> {
  const defaults = example('0');
  return {
    toLink: (values) =>
      Object.fromEntries(
        Object.entries<string>(values).filter(([field, text]) => text || defaults[field as Name]),
      ),
    fromLink(settings) {
      const linked = [...settings].filter(([field]) => Object.hasOwn(defaults, field));
      if (linked.length === 0 && !settings.has('v')) return undefined;
      return { ...example(String(drawSeed())), ...Object.fromEntries(linked) };
    },
  };
}
