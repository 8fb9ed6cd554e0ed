import eslint from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const features = ['build', 'init', 'matrix', 'presubmit', 'pull-request', 'rollback'];
const entries = ['cli', 'host'];

/** Imports point one way: entry, feature, shared code. */
function mayNotImport(folders) {
  const upwards = {
    regex: `^(\\.\\./)+((${folders.join('|')})/|commands\\.js$)`,
    message: 'Imports point one way: entry, feature, shared code. Move what both need into shared code.',
  };
  const toolkit = { name: '@actions/core', message: 'Only src/host/ talks to the runner.' };
  return { 'no-restricted-imports': ['error', { paths: [toolkit], patterns: [upwards] }] };
}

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
    files: ['src/*/**/*.ts'],
    ignores: ['src/{cli,host}/**'],
    rules: mayNotImport([...entries, ...features]),
  },
  ...features.map((feature) => ({
    files: [`src/${feature}/**/*.ts`],
    rules: mayNotImport([...entries, ...features.filter((other) => other !== feature)]),
  })),
  { files: ['src/*.ts', 'src/cli/**/*.ts'], rules: { 'no-restricted-imports': ['error', '@actions/core'] } },
);
