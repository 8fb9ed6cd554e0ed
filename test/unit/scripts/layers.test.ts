import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { layers } from '../../../scripts/lint/layers.js';
import { scratch } from '../../support/scratch.js';

/** What the rule says of `code` in the file `name`, in a src/ that also holds `others`. */
function messagesFor(name: string, code: string, others = {}) {
  const files = Object.entries({ ...others, [name]: code }).map(([file, text]) => [`src/${file}`, text]);
  const cwd = scratch(Object.fromEntries(files));
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { local: { rules: { layers } } },
    rules: { 'local/layers': 'error' },
  };
  return new Linter({ cwd }).verify(code, config, path.join(cwd, 'src', name)).map(({ message }) => message);
}

test.each([
  ['commands/plan/a.ts', '../../leg/index.js'],
  ['leg/devices/gpu/a.ts', '../../contracts.js'],
  ['commands/plan/a.ts', '../framework/b.js'],
  ['commands/plan/a.ts', '../shared/b.js'],
  ['commands/plan/a.ts', './inner/b.js'],
  ['commands/index.ts', './plan/b.js'],
  ['matrix/plan/a.ts', '../plan-format.js'],
  ['leg/run/a.ts', '../model/b.js'],
  ['leg/builders/cmake/a.ts', '../../../os/b.js'],
  ['text/a.ts', './b.js'],
  ['text/a.ts', 'node:path'],
  ['host/a.ts', '@actions/core'],
])('%s may import %s', (name, target) => {
  expect(messagesFor(name, `import '${target}';`)).toEqual([]);
});

test.each([
  ['leg/run/a.ts', '../../commands/b.js', 'src/leg/run may not import src/commands'],
  ['publish/a.ts', '../rollbacks/b.js', 'src/publish may not import src/rollbacks'],
  ['leg/model/a.ts', '../run/b.js', 'src/leg/model may not import src/leg/run'],
  ['commands/plan/a.ts', '../../leg/run/b.js', 'may import only src/leg/index.ts'],
  ['leg/harnesses/a.ts', '../devices/b.js', 'src/leg/harnesses may not import src/leg/devices'],
  ['leg/monitors/a.ts', '../builders/b.js', 'src/leg/monitors may not import src/leg/builders'],
  ['leg/testing/a.ts', '../devices/b.js', 'src/leg/testing may not import src/leg/devices'],
  ['commands/record/a.ts', '../verdict/b.js', 'src/commands/record may not import src/commands/verdict'],
  ['commands/shared/a.ts', '../verdict/b.js', 'src/commands/shared may not import src/commands/verdict'],
  ['commands/framework/a.ts', '../shared/b.js', 'src/commands/framework may not import src/commands/shared'],
  ['commands/plan/a.ts', '../index.js', 'src/commands/plan may not import src/commands/index.ts'],
  ['commands/plan/a.ts', '../extra.js', 'src/commands/extra.ts is in no layer'],
  ['matrix/access.ts', './plan/b.js', 'src/matrix/access.ts may not import src/matrix/plan'],
  ['matrix/access.ts', './plan-format.js', 'src/matrix/access.ts may not import src/matrix/plan-format.ts'],
  ['matrix/plan/a.ts', '../../watch/history/b.js', 'src/matrix/plan may not import src/watch/history'],
  ['extra/a.ts', '../text/b.js', 'src/extra is in no layer'],
  ['commands/a.ts', '../extra/b.js', 'src/extra is in no layer'],
  ['leg/extra/a.ts', '../model/b.js', 'src/leg/extra is in no layer'],
  ['commands/a.ts', '@actions/core', 'Only src/host'],
])('%s may not import %s', (name, target, message) => {
  expect(messagesFor(name, `import '${target}';`)).toEqual([expect.stringContaining(message)]);
});

test.each([
  "await import('../git/b.js');",
  "import type { B } from '../git/b.js';",
  "type B = import('../git/b.js').B;",
  "export { b } from '../git/b.js';",
  "export * from '../git/b.js';",
])('%s is an import too', (code) => {
  expect(messagesFor('text/a.ts', code)).toEqual([expect.stringContaining('may not import src/git')]);
});

test('a computed import is refused, as its layer cannot be known', () => {
  expect(messagesFor('text/a.ts', 'await import(name);')).toEqual([expect.stringContaining('plain string')]);
});

test('a cycle inside one layer is shown whole, also through a dynamic import', () => {
  const others = { 'git/b/b.ts': "import '../c/c.js';", 'git/c/c.ts': "await import('../a/other.js');" };
  expect(messagesFor('git/a/a.ts', "import '../b/b.js';", others)).toEqual([
    'These folders import each other: git/a → git/b → git/c → git/a.',
  ]);
  expect(messagesFor('git/a/a.ts', "import '../b/b.js';", { ...others, 'git/c/c.ts': '' })).toEqual([]);
});

test('a file beside inner layers counts by itself, so its neighbours close no cycle', () => {
  const others = { 'matrix/plan-format.ts': "import './plan/a.js';" };
  expect(messagesFor('matrix/plan/a.ts', "import '../access.js';", others)).toEqual([]);
  expect(messagesFor('matrix/plan/a.ts', "import '../plan-format.js';", others)).toEqual([
    'These folders import each other: matrix/plan → matrix/plan-format.ts → matrix/plan.',
  ]);
});

const fileUrl = (specifier: string) => `new URL('${specifier}', import.meta.url);`;

test.each([
  fileUrl('./script.sh'),
  fileUrl('../text/table.json'),
  fileUrl('../../native/launcher/main.c'),
  "new URL('../commands/page', server);",
])('src/git may have %s', (code) => {
  expect(messagesFor('git/a.ts', code)).toEqual([]);
});

test.each([
  [fileUrl('../publish/script.sh'), 'src/git may not import src/publish'],
  [fileUrl('../publish/'), 'src/git may not import src/publish'],
  [fileUrl('../../scripts/test.sh'), 'only the files of native/'],
  [fileUrl('../../native/../scripts/test.sh'), 'only the files of native/'],
  ['new URL(name, import.meta.url);', 'plain string'],
])('src/git may not have %s', (code, message) => {
  expect(messagesFor('git/a.ts', code)).toEqual([expect.stringContaining(message)]);
});

test("a cycle that a file's URL closes is shown at both of its ends", () => {
  const files = { 'git/a/a.ts': "import '../b/b.js';", 'git/b/b.ts': fileUrl('../a/wire.h') };
  expect(messagesFor('git/a/a.ts', files['git/a/a.ts'], files)).toEqual([
    'These folders import each other: git/a → git/b → git/a.',
  ]);
  expect(messagesFor('git/b/b.ts', files['git/b/b.ts'], files)).toEqual([
    'These folders import each other: git/b → git/a → git/b.',
  ]);
});
