import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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

  // Imports are checked by .dependency-cruiser.js. These are the ways to I/O that need none.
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
