import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { BuildSystem, Command, PlainProject } from './build-system.js';
import type { TestOutcome, TestStatus } from './outcome.js';

const RESULT_FIELD = ':test-result:';

export const automake: BuildSystem = {
  prepare(project): Command[] {
    const { source, options = [] } = project;
    const bootstrap = bootstrapOf(project);
    const making: Command[] = bootstrap ? [{ words: ['sh', '-c', bootstrap], cwd: source }] : [];
    return [...making, { words: ['./configure', ...options], cwd: source }, { words: ['make'], cwd: source }];
  },

  /** `-k` changes no result. Without it, the folders after one with a failed test would have nothing to compare. */
  test({ source, testOptions = [] }): Command {
    return { words: ['make', '-k', 'check', ...testOptions], cwd: source };
  },

  readTests({ source }): TestOutcome[] {
    return globSync('**/*.trs', { cwd: source, followSymbolicLinks: false }).flatMap((file) => {
      const results = readFileSync(path.join(source, file), 'utf8')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line.startsWith(RESULT_FIELD))
        .map((line) => line.slice(RESULT_FIELD.length).trim());
      return results.length > 0 ? { name: file.slice(0, -'.trs'.length), status: statusOf(results) } : [];
    });
  },
};

/** The shell command that makes `configure`, or undefined for a project that ships one. */
export function bootstrapOf({ source, bootstrap }: PlainProject): string | undefined {
  return bootstrap ?? (existsSync(path.join(source, 'configure')) ? undefined : 'autoreconf --install');
}

/** A TAP test has a result for each of its cases. */
function statusOf(results: readonly string[]): TestStatus {
  if (results.some((result) => /^(FAIL|XPASS|ERROR)/.test(result))) return 'failed';
  return results.every((result) => result.startsWith('SKIP')) ? 'skipped' : 'passed';
}
