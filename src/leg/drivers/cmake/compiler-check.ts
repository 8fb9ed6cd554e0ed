import path from 'node:path';
import { globSync } from 'tinyglobby';
import { capabilityName } from '../../../config/values.js';
import { UserError } from '../../../errors/errors.js';
import { architectureOf } from '../../model/architectures.js';
import { isOlder, versionOf } from '../../workspace/tool-version.js';
import type { Workspace } from '../../workspace/workspace.js';
import { checkCompiledTarget } from '../compiled-target.js';
import type { CtestTest } from './ctest-listing.js';

/** The program that CMake compiled to learn the ABI tells which architecture it builds for. */
export function checkCompilerTarget(workspace: Workspace, buildDir: string): void {
  const samples = globSync('CMakeFiles/*/CMakeDetermineCompilerABI_{C,CXX}.bin', {
    cwd: buildDir,
    absolute: true,
  });
  checkCompiledTarget(workspace, samples, { tool: 'CMake', suspects: 'the preset and the toolchain file' });
}

/**
 * An older CMake would only say that CMAKE_CUDA_ARCHITECTURES, which the user never set, is not valid.
 * @limit GPUs: A family such as `sm_100f` needs CMake 3.31.8, or 4.0.2 or later.
 */
export async function checkCapabilitySpelling(workspace: Workspace): Promise<void> {
  const family = workspace.capabilities.find(({ suffix }) => suffix === 'f');
  if (!family) return;
  const version = await versionOf(workspace, 'cmake');
  if (isOlder(version, version.startsWith('4.') ? '4.0.2' : '3.31.8'))
    throw new UserError(
      `${capabilityName(family)} needs CMake 3.31.8, or 4.0.2 or later, but this is ${version}.`,
    );
}

/** A toolchain file may name an emulator for the host's own architecture, and the leg would report the real CPU. */
export function checkOwnEmulator({ leg, journal }: Workspace, tests: readonly CtestTest[]): void {
  const { emulator } = architectureOf(leg.target.arch);
  const emulated = tests.find(
    ({ command }) => path.basename(command?.[0] ?? '').replace(/-static$/, '') === emulator,
  );
  if (leg.target.emulation || !emulated) return;
  const fact = `The project runs ${emulated.name} under ${emulator}, not on the real CPU.`;
  const { arm, target } = leg.settings;
  if (target?.['require-hardware'] ?? arm?.['require-hardware'])
    throw new UserError(`${fact} The leg has require-hardware, so remove CMAKE_CROSSCOMPILING_EMULATOR.`);
  journal.warn(`${fact} For the result to name the model, put it in target.cpus.`);
}
