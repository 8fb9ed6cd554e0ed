import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { capabilityName } from '../../../config/values.js';
import { UserError } from '../../../errors/errors.js';
import type { Steps } from '../../steps/steps.js';
import { askVersion, isOlder } from '../../steps/tools.js';
import { checkCompiledTarget } from '../compiled-target.js';
import { checkCompilerNames } from '../portable-target.js';

/** The program that CMake compiled to learn the ABI tells which architecture it builds for. */
export function checkCompilerTarget(steps: Steps, buildDir: string): void {
  const samples = globSync('CMakeFiles/*/CMakeDetermineCompilerABI_{C,CXX}.bin', {
    cwd: buildDir,
    absolute: true,
  });
  checkCompiledTarget(steps, samples, { tool: 'CMake', suspects: 'the preset and the toolchain file' });
  checkCompilerNames(steps.leg, () => ({
    cc: usedCompiler(buildDir, 'C'),
    cxx: usedCompiler(buildDir, 'CXX'),
  }));
}

/** The cache lacks a compiler that a generator or a plain variable has chosen. */
function usedCompiler(buildDir: string, language: string): string[] | undefined {
  const [file] = globSync(`CMakeFiles/*/CMake${language}Compiler.cmake`, { cwd: buildDir, absolute: true });
  return file ? /^set\(CMAKE_\w+_COMPILER "(.*)"\)/m.exec(readFileSync(file, 'utf8'))?.slice(1) : undefined;
}

/**
 * An older CMake would only say that CMAKE_CUDA_ARCHITECTURES, which the user never set, is not valid.
 * @limit GPUs: A family such as `sm_100f` needs CMake 3.31.8, or 4.0.2 or later.
 */
export async function checkCapabilitySpelling(steps: Steps): Promise<void> {
  const family = steps.capabilities.find(({ suffix }) => suffix === 'f');
  if (!family) return;
  const version = await askVersion(steps, 'cmake');
  if (isOlder(version, version.startsWith('4.') ? '4.0.2' : '3.31.8'))
    throw new UserError(
      `${capabilityName(family)} needs CMake 3.31.8, or 4.0.2 or later, but this is ${version}.`,
    );
}
