import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { noFolding } from '../../../scripts/lint/no-folding.js';

const CONFIG = {
  files: ['**/*.ts'],
  languageOptions: { parser: tseslint.parser },
  plugins: { local: { rules: { 'no-folding': noFolding } } },
  rules: { 'local/no-folding': 'error' },
};

function fix(code: string) {
  const { output, messages } = new Linter().verifyAndFix(code, CONFIG, 'a.ts');
  return { output: output.replace(/\s+/g, ' '), left: messages.map(({ messageId }) => messageId) };
}

test.each([
  ['f({ ...{ a, b }, c });', 'f({ a, b , c });'],
  ['f({ ...{ a, b, }, ...{ ...c } });', 'f({ a, b , ...c });'],
  ['f([...[a, ...[b, c]], d]);', 'f([a, b, c, d]);'],
  ['f(...[a, b], ...([c]));', 'f(a, b, c);'],
  ['f([a, ...[], b]);', 'f([a, b]);'],
  ['f([...[a, /* why */ b]]);', 'f([a, /* why */ b]);'],
  ['const [a, { b }] = [x, y()];', 'const a = x; const { b } = y();'],
  ['export const [a, b] = [x, y];', 'export const a = x; export const b = y;'],
  ['let [a, b] = [0, [] as string[]];', 'let a = 0; let b: string[] = [];'],
  ['let a = 1, b: string;', 'let a = 1; let b: string;'],
  ['[this.a, b] = [x(), other.b2];', 'this.a = x(); b = other.b2;'],
  ['({ a: this.a, b: this.c } = parts);', 'this.a = parts.a; this.c = parts.b;'],
  ['a(), b();', '(a()); (b());'],
])('%s becomes %s', (code, output) => {
  expect(fix(code)).toEqual({ output, left: [] });
});

test.each([
  ['f({ a: 1, ...{ a: 2 } });', 'spread'],
  ['f({ ...{ get a() { return 1; } } });', 'spread'],
  ['f([...[a, , b]]);', 'spread'],
  ['const [a = 1, b] = [x, y];', 'declaration'],
  ['const [a, b]: Pair = [x, y];', 'declaration'],
  ['const [a, b] = [x, /* why */ y];', 'declaration'],
  ['const { a, b } = { a: x, b: y };', 'declaration'],
  ['if (c) [a, b] = [x, y];', 'assignment'],
  ['[this.a, this.b] = [x, this.read()];', 'assignment'],
  ['({ a: this.a, b: this.b } = read());', 'assignment'],
])('%s is reported, and left for a person to change', (code, messageId) => {
  expect(fix(code)).toEqual({ output: code, left: [messageId] });
});

test.each([
  'f([...[a, b].map(g), ...(c ? [d] : [])]);',
  'f({ ...(c && { a }), ...[a, b] });',
  'const [a, b] = pair;',
  'const [first] = [...set];',
  '[a, b] = [b, a];',
  '[list[i], list[j]] = [list[j], list[i]];',
  '({ a } = await read());',
  'for (let i = 0, j = 9; i < j; i++, j--) f();',
  'for (const [a, b] of [[1, 2]]) f();',
])('%s is no folding', (code) => {
  expect(fix(code)).toEqual({ output: code, left: [] });
});
