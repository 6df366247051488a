import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const refuse = (regex, message) => ({ regex, message });

const app = refuse('(^|/)app/', 'Imports only point down the list in docs/architecture.md.');
const programs = refuse('(^|/)programs/', 'Shared code knows no program.');
const otherPrograms = refuse(
  '^(\\.\\./)+(programs/|(?!\\.|(core|terminal|browser|engine|cli|web)/)[^/]+/(engine/|cli/|web/|about))',
  'Programs never import each other.',
);
const terminal = refuse('(^|/)(terminal|cli)/', 'Only commands use the terminal.');
const browser = refuse('(^|/)(browser|web)/|^preact', 'Only pages use the browser.');
const node = refuse(`^node:|^(${builtinModules.join('|')})$`, 'This code also runs in a page.');
const outsideEngine = refuse(
  '^\\.\\./(?!\\.\\./\\.\\./core/)',
  'An engine imports only its own files and core/.',
);

const imports = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const sameInEveryHost = [
  'TextDecoder',
  'TextEncoder',
  'URLSearchParams',
  'WebAssembly',
  'atob',
  'btoa',
];
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !sameInEveryHost.includes(name),
);

export default defineConfig(
  { ignores: ['dist', '**/*.generated.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.as.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // `cells[index]!` marks an index that the loop around it keeps in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },

  imports(['src/programs/**'], app, otherPrograms, terminal, browser, node),
  imports(['src/programs/*/cli/**'], app, otherPrograms, browser),
  imports(['src/programs/*/web/**'], app, otherPrograms, terminal, node),
  imports(['src/programs/*/engine/**'], outsideEngine, browser, node),
  imports(['src/terminal/**'], app, programs, browser),
  imports(['src/browser/**'], app, programs, terminal, node),
  imports(['src/core/**'], app, programs, terminal, browser, node),
  {
    files: ['src/core/**', 'src/programs/*/engine/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'globalThis', ...hostGlobals],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random as an argument.' },
      ],
    },
  },
  {
    files: ['src/programs/word-search/engine/classic/questions.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'IfStatement, ConditionalExpression, SwitchStatement, MemberExpression',
          message: 'The lesson: plain expressions, with no `if` and no string method.',
        },
      ],
    },
  },
);
