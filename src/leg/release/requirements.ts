// What packaging needs, found out before the build.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import type { Leg } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';
import { compilerTools, pythonTools, type Tool } from '../steps/tools.js';
import { findLicences } from './library.js';
import { wheelPython } from './wheel.js';

const READELF: Tool = { program: 'readelf', apt: 'binutils' };
export const REPAIR_TOOLS: readonly Tool[] = [
  { program: 'auditwheel', advice: 'run pipx install auditwheel' },
  { program: 'patchelf', apt: 'patchelf' },
];

/**
 * @limit Packages: A wheel is checked by running it, so it needs a runner of its own architecture, with pip, venv,
 * `auditwheel` and `patchelf`. For an old manylinux tag, build in that tag's container.
 */
export function checkPackageSettings(leg: Leg): void {
  const { settings, source, driver, target } = leg;
  if (settings.package?.includes('library')) {
    findLicences(leg);
    if (driver === 'script' && !settings.script?.install)
      throw new UserError('package: library needs script.install, such as: make install DESTDIR="$DESTDIR"');
    const check = settings.library?.check;
    if (check && !existsSync(path.resolve(source, check)))
      throw new UserError(`library.check names ${check}, which is not in ${source}.`);
  }
  if (!settings.package?.includes('wheel')) return;
  if (target.crossTriple) {
    throw new UserError(
      `A wheel is installed and checked with the host's Python, so one for ${target.arch} needs a runner of that architecture.`,
    );
  }
  if (settings.wheel?.target && driver !== 'bazel')
    throw new UserError('wheel.target needs the Bazel driver.');
  if (
    !settings.wheel?.target &&
    !['pyproject.toml', 'setup.py'].some((name) => existsSync(path.join(source, name)))
  ) {
    throw new UserError(
      `package: wheel needs a pyproject.toml or setup.py in ${source}, or a Bazel target in wheel.target.`,
    );
  }
}

export function packagingTools(leg: Leg): Tool[] {
  const { package: kinds = [], wheel } = leg.settings;
  const forLibrary = [
    ...['tar', 'gzip'].map((program) => ({ program, apt: program })),
    ...compilerTools(leg, ['cc']),
  ];
  const forWheel = [
    ...(leg.settings.python ? pythonTools(leg) : [{ program: 'python3', apt: 'python3' }]),
    ...(wheel?.repair === false ? [] : REPAIR_TOOLS),
  ];
  return kinds.flatMap((kind) => [READELF, ...(kind === 'library' ? forLibrary : forWheel)]);
}

/** Debian ships Python without these two. */
export async function checkPythonModules(steps: Steps): Promise<void> {
  if (!steps.leg.settings.package?.includes('wheel')) return;
  const python = wheelPython(steps.leg);
  const modules = steps.leg.settings.wheel?.target ? 'ensurepip' : 'ensurepip, pip';
  const { exitCode, stderr } = await steps.probe([python, '-c', `import ${modules}`], {
    cwd: steps.scratch,
  });
  if (exitCode === 0) return;
  throw new UserError(
    `${python} cannot make a wheel: ${stderr.trim().split('\n').at(-1) ?? ''}\n` +
      'On Debian, install python3-pip and python3-venv, or list them in toolchain.packages.',
  );
}
