import { extname } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/format.ts';
import type { Assignment } from '../assignment.ts';
import {
  commandLanguage,
  javaScriptLanguage,
  pythonLanguage,
  type Language,
} from './process/languages.ts';
import { findPython, type Python } from './process/python.ts';

export interface LanguageFlags {
  python?: string;
  run?: string;
}

const PYTHON = ['.py', '.pyw'];
const JAVASCRIPT = ['.js', '.mjs', '.cjs'];

/** Chooses how to run each file, by its extension and the command's flags. */
export class Languages {
  /** The extensions that can be run, or nothing if any can. */
  readonly extensions?: string[];
  readonly #flags: LanguageFlags;
  #python?: Python;

  constructor({ about, isPythonOnly }: Assignment, flags: LanguageFlags) {
    this.#flags = flags;
    if (flags.run === undefined)
      this.extensions = isPythonOnly ? PYTHON : [...PYTHON, ...JAVASCRIPT];
    else if (isPythonOnly)
      throw new InputError(`${about.name} is for Python only, so leave out --run.`);
    else if (!flags.run.includes('{}'))
      throw new InputError("--run needs {} where the file's name goes, as in --run 'ruby {}'.");
  }

  of(file: string, options: { isConfined?: boolean; folder?: string }): Language {
    const extension = extname(file).toLowerCase();
    if (this.#flags.run !== undefined) return commandLanguage(this.#flags.run, file);
    if (PYTHON.includes(extension))
      return pythonLanguage((this.#python ??= findPython(this.#flags.python)), options);
    if (this.extensions?.includes(extension)) return javaScriptLanguage(file);
    const advice =
      this.extensions === PYTHON
        ? 'This assignment is for Python only.'
        : "For a language other than JavaScript, add --run 'COMMAND {}'.";
    throw new InputError(`${printable(file)} is not a .py file. ${advice}`);
  }
}
