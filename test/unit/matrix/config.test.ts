import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mergeSettings } from '../../../src/config/merge.js';
import { PLATFORMS } from '../../../src/config/platforms.js';
import { legsOf } from '../../../src/config/matrix.js';
import { branchMatcher, pathMatcher } from '../../../src/config/patterns.js';
import { applyProfiles, MODIFIERS, platformAmong } from '../../../src/config/profiles.js';
import { parseProject } from '../../../src/config/project-file.js';
import { SEEDED } from '../../support/property.js';

const entryOf = (keys: string, rest = '') =>
  parseProject(`matrix:\n  - {name: leg, ${keys}}\n${rest}`, 'ci.yml').matrix[0];

describe('expanding a leg', () => {
  test('makes one for every combination, and keeps 3.10 as typed', () => {
    const entry = entryOf(
      'profiles: linux_x86, expand: {python: [3.10, 3.11], sanitizer: [asan, ubsan]}',
      'profiles: {asan: {}, ubsan: {}}',
    );
    expect(legsOf(entry).map(({ name, profiles }) => `${name}: ${profiles}`)).toEqual([
      'leg-py310-asan: linux_x86,py310,asan',
      'leg-py310-ubsan: linux_x86,py310,ubsan',
      'leg-py311-asan: linux_x86,py311,asan',
      'leg-py311-ubsan: linux_x86,py311,ubsan',
    ]);
  });

  test("adds a setting's value and a shard to the leg's own settings", () => {
    const legs = legsOf(
      entryOf('tests: {retries: 1}, shards: 2, expand: {cmake.build-type: "Debug, Release"}'),
    );
    expect(legs.map(({ name }) => name)).toEqual([
      'leg-Debug-1of2',
      'leg-Debug-2of2',
      'leg-Release-1of2',
      'leg-Release-2of2',
    ]);
    expect(legs[1].settings).toEqual({
      cmake: { 'build-type': 'Debug' },
      tests: { retries: 1, shard: { index: 2, total: 2 } },
    });
  });

  test('one shard is the plain leg', () => {
    expect(legsOf(entryOf('shards: 1'))).toEqual([{ name: 'leg', profiles: [], settings: {} }]);
  });

  test('any item gives a name that an artifact and a cache key can hold', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 10 }), (item) => {
        const [leg] = legsOf(entryOf(`expand: {cmake.preset: [${JSON.stringify(item)}]}`));
        expect(leg.name).toMatch(/^leg-[^\s\p{C}"*,/:<>?\\|]*$/u);
      }),
      SEEDED,
    );
  });

  const digits = '[1, 2, 3, 4, 5, 6, 7, 8, 9]';
  test.each([
    ['expand: [a]', 'ci.yml:2:17: matrix[0].expand must hold lists by name'],
    ['expand: {python: []}', 'expand.python is an empty list'],
    ['expand: {python: [three]}', 'expand.python cannot be "three"'],
    ['expand: {pyhton: [3.12]}', 'expand.pyhton is not a setting, and "3.12" is not a profile'],
    ['expand: {cmake.build-typ: [Debug]}', 'The nearest is "build-type"'],
    ['expand: {cache: [disk_cache]}', 'expand.cache must hold keys and values'],
    ['expand: {kind: [disk_cach]}', 'There is no profile "disk_cach"'],
    ['profiles: linux_x86, expand: {platform: [linux_arm64]}', 'A leg has one platform'],
    ['expand: {python: [3.12, 3.12]}', 'gives a second leg named "leg-py312"'],
    [`expand: {toolchain.cc: [${'x'.repeat(100)}]}`, 'which is over 100 characters'],
    [
      `shards: 256, expand: {${'abcdefgh'.replace(/./g, `env.$&: ${digits},`)}}`,
      'takes the file past 2048 legs',
    ],
    ['shards: 0', 'Give a whole number from 1 to 256'],
    ['events: [pull-requests]', 'Did you mean "pull_request"?'],
    ['paths: ["src/*.{c,h", include]', 'paths has a "{" that is never closed'],
    ['runs-on: "${{ vars.RUNNER }}"', 'runs-on holds an expression'],
    ['paths: []', 'paths is an empty list'],
  ])('refuses %s', (keys, message) => {
    expect(() => entryOf(keys)).toThrow(message);
  });

  test('refuses an unquoted exception, which YAML reads as a tag', () => {
    const text = 'matrix:\n  - name: leg\n    paths:\n      - src\n      - !src/docs\n';
    expect(() => parseProject(text, 'ci.yml')).toThrow('Put quotes around one that starts with "!"');
  });

  test('an escaped brace is a character, and leaves the next pattern alone', () => {
    const { paths } = entryOf("paths: ['a\\{b', src]");
    expect(['a{b', 'src/a.c', 'other'].map(pathMatcher(paths))).toEqual([true, true, false]);
  });

  test('reads events and patterns however they are typed', () => {
    const entry = entryOf('events: "Push pull-request", paths: "src/*.{c, h}, docs"');
    expect(entry).toMatchObject({ events: ['push', 'pull_request'], paths: ['src/*.{c,h}', 'docs'] });
  });
});

describe("a leg's name", () => {
  const namesOf = (keys: string) =>
    legsOf(parseProject(`matrix: [{${keys}}]`, 'ci.yml').matrix[0]).map(({ name }) => name);

  test.each(['größe', 'gro\u0308ße', '測試 ٣', 'परीक्षण', '測'.repeat(66)])('can be %s', (name) => {
    expect(namesOf(`name: ${name}`)).toEqual([name]);
  });

  test("keeps the letters of a list's items", () => {
    expect(namesOf('name: a, expand: {env.MODE: [快, 慢]}')).toEqual(['a-快', 'a-慢']);
  });

  test.each([
    ['name: a/b', 'must be up to 100 letters'],
    ['name: "a\\u202Eb"', 'must be up to 100 letters'],
    [`name: ${'測'.repeat(67)}`, 'is over 200 bytes'],
    [`name: ${'測'.repeat(66)}, shards: 2`, 'or 200 bytes'],
  ])('cannot come from %s', (keys, message) => {
    expect(() => namesOf(keys)).toThrow(message);
  });
});

test.each([
  [['*.c'], 'src/deep/a.c', true],
  [['*.c'], 'a.cc', false],
  [['/*.c'], 'src/a.c', false],
  [['src/kernels'], 'src/kernels/arm/dot.c', true],
  [['./src/'], 'src/a.c', true],
  [['src/kernels'], 'src/kernels2/a.c', false],
  [['src/kernels'], 'other/src/kernels/a.c', false],
  [['src/**.c'], 'src/a/b/c.c', true],
  [['**.md'], 'docs/a.md', true],
  [['**'], '.github/workflows/ci.yml', true],
  [['src', '!*.md'], 'src/README.md', false],
  [['src', '!*.md', 'src/spec.md'], 'src/spec.md', true],
  [['!docs'], 'src/a.c', true],
  [['!docs'], 'docs/a.md', false],
  [['*.c'], 'src/größe [1].c', true],
])('the paths %j on %s: %s', (patterns, file, expected) => {
  expect(pathMatcher(patterns)(file)).toBe(expected);
});

test.each([
  [['r2.**'], 'r2.19', true],
  [['r2.**'], 'r2.19/fix', true],
  [['release/*'], 'release/1.2', true],
  [['refs/heads/main'], 'main', true],
  [['main'], 'topic/main', false],
  [['r*', '!r1.*'], 'r1.15', false],
])('the branches %j on %s: %s', (patterns, branch, expected) => {
  expect(branchMatcher(patterns)(branch)).toBe(expected);
});

test('a presubmit check needs a command', () => {
  expect(() => parseProject('presubmit: [{name: lint}]', 'ci.yml')).toThrow('presubmit[0].run is required');
  expect(() => parseProject('presubmit: [{name: lint, run: ""}]', 'ci.yml')).toThrow(
    'presubmit[0].run is required',
  );
});

describe("a project's profile with a built-in's name", () => {
  const applyOwn = (name: string) => applyProfiles([name], { [name.toUpperCase()]: { jobs: 3 } });

  test.each([...MODIFIERS, ['py312', { python: '3.12' }]])('adds to %s', (name, builtIn) => {
    expect(mergeSettings(applyOwn(name).flatMap(({ layers }) => layers))).toEqual({ ...builtIn, jobs: 3 });
  });

  test.each(PLATFORMS)('is still the platform $name', (platform) => {
    expect(platformAmong(applyOwn(platform.name))).toBe(platform);
  });
});
