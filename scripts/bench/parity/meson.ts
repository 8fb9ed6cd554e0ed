import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { BUILD_FOLDER, type BuildSystem, type Command } from './build-system.js';
import type { TestOutcome, TestStatus } from './outcome.js';

interface DeclaredTest {
  readonly name: string;
  /** Each is `project` or `project:suite`. */
  readonly suite: readonly string[];
}

const STATUSES: Partial<Record<string, TestStatus>> = {
  OK: 'passed',
  EXPECTEDFAIL: 'passed',
  SKIP: 'skipped',
  IGNORED: 'skipped',
};

export const meson: BuildSystem = {
  prepare({ source, options = [] }): Command[] {
    return [{ words: ['meson', 'setup', ...options, BUILD_FOLDER], cwd: source }];
  },

  test({ source, testOptions = [] }): Command {
    return { words: ['meson', 'test', '-C', BUILD_FOLDER, ...testOptions], cwd: source };
  },

  readTests({ source }): TestOutcome[] {
    const build = path.join(source, BUILD_FOLDER);
    const names = namesByTitle(build);
    // The log's name holds that of the test setup, if there is one.
    return globSync('meson-logs/testlog*.json', { cwd: build, absolute: true })
      .flatMap((log) => readFileSync(log, 'utf8').split('\n'))
      .filter(Boolean)
      .map((line) => JSON.parse(line) as { name: string; result: string })
      .map(({ name, result }) => ({ name: names.get(name) ?? name, status: STATUSES[result] ?? 'failed' }));
  },
};

/**
 * Meson's log adds the project and the suites to a test's name, in a way that depends on its release.
 * A leg has the declared name, after `subproject:` for a subproject's test.
 */
function namesByTitle(build: string): Map<string, string> {
  const introspect = (part: string): unknown =>
    JSON.parse(readFileSync(path.join(build, 'meson-info', `intro-${part}.json`), 'utf8'));
  const { subprojects } = introspect('projectinfo') as { subprojects: { name: string }[] };

  const names = new Map<string, string>();
  for (const test of introspect('tests') as DeclaredTest[]) {
    const [project = ''] = (test.suite[0] ?? '').split(':');
    const suites = test.suite.map((suite) => suite.slice(project.length + 1)).join('+');
    const isForeign = subprojects.some(({ name }) => name.replace(/[ :]/g, '_') === project);
    const titles = [
      test.name,
      `${project}${suites && `:${suites}`} / ${test.name}`,
      `${suites && `${suites} - `}${project}:${test.name}`,
    ];
    for (const title of titles) names.set(title, isForeign ? `${project}:${test.name}` : test.name);
  }
  return names;
}
