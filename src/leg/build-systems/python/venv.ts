// Fresh Python environments, made where the leg's steps run.
import { copyFileSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { IS_WINDOWS } from '../../../os/system.js';
import { splitWords } from '../../../text/split.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Step, Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { isOlder, pythonProgram } from '../../steps/tools.js';

export interface Venv {
  readonly folder: string;
  readonly python: string;
  /** The command that stands for the environment's pip. */
  readonly pip: readonly string[];
}

export const QUIET_PIP: Variables = { PIP_DISABLE_PIP_VERSION_CHECK: '1', PIP_ROOT_USER_ACTION: 'ignore' };
/** This release brought `--python`, with which an environment needs no pip of its own. That saves seconds. */
const FIRST_PIP_FOR_OTHERS = '22.3';
const GUARD = 'runtime_ci_wheel_guard';

/** The Python that the leg's environments are made from. */
export function legPython(leg: Leg): string {
  return pythonProgram(leg) ?? 'python3';
}

/** The environment in `folder`, as it will be once it is made. */
export function venvAt(leg: Leg, folder: string, { ownPip = false }: { ownPip?: boolean } = {}): Venv {
  const python = path.join(folder, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python');
  // With -I, no folder named pip and no package on PYTHONPATH can stand in for the real one.
  const pip = ownPip ? [python, '-I', '-m', 'pip'] : [legPython(leg), '-I', '-m', 'pip', '--python', python];
  return { folder, python, pip };
}

export function venvStep(leg: Leg, { folder, python, pip }: Venv, stage: string): Step {
  return {
    stage,
    title: 'Make a fresh environment',
    command: [legPython(leg), '-I', '-m', 'venv', ...(pip[0] === python ? [] : ['--without-pip']), folder],
    cwd: leg.source,
  };
}

/** `args` are those of `pip install`. Paths in them start from the source folder. */
export function installStep(leg: Leg, { pip }: Venv, stage: string, args: readonly string[]): Step {
  return {
    stage,
    title: 'Install into the environment',
    command: [...pip, 'install', ...args],
    cwd: leg.source,
    // pip would take a package on PYTHONPATH for one that is installed.
    env: { ...QUIET_PIP, PYTHONPATH: '' },
  };
}

/** A setting's requirements as pip's arguments. An option and its value, such as `-r tests.txt`, may be one item. */
export function requirementArgs(requirements: readonly string[]): string[] {
  return requirements.flatMap((item) => (item.startsWith('-') ? splitWords(item) : item));
}

/** Makes an empty environment. */
export async function makeVenv(steps: Steps, folder: string, stage: string): Promise<Venv> {
  const { leg } = steps;
  const { stdout } = await steps.probe([legPython(leg), '-I', '-c', 'import pip; print(pip.__version__)']);
  const venv = venvAt(leg, folder, { ownPip: isOlder(stdout.trim() || '0', FIRST_PIP_FOR_OTHERS) });
  mkdirSync(folder, { recursive: true });
  const { exitCode, tail } = await steps.attempt(venvStep(leg, venv, stage));
  if (exitCode === 0) return venv;
  throw new LegError(
    `${legPython(leg)} cannot make an environment with pip. On Debian and Ubuntu, install python3-venv.`,
    { output: tail },
  );
}

/**
 * The files that say all that pip has installed. Its bytecode holds times, and its records the index's address.
 * Undefined if a package came from a folder, where its build may have left code that the tests can import.
 * @limit pytest: No pass is reused if `pytest.requires` names a folder, as `-e .` does.
 */
export function installedFiles({ folder }: Venv): string[] | undefined {
  const ignore = ['**/__pycache__', '**/*.dist-info/RECORD'];
  const files = globSync('**', {
    cwd: folder,
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    ignore,
  });
  const origins = new Set(files.filter((file) => file.endsWith('.dist-info/direct_url.json')));
  if ([...origins].some((file) => readFileSync(file, 'utf8').includes('"dir_info"'))) return undefined;
  return files.filter((file) => !origins.has(file));
}

/**
 * From now on, no Python of the environment can import the source tree in place of `wheel`, which is installed in it.
 * @limit pytest: With a wheel, the tests can import from the repository only files of tests, the modules beside them,
 * and what is in a folder such as `tests`. They must load any other file by its path.
 */
export async function guardWheel(steps: Steps, venv: Venv, wheel: string): Promise<void> {
  const list = 'import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist(), sep="\\n")';
  const { stdout } = await steps.probe([venv.python, '-I', '-c', list, wheel]);
  const names = stdout
    .split('\n')
    .map((file) => file.replace(/^[^/]+\.data\/(pure|plat)lib\//, ''))
    .flatMap((file) => /^([^./]+)(?:\/|\.py$|\.(?:[\w-]+\.)?so$)/.exec(file)?.[1] ?? []);
  const site = sitePackages(venv);
  const folders = [steps.leg.repository, venv.folder].map((folder) => realpathSync(folder));
  copyFileSync(new URL('./runtime_ci_wheel_guard.py', import.meta.url), path.join(site, `${GUARD}.py`));
  writeFileSync(path.join(site, `${GUARD}.txt`), [...folders, ...new Set(names)].join('\n'));
  writeFileSync(path.join(site, `${GUARD}.pth`), `import ${GUARD}\n`);
}

function sitePackages({ folder }: Venv): string {
  const [site] = globSync('lib/*/site-packages', { cwd: folder, absolute: true, onlyDirectories: true });
  if (!site) throw new LegError(`The Python environment in ${folder} has no site-packages.`);
  return site;
}
