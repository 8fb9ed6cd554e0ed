// Compiles the preloaded library and the launcher, which together put a leg's programs on its CPU model.
import { copyFileSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { architectureOf } from '../../model/architectures.js';
import { qemuCpu } from '../../model/cpu-names.js';
import { identifyingBytes } from '../../model/elf.js';
import type { Leg } from '../../model/leg.js';
import { SCRATCH_BUILD } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { StepRunner } from '../../workspace/step-runner.js';
import { launchLogOf, relayFolderOf, stackFolderOf, traceFolderOf } from './launch-log.js';
import { prepareTurns, turnFolderOf, turnLockOf } from './turns.js';

/** Names the test that a process belongs to. */
export const TEST_VARIABLE: string = 'RUNTIME_CI_TEST';

const SOURCES: Readonly<Record<string, URL>> = {
  'programs.h': new URL('./programs.h', import.meta.url),
  'launch-log.h': new URL('./launch-log.h', import.meta.url),
  'snapshot.h': new URL('../stacks/snapshot.h', import.meta.url),
  'stacks.h': new URL('../stacks/stacks.h', import.meta.url),
  'tracer.h': new URL('./tracer.h', import.meta.url),
  'wire.h': new URL('../board/agent/wire.h', import.meta.url),
  'relay.h': new URL('../board/relay.h', import.meta.url),
  'launcher.c': new URL('./launcher.c', import.meta.url),
  'redirect.c': new URL('./redirect.c', import.meta.url),
};

/** A static launcher loads nothing that a test's variables name. Not every host has the static C library. */
const COMPILE = `cc -w -shared -fPIC redirect.c -o redirect.so -ldl &
{ cc -w -static launcher.c -o launcher 2>/dev/null || cc -w launcher.c -o launcher; } && wait $!`;

export function preloadedLibrary(scratch: string): string {
  return path.join(scratch, 'launch', 'redirect.so');
}

/** Under these variables, a program of the target's reaches the launcher, whatever starts it. */
export function launchEnv({ env, inherited }: Pick<Leg, 'env' | 'inherited'>, scratch: string): Variables {
  const theirs = env.LD_PRELOAD ?? inherited.LD_PRELOAD;
  return { LD_PRELOAD: [preloadedLibrary(scratch), theirs].filter(Boolean).join(':') };
}

/** The launcher goes by a variable of its own, since a project may set qemu's. */
export function cpuEnv({ target }: Pick<Leg, 'target'>, cpu: string): Variables {
  const model = qemuCpu(cpu, architectureOf(target.arch));
  return model ? { QEMU_CPU: model, RUNTIME_CI_CPU: model } : {};
}

export function tagEnv(tag: string): Variables {
  return { [TEST_VARIABLE]: tag };
}

/**
 * Whether a program of the target's would start if the launcher missed it.
 * @limit Emulation: Where the host could run the target's code itself, as with x86 models on x86, interpreters are
 * emulated too. A test fails if a plain tool such as `sh` loads the project's code.
 */
export function hostRunsTarget({ target, host }: Pick<Leg, 'target' | 'host'>): boolean {
  return [target.arch, architectureOf(target.arch).runsOn].includes(host.arch);
}

/**
 * In a leg that emulates nothing, the launcher only watches.
 * @limit Emulation: The host needs `cc`, ptrace and seccomp, and neither root nor binfmt.
 * @limit Emulation: On a host of another architecture, a statically linked host program cannot start the target's, and
 * the host's Python cannot load the target's libraries. Leave such a test out with `tests.exclude`.
 */
export async function prepareLauncher(workspace: StepRunner): Promise<void> {
  const folder = path.dirname(preloadedLibrary(workspace.scratch));
  if (/[\s:]/.test(folder)) {
    throw new UserError(
      `Emulation and tracing cannot use ${workspace.scratch}, whose path has a space or a colon. Set TMPDIR.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  prepareTurns(workspace.scratch);
  for (const [name, source] of Object.entries(SOURCES)) copyFileSync(source, path.join(folder, name));
  const constants = await constantsOf(workspace, path.join(realpathSync(folder), 'launcher'));
  const lines = Object.entries(constants).map(([name, value]) => `#define ${name} ${cLiteral(value)}\n`);
  writeFileSync(path.join(folder, 'leg.h'), lines.join(''));
  const { exitCode, stderr } = await workspace.probe(['sh', '-c', COMPILE], { cwd: folder });
  if (exitCode !== 0)
    throw new UserError(`Emulation and tracing need a working C compiler for the host, as cc:\n${stderr}`);
}

type Constant = string | number | Buffer;

async function constantsOf(workspace: StepRunner, launcher: string): Promise<Record<string, Constant>> {
  const { leg, scratch, executor } = workspace;
  const { arch, emulation, board } = leg.target;
  const emulator = emulation && (await executor.locate([emulation.emulator])).get(emulation.emulator);
  const real = (folder: string = ''): string => (statOf(folder) ? realpathSync(folder) : folder);
  const [start, machine] = identifyingBytes(architectureOf(arch).elf);
  return {
    LAUNCHER: launcher,
    PRELOAD: preloadedLibrary(scratch),
    LOG: launchLogOf(scratch),
    TURN: turnFolderOf(scratch),
    TURN_LOCK: turnLockOf(scratch),
    TRACES: traceFolderOf(scratch),
    STACKS: stackFolderOf(scratch),
    IN_CONTAINER: Number(!executor.onHost),
    // A board takes the emulator's place. One of the host's own architecture has no other use for it.
    EMULATOR: emulator ?? (board ? relayFolderOf(scratch) : ''),
    RELAYS: board ? relayFolderOf(scratch) : '',
    ELF_START: start,
    ELF_MACHINE: machine,
    SAME_ARCH: Number(arch === leg.host.arch),
    HOST_RUNS_TARGET: Number(hostRunsTarget(leg)),
    // The host's list of libraries may hold a 32-bit C library, which does not fit the cross toolchain's loader.
    TARGET_LIBRARIES: arch === 'i686' && emulation ? path.join(emulation.sysroot, 'lib') : '',
    // Where the project's code may be, and the time after which any new file may be the project's.
    REPOSITORY: real(leg.repository),
    SCRATCH: real(scratch),
    BUILD: path.join(real(scratch), SCRATCH_BUILD),
    CACHE: leg.settings.cache?.disk ? real(leg.cacheDir) : '',
    STARTED_MS: Date.now(),
  };
}

function cLiteral(value: Constant): string {
  if (typeof value === 'number') return String(value);
  return `"${[...Buffer.from(value)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;
}
