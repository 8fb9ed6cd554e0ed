// The programs and modules that Python's packages take.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { installStep, legPython, makeVenv } from '../build-systems/python/venv.js';
import { LegError } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { workFolder } from '../model/packaging.js';
import type { LegSetup } from '../model/setup.js';
import { buildsWheel, shipsSdist, shipsWheel } from '../model/wheels.js';
import { mayInstall, requireTools } from '../steps/require-tools.js';
import type { Steps } from '../steps/steps.js';
import { pythonTools, type Tool } from '../steps/tools.js';

const AUDITWHEEL: Tool = {
  program: 'auditwheel',
  advice: 'set install-tools, or run pipx install auditwheel',
};
const PATCHELF: Tool = { program: 'patchelf', apt: 'patchelf' };
export const REPAIR_TOOLS: readonly Tool[] = [AUDITWHEEL, PATCHELF];

/** It prints what the interpreter lacks, and then `debian` if apt can supply that. Importing pip would be slow. */
const SURVEY = `import importlib.util as modules, os, sys, sysconfig
print(*(name for name in ("pip", "ensurepip", "build") if not getattr(modules.find_spec(name), "origin", None)))
if not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")): print("headers")
if sys.base_prefix == "/usr" and os.path.exists("/etc/debian_version"): print("debian")`;

export function repairsWheel({ settings }: Leg): boolean {
  return shipsWheel(settings) && settings.wheel?.repair !== false;
}

/** With `install-tools` or a container, auditwheel is left to `preparePython`, since few distributions have it. */
export function wheelTools(leg: Leg): Tool[] {
  return [
    ...(leg.settings.python ? pythonTools(leg) : [{ program: 'python3', apt: 'python3' }]),
    ...(repairsWheel(leg) ? [...(leg.installsTools || leg.image ? [] : [AUDITWHEEL]), PATCHELF] : []),
  ];
}

function toolsFolder(setup: LegSetup): string {
  return workFolder(setup, 'tools');
}

/** The command of a tool, which is the job's own if `install-tools` has brought it. */
export function toolCommand(setup: LegSetup, name: 'auditwheel' | 'build'): string[] {
  const programs = path.join(toolsFolder(setup), 'bin');
  const own = path.join(programs, name === 'build' ? 'pyproject-build' : name);
  if (existsSync(own)) return [path.join(programs, 'python'), '-m', name];
  return name === 'build' ? [legPython(setup.leg), '-m', name] : [name];
}

/**
 * Debian ships Python without pip, venv or headers.
 * @limit Wheels: `install-tools` takes auditwheel and build from pip's index, for the one job, if the machine lacks
 * them. It brings pip, venv and the headers only for Debian's and Ubuntu's own Python.
 */
export async function preparePython(steps: Steps): Promise<void> {
  const { leg, executor } = steps;
  if (!buildsWheel(leg)) return;
  const python = legPython(leg);
  let lacks = await survey(steps);
  const packages = Object.entries({
    pip: 'python3-pip',
    ensurepip: `${python}-venv`,
    headers: `${python}-dev`,
  }).flatMap(([name, apt]) => (lacks.has(name) ? apt : []));
  if (mayInstall(steps) && lacks.has('debian') && packages.length > 0) {
    await requireTools(steps, [], packages);
    lacks = await survey(steps);
  }
  // A wheel that is loaded through ctypes needs no headers, so their absence is for the compiler to report.
  const modules = ['ensurepip', ...(leg.settings.wheel?.target ? [] : ['pip'])].filter((name) =>
    lacks.has(name),
  );
  if (modules.length > 0) {
    throw new UserError(
      `${python} cannot make a wheel, as it has no ${modules.join(' or ')}.\n` +
        `On Debian, set install-tools, or install ${packages.join(' ')}.`,
    );
  }

  const lacksBuild = shipsSdist(leg.settings) && lacks.has('build');
  if (lacksBuild && !mayInstall(steps))
    throw new UserError(`Missing tools: build.\nSet install-tools, or run: ${python} -m pip install build`);
  const lacksAuditwheel = repairsWheel(leg) && (await executor.locate([AUDITWHEEL.program])).size === 0;
  const wanted = [...(lacksAuditwheel ? ['auditwheel'] : []), ...(lacksBuild ? ['build'] : [])];
  if (wanted.length > 0) await installFromIndex(steps, wanted);
}

async function survey(steps: Steps): Promise<Set<string>> {
  const python = legPython(steps.leg);
  const { exitCode, stdout, stderr } = await steps.probe([python, '-c', SURVEY], { cwd: steps.scratch });
  if (exitCode !== 0) throw new UserError(`${python} does not run: ${stderr.trim()}`);
  return new Set(stdout.split(/\s+/));
}

async function installFromIndex(steps: Steps, names: readonly string[]): Promise<void> {
  const stage = 'Install tools';
  const venv = await makeVenv(steps, toolsFolder(steps), stage);
  const { exitCode, tail } = await steps.attempt(installStep(steps.leg, venv, stage, names));
  if (exitCode !== 0)
    throw new LegError(`install-tools could not get ${names.join(' and ')} from pip's index.`, {
      output: tail,
    });
}
