import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'yaml';
import { UserError } from '../../../src/errors/errors.js';
import { findProjectFile, parseProject, readProject } from '../../../src/config/project-file.js';
import { SEEDED } from '../../support/property.js';
import { ROOT, scratch } from '../../support/scratch.js';

const VERSION_1 = readFileSync(path.join(ROOT, 'test/fixtures/runtime-ci-v1.yml'), 'utf8');
const read = (text) => parseProject(text, 'runtime-ci.yml');
const readSaved = (content) => {
  const folder = scratch({ 'runtime-ci.yml': content });
  return readProject(path.join(folder, 'runtime-ci.yml'), folder);
};

test('a version 1 file opens whole', () => {
  const { defaults, profiles, matrix } = read(VERSION_1);
  expect(defaults).toEqual({
    driver: 'cmake',
    source: 'lib',
    env: { MODE: '1.10', DEBUG: 'true' },
    python: '3.10',
    jobs: 4,
    timeout: 7200,
    'min-free-disk': 10 * 2 ** 30,
    toolchain: {
      cc: 'clang',
      cxx: 'clang++',
      cflags: ['-O1', '-g'],
      cxxflags: ['-O1'],
      ldflags: ['-s'],
      packages: ['zlib1g-dev'],
    },
    cmake: { args: ['-DA=b c'], preset: 'ci', 'build-type': 'Debug', targets: ['lib', 'tests'] },
    script: { build: './configure\nmake', test: 'make check', junit: ['a b/*.xml'] },
    tests: {
      run: true,
      include: '^unit',
      exclude: 'slow',
      labels: ['a'],
      'exclude-labels': ['b'],
      timeout: 90,
      retries: 1,
      jobs: 2,
      shard: { index: 2, total: 4 },
    },
    arm: {
      cpus: ['cortex-a53', 'max,sve256=on'],
      'require-hardware': false,
      'overlap-cpus': true,
      sysroot: 'board',
    },
    cuda: {
      capabilities: [
        { number: 80, suffix: '', ptx: true },
        { number: 90, suffix: 'a', ptx: false },
      ],
      gpus: 2,
      'tests-per-gpu': 4,
      wait: 300,
      'max-used-memory': 2 ** 29,
    },
    container: {
      image: 'ci:1',
      enabled: true,
      engine: 'podman',
      pull: 'never',
      args: ['--network=none'],
      'pass-env': ['TOKEN'],
    },
    cache: { disk: true, 'max-size': 1.5 * 2 ** 30 },
  });
  expect(profiles).toEqual({ fast: { extends: ['linux_x86'] } });
  expect(matrix).toMatchObject([
    { name: 'arm64', profiles: ['linux_arm64', 'disk_cache'], 'runs-on': ['self-hosted', 'linux', 'ARM64'] },
  ]);
});

test('the published schema accepts that file, and refuses an unknown key', () => {
  const schema = JSON.parse(readFileSync(path.join(ROOT, 'schemas/runtime-ci.schema.json'), 'utf8'));
  const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(schema);
  expect(validate(parse(VERSION_1))).toBe(true);
  expect(validate({ 'x-common': { anything: [1] } })).toBe(true);
  expect(validate({ common: {} })).toBe(false);
  expect(validate({ defaults: { tests: { retry: 1 } } })).toBe(false);
});

test('a file saved on Windows reads the same, and one in UTF-16 is named as such', async () => {
  expect(await readSaved(`\uFEFF${VERSION_1.replaceAll('\n', ' \r\n')}`)).toEqual(read(VERSION_1));
  await expect(readSaved(Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le'))).rejects.toThrow('Save it as UTF-8');
});

test.each([
  ['', {}],
  ['# nothing yet\ndefaults:\n', {}],
  ['defaults:\n  env:\n    BLANK:\n', { defaults: { env: { BLANK: '' } } }],
  ['defaults: {tests: {run: No}, driver: CMake}', { defaults: { tests: { run: false }, driver: 'cmake' } }],
  ['profiles: {a: &a {jobs: 2}, b: {<<: *a}}', { profiles: { a: { jobs: 2 }, b: { jobs: 2 } } }],
  ['x-common: &c {jobs: 2}\nx-empty:\ndefaults: *c', { defaults: { jobs: 2 } }],
  ['x-a: [&n 1, &m [*n], &n 2]\ndefaults: {jobs: *n, keep: *m}', { defaults: { jobs: 2, keep: ['1'] } }],
])('%j is read', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test.each([
  [
    'matrix:\n  - name: a\n    runs_on: x',
    'runtime-ci.yml:3:5: matrix[0].runs_on is not a known key. The nearest is "runs-on".',
  ],
  [
    'matrix:\n  - name: a\n    profiles: disk-cache',
    'runtime-ci.yml:3:5: matrix[0].profiles cannot be used. There is no profile "disk-cache". The nearest is "disk_cache".',
  ],
  ['matrix:\n  - profiles: py311', 'runtime-ci.yml:2:5: matrix[0].name is required'],
  ['matrix: [{name: a}, {name: A}]', 'a second leg named "A"'],
  ['matrix: [{name: ../a}]', 'must be up to 100 letters'],
  ['cmake: {args: -DA=1}', 'cmake belongs under "defaults"'],
  ['profiles: linux_x86', 'To choose profiles, list them under a leg'],
  ['profiles: {a: {extends: b}, b: {extends: a}}', 'a → b → a'],
  [
    'defaults:\n  cache:\n    max-size: 5',
    'runtime-ci.yml:3:5: defaults.cache.max-size cannot be "5". Give a size with its unit',
  ],
  ['defaults: {script: {test: {echo: a}}}', 'in quotes if it holds ": "'],
  ['defaults: {jobs: 1, jobs: 2}', 'not valid YAML. Map keys must be unique'],
  ['defaults:\n\tjobs: 1', 'runtime-ci.yml:2:1: this is not valid YAML. Tabs'],
  ['defaults: {}\n---\nmatrix: []', 'runtime-ci.yml:2:1: a second YAML document starts here'],
  ['defualts:\n', 'The nearest is "defaults"'],
  ['profiles:\n  later:\n', 'profiles.later must hold keys and values'],
  ['defaults: {env: {A: "x\\0"}}', 'NUL'],
  ['defaults: {env: {PATH: "/opt:$PATH"}}', 'values are not expanded'],
  ['defaults: {toolchain: {cc: gcc "x}}', 'defaults.toolchain.cc cannot be'],
  ['artifacts: a', 'artifacts is not a known key. Choose from: matrix, profiles,'],
  ['defaults: {x-common: 1}', 'defaults.x-common is not a known key'],
  ['x-a: &a {jobs: none}\ndefaults: *a', 'runtime-ci.yml:1:10: defaults.jobs cannot be "none"'],
  ['x-a: &a [*a]', 'runtime-ci.yml:1:10: the alias *a is inside its own anchor'],
  ['matrix: [{name: a, paths: *.md}]', 'the alias *.md has no anchor above it. Put quotes'],
  ['version: 2', 'Upgrade runtime-ci'],
  ['- a', 'the file must hold keys and values'],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('input past the limits is refused', async () => {
  await expect(readSaved('#'.repeat(200_000))).rejects.toThrow('the limit is 128 KiB');
  for (const depth of [100, 20_000])
    expect(() => read(`a: ${'['.repeat(depth)}${']'.repeat(depth)}`)).toThrow('levels deep');
  const doubling = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  expect(() => read(['k0: &k0 [x]', ...doubling].join('\n'))).toThrow('aliases add over 2 MiB');
  const long = `x-a: &a ${'a'.repeat(50_000)}\nx-b: [${'*a,'.repeat(20_000)}]`;
  expect(() => read(long)).toThrow('aliases add over 2 MiB');
});

test.each([101, 2048])('one anchor serves %i legs', (amount) => {
  const legs = Array.from({ length: amount }, (_, n) => `  - {<<: *leg, name: l${n}}`);
  const { matrix } = read(['x-leg: &leg {jobs: 3, paths: [src]}', 'matrix:', ...legs].join('\n'));
  expect(matrix).toHaveLength(amount);
  expect(matrix.at(-1)).toEqual({ name: `l${amount - 1}`, jobs: 3, paths: ['src'] });
});

test('two files, or a link to nothing, are named and not passed over', () => {
  const both = scratch({ 'runtime-ci.yml': '', 'runtime-ci.yaml': '' });
  expect(() => findProjectFile(both)).toThrow('has both runtime-ci.yml and runtime-ci.yaml');
  expect(findProjectFile(path.join(both, 'runtime-ci.yml'))).toBeUndefined();

  const linked = scratch({ 'runtime-ci.yaml': '' });
  symlinkSync('runtime-ci.yaml', path.join(linked, 'runtime-ci.yml'));
  expect(findProjectFile(linked)).toBe(path.join(linked, 'runtime-ci.yml'));

  const dangling = scratch();
  symlinkSync('ci/gone.yml', path.join(dangling, 'runtime-ci.yml'));
  expect(() => findProjectFile(dangling)).toThrow('is a link to ci/gone.yml, which does not exist');
});

test('a damaged file is either read or refused with a message', () => {
  const damage = fc.tuple(
    fc.nat(VERSION_1.length),
    fc.nat(20),
    fc.constantFrom('', ':', '[', '~', '\n', '- ', '*a', '{}', '!!binary ', '0'),
  );
  fc.assert(
    fc.property(damage, ([at, cut, insert]) => {
      try {
        read(VERSION_1.slice(0, at) + insert + VERSION_1.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test.each(['\r', '\r\n'])('a file whose lines end in %j reads as one with line feeds', async (end) => {
  const text = `# Our legs\n${VERSION_1}`;
  expect(await readSaved(text.replaceAll('\n', end))).toEqual(read(VERSION_1));
  expect(() => read(['# Our legs', 'defaults:', '  jbos: 2'].join(end))).toThrow('runtime-ci.yml:3:3');
});
