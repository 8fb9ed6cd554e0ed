// A leg that names no platform is for whatever its own toolchain makes.
import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { givenCompiler } from '../drivers/compiled-target.js';
import type { Driver } from '../drivers/driver.js';
import { architectureOfElf } from '../model/architectures.js';
import { readElf } from '../model/elf.js';
import { emulationVariables } from '../model/environment.js';
import { RevisedLeg } from '../model/revised-leg.js';
import { adoptedTarget, HOST_PLATFORM, type OwnToolchain } from '../model/target.js';
import type { StepRunner } from '../workspace/step-runner.js';

/**
 * Starts the leg again if that is another architecture. A toolchain that does not work is for the build to report.
 * @limit Emulation: A toolchain of your own must be there before `steps.before` runs. Only its Linux programs are
 * emulated: for Windows or WebAssembly, the project must name Wine or Node itself.
 * @limit Emulation: For an architecture that has no platform, qemu chooses the model, which is reported as `default`.
 */
export async function adoptOwnToolchain(runner: StepRunner, driver: Driver): Promise<void> {
  const { leg } = runner;
  // CMake and Meson show this in what they compile. The other drivers do not.
  if (leg.target.arch === 'x86_64' && givenCompiler(leg)?.includes('-m32'))
    runner.journal.note({ arch: 'i686' });
  if (leg.target.platform !== HOST_PLATFORM || leg.target.cuda) return;
  const compiler = await driver.ownCompiler?.(runner);
  const own = compiler && (await examine(runner, compiler));
  if (!own) return;
  const target = adoptedTarget({ ...own, cpu: driver.ownCpu?.(runner) }, leg.settings, leg.host);
  const env = { ...leg.env, ...emulationVariables(target, leg.settings.env ?? {}) };
  throw new RevisedLeg({ ...leg, target, env }, `The project's toolchain makes code for ${own.arch}.`);
}

async function examine(runner: StepRunner, compiler: readonly string[]): Promise<OwnToolchain | undefined> {
  const [source, program] = [path.join(runner.scratch, 'sample.c'), path.join(runner.scratch, 'sample')];
  writeFileSync(source, 'int main(void) { return 0; }\n');
  const ask = async (...args: string[]): Promise<string> =>
    (await runner.probeIfPresent([...compiler, ...args])).stdout.trim();
  await ask(source, '-o', program);
  const elf = existsSync(program) ? readElf(program) : undefined;
  if (!elf) {
    // The project itself must start such a program, as under Wine, but the result must not name the host for it.
    const foreign = await ask('-dumpmachine');
    if (foreign && !foreign.includes('linux')) runner.journal.note({ arch: foreign });
    return undefined;
  }
  const architecture = architectureOfElf(elf);
  if (!architecture || architecture.name === runner.leg.host.arch) return undefined;
  const [triple, library, objdump] = await Promise.all([
    ask('-dumpmachine'),
    ask('-print-file-name=libc.so'),
    ask('-print-prog-name=objdump'),
  ]);
  // A program for bare metal has no kernel calls for qemu to answer.
  if (!triple.includes('linux')) return undefined;
  const sysroot = sysrootAround(library, elf.loader);
  // With -m32 and the host's own 32-bit libraries, nothing need be emulated.
  const runsHere = architecture.runsOn === runner.leg.host.arch && sysroot === '/';
  if (runsHere && !runner.leg.target.emulation) return undefined;
  return { arch: architecture.name, compiler, sysroot, toolPrefix: objdump.replace(/objdump$/, '') };
}

/** The nearest folder above the C library under which the program's loader is found. */
function sysrootAround(library: string, loader: string | undefined): string {
  if (!loader || !path.isAbsolute(library)) return '/';
  let folder = existsSync(library) ? realpathSync(library) : path.resolve(library);
  while (folder !== '/' && !existsSync(path.join(folder, loader))) folder = path.dirname(folder);
  return folder === '/usr' ? '/' : folder;
}
