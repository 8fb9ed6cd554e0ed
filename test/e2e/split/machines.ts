// Two machines on one host: a builder, and a tester with a checkout of its own and no compiler.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from '../../../src/os/find-program.js';
import { runLeg } from '../../support/legs.js';
import type { Job } from '../../support/run-action.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';

const BUILD_TOOL =
  /(^|-)(cc|c\+\+|cpp|gcc|g\+\+|clang|clang\+\+|gcov|ld|as|ninja|meson|ccache|nvcc)([-.][\w.-]+)?$/;

let toolsOfTester: string;

/** A PATH with all the host's programs but those that build. */
export function pathWithoutCompilers() {
  if (toolsOfTester) return toolsOfTester;
  toolsOfTester = scratch();
  for (const name of readdirSync('/usr/bin').filter((each) => !BUILD_TOOL.test(each)))
    symlinkSync(`/usr/bin/${name}`, path.join(toolsOfTester, name));
  symlinkSync(findProgram('node24', process.env), path.join(toolsOfTester, 'node24'));
  return toolsOfTester;
}

export function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Maintainer', '-c', 'user.email=maintainer@example.com'];
  return execFileSync('git', [...identity, ...args], {
    cwd,
    env: cleanEnvironment(),
    encoding: 'utf8',
  }).trim();
}

/** Commits `files` on top of all that the folder holds, and returns the commit. */
export function commit(cwd: string, files: Record<string, string> = {}) {
  writeFiles(cwd, files);
  git(cwd, 'init', '--quiet', '--template=');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--quiet', '--allow-empty', '--message=Change');
  return git(cwd, 'rev-parse', 'HEAD');
}

export function cloneOf(repository: string) {
  const clone = scratch();
  git(clone, 'clone', '--quiet', repository, '.');
  return clone;
}

export const config = (defaults: object, rest = {}) => ({
  'runtime-ci.yml': JSON.stringify({ defaults, ...rest }),
});

/** Commits the project and saves its build. The builder's checkout is then gone, as it is on another machine. */
export async function saveBuild(project: string, inputs: Record<string, string> = {}, job: Job = {}) {
  commit(project);
  const file = path.join(scratch(), 'build.tar.gz');
  const root = { RUNTIME_CI_BUILD_ROOT: scratch() };
  const checkout = cloneOf(project);
  const own = { ...inputs, 'save-build': file, 'output-dir': scratch() };
  const built = await runLeg(checkout, own, { ...job, env: { ...root, ...job.env } });
  rmSync(checkout, { recursive: true });
  const test = (more: Record<string, string> = {}, { cwd = cloneOf(project), ...tester }: Job = {}) =>
    runLeg(
      cwd,
      { ...inputs, 'use-build': file, ...more },
      { ...tester, env: { ...root, PATH: pathWithoutCompilers(), ...tester.env } },
    );
  const names = () => execFileSync('tar', ['-tzf', file], { encoding: 'utf8' }).trim().split('\n');
  return { ...built, project, file, root: root.RUNTIME_CI_BUILD_ROOT, test, names };
}

/** Each test's status, by name. */
export const statusesOf = ({ result }) =>
  Object.fromEntries(result.tests.map(({ name, status }) => [name, status]));
