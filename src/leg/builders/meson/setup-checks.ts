// A machine file or an option in meson.args can replace what the leg asked for, and Meson would not say so.
import { globSync } from 'tinyglobby';
import { UserError } from '../../../errors/errors.js';
import { buildOptions, usedCompilers } from '../../build-systems/meson/introspection.js';
import type { Steps } from '../../steps/steps.js';
import { checkCompiledTarget } from '../compiled-target.js';
import { checkCompilerNames } from '../portable-target.js';

const FLAG_OPTIONS = [
  ['cflags', 'c_args'],
  ['cxxflags', 'cpp_args'],
  ['ldflags', 'c_link_args'],
  ['ldflags', 'cpp_link_args'],
] as const;

export function checkSetup(steps: Steps, folder: string): void {
  const samples = globSync('meson-private/sanity*.exe', { cwd: folder, absolute: true });
  // In a cross build, the others come from the compilers for the host.
  const crossSamples = samples.filter((file) => file.endsWith('_cross.exe'));
  checkCompiledTarget(steps, crossSamples.length > 0 ? crossSamples : samples, {
    tool: 'Meson',
    suspects: 'the machine files in meson.args',
  });

  checkCompilerNames(steps.leg, () => usedCompilers(folder));

  const options = buildOptions(folder);
  for (const [setting, option] of FLAG_OPTIONS) {
    const used = options.get(option);
    const flags = steps.leg.settings.toolchain?.[setting] ?? [];
    const dropped = Array.isArray(used) ? flags.filter((flag) => !used.includes(flag)) : [];
    if (dropped.length > 0) {
      throw new UserError(
        `Meson's option ${option} replaces toolchain.${setting}, so the build would lack ${dropped.join(' ')}. ` +
          `Move its flags to toolchain.${setting}, or to add_project_arguments().`,
      );
    }
  }
}
