import { LegError } from '../../model/failure.js';
import { scratchBuildFolder } from '../../model/setup.js';
import { idAllocator, repeatedAmong } from '../../testing/identity.js';
import type { ListedTest } from '../../testing/suite.js';
import type { Workspace } from '../../workspace/workspace.js';
import { withOnly } from './choice.js';
import { type DeclaredTest, declaredTests, projectInfo } from './introspection.js';
import { testCommand } from './steps.js';

export interface MesonTest extends ListedTest {
  /** Its place among all the tests that are declared, from 0. */
  readonly number: number;
  readonly declared: DeclaredTest;
  readonly inSubproject: boolean;
}

/**
 * The tests that `meson test` would run: those of subprojects too, and none that the test setup excludes.
 * @limit Meson: Benchmarks do not run. Meson has no fixtures, so under shards and retries a test must not count on
 * another's having run.
 */
export async function listTests(workspace: Workspace): Promise<MesonTest[]> {
  const folder = scratchBuildFolder(workspace);
  const all = identify(declaredTests(folder), projectInfo(folder).subprojects).map((test) => ({
    ...test,
    command: test.declared.cmd,
    folder: test.declared.workdir ?? folder,
  }));
  // With labels, Meson disregards what the setup excludes.
  if (all.length === 0 || workspace.selection.labels.length > 0) return all;

  const choices = all.map(({ number, declared }) => ({ number, name: declared.name, alias: `#${number}` }));
  const { exitCode, stdout, stderr } = await withOnly(workspace, choices, () =>
    workspace.probe([...testCommand(workspace), '--list'], { cwd: folder }),
  );
  if (exitCode !== 0 && !`${stdout}${stderr}`.includes('No suitable tests defined.'))
    throw new LegError(`Meson cannot list the tests: ${(stderr.trim() || stdout).trim()}`);
  const listed = new Set(Array.from(stdout.matchAll(/#(\d+)$/gm), ([, number]) => Number(number)));
  return all.filter(({ number }) => listed.has(number));
}

function identify(declared: readonly DeclaredTest[], subprojects: readonly string[]): MesonTest[] {
  // Meson spells a project's name like this in its suites.
  const foreign = new Set(subprojects.map((name) => name.replace(/[ :]/g, '_')));
  const tests = declared.map((test, number) => {
    const project = test.suite[0]?.split(':')[0] ?? '';
    const suites = test.suite.map((suite) => suite.slice(project.length + 1)).filter(Boolean);
    const inSubproject = foreign.has(project);
    return {
      name: inSubproject ? `${project}:${test.name}` : test.name,
      labels: [project, ...suites.flatMap((suite) => [suite, `${project}:${suite}`])],
      place: suites.join('+') || project,
      ...{ number, declared: test, inSubproject },
    };
  });
  const idOf = idAllocator(repeatedAmong(tests.map(({ name }) => name)));
  return tests.map(({ place, ...test }) => ({ ...test, id: idOf(test.name, place) }));
}
