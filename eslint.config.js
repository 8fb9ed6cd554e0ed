import eslint from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/lint/layers.js';
import { noFolding } from './scripts/lint/no-folding.js';

export default defineConfig(
  { ignores: ['dist/', 'test/fixtures/'] },
  eslint.configs.recommended,
  { languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['test/unit/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'support/(tools|run-action|run-cli|legs)\\.js$',
              message: 'A unit test needs only Node and git, and no bundle. Put this one in test/e2e.',
            },
          ],
        },
      ],
    },
  },
  { plugins: { local: { rules: { layers, 'no-folding': noFolding } } } },
  { files: ['src/**/*.ts'], rules: { 'local/layers': 'error' } },
  { rules: { 'local/no-folding': 'error' } },
);
