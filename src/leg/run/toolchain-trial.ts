// Asks the toolchain, before the build, which CPUs its code is for when no flag says.
import { splitWords } from '../../text/split.js';
import type { Driver } from '../drivers/driver.js';
import type { ToolchainFacts } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { loweredDefault } from '../release/compiler-default.js';
import { tryToolchainOnModels } from '../runners/qemu/toolchain-trial.js';
import type { StepRunner } from '../workspace/step-runner.js';

/** Undefined for a leg that neither packages nor tests on CPU models, which need not know. */
export async function tryToolchain(runner: StepRunner, driver: Driver): Promise<ToolchainFacts | undefined> {
  const { settings, target, runsTests, compilers, env } = runner.leg;
  const packages = makesPackages(settings);
  const emulation = runsTests && !target.board ? target.emulation : undefined;
  if (!packages && !emulation) return undefined;

  // Asking CMake takes a configure step, which a leg that brings the cross compilers can save.
  const own = target.ownCompiler ?? (target.crossTriple ? undefined : await driver.ownCompiler?.(runner));
  const compiler = own ?? splitWords(`${compilers.cc} ${env.CFLAGS ?? ''}`);
  const lowered = packages ? await loweredDefault(runner, compiler) : undefined;
  const facts = { compiler, ...lowered };
  if (!emulation) return facts;
  return { ...facts, modelsBelowDefault: await tryToolchainOnModels(runner, emulation, facts) };
}
