// What the suites of the three platforms share: one project, whose tests each end in another way.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { findProgram } from '../../../src/os/find-program.js';
import { ROOT, scratch } from '../../support/scratch.js';
import { pathWithoutCompilers, saveBuild } from '../split/machines.js';

const PROBE = path.join(ROOT, 'test/e2e/platforms/probe');

/** Saves the project's build, and tests it on a machine that has Meson and no compiler. */
export async function buildAndTestApart(project: string, profiles: string) {
  const saved = await saveBuild(project, { profiles });
  const meson = scratch();
  symlinkSync(findProgram('meson', process.env), path.join(meson, 'meson'));
  return saved.test({}, { env: { PATH: `${meson}:${pathWithoutCompilers()}` } });
}

export function probeProject(files: Record<string, string> = {}) {
  const folder = scratch(files);
  cpSync(PROBE, folder, { recursive: true });
  return folder;
}

/** A finding at the line of the probe that ends with the comment `mark`. */
export function findingAt(mark: string, message: string, file = 'probe.c') {
  const lines = readFileSync(path.join(PROBE, file), 'utf8').split('\n');
  const line = lines.findIndex((text) => text.endsWith(`// ${mark}`)) + 1;
  return expect.objectContaining({ file, line, message: expect.stringContaining(message) });
}

/** What holds on every platform. */
export function expectCommonEndings({ result, testNamed }) {
  expect(result.status).toBe('failed');
  for (const name of ['arguments', 'files', 'input', 'variable', 'locals', 'expected-failure'])
    expect(testNamed(name)).toMatchObject({ name, status: 'passed', ranOn: 'emulator' });
  expect(testNamed('lint')).toMatchObject({ status: 'passed', ranOn: 'host' });
  expect(testNamed('exit-7').end).toMatchObject({ kind: 'exited', exitCode: 7 });
  expect(testNamed('exit-512').end).toMatchObject({ kind: 'exited', exitCode: 255 });
  expect(testNamed('hang').end.kind).toBe('timed-out');
  expect(testNamed('crash-after-passing').end.kind).toBe('killed');
  expect(testNamed('cases')).toMatchObject({ status: 'failed', cases: { passed: 1, failed: 1 } });
  expect(testNamed('damaged')).toMatchObject({
    status: 'failed',
    cause: expect.stringContaining('cut.exe could not be run'),
  });
  expect(testNamed('assert').findings).toEqual([findingAt('assert', 'assert(zero == 1) failed')]);
  expect(testNamed('abort').findings).toEqual([findingAt('abort', 'abort in main', 'aborts.c')]);
  expect(testNamed('overflow').findings).toMatchObject([
    { file: 'probe.c', message: expect.stringContaining('in recurse') },
  ]);
}

/** A library, and a test in another folder that uses it from C++. */
export const MESON_PROJECT = {
  'meson.build': "project('sums', 'c', 'cpp')\nsum = library('sum', 'sum.c')\nsubdir('tests')",
  'sum.c': 'int sum(int a, int b) { return a + b; }',
  'tests/meson.build': `program = executable('sums', 'sums.cc', link_with: sum)
test('first', program)
test('second', program)`,
  'tests/sums.cc': `extern "C" int sum(int, int);
static int three = sum(1, 2);
int main() {
#if __cpp_exceptions
  try { throw three; } catch (int thrown) { return thrown != 3; }
#endif
  return three != 3;
}`,
};
