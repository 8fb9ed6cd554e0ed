import {
  choice,
  flag,
  type Option,
  type OptionTraits,
  type OptionValues,
  optionalText,
  text,
  words,
} from '../command/options.js';
import { parseCapabilities, parseCpuModels, splitNames } from '../config/values.js';

/** A list whose items cannot be told apart by commas alone. */
function listParsedBy<Item>(traits: OptionTraits, parse: (text: string) => Item[]): Option<Item[]> {
  return { ...traits, shape: 'list', parse };
}

export const buildOptions = {
  path: text({ description: "The project's root.", default: '.' }),
  config: optionalText({
    description: 'The configuration file. Default: `runtime-ci.yml` in `path`, if there is one.',
  }),
  leg: optionalText({ description: "The name of a leg in the configuration's `matrix`." }),
  profiles: listParsedBy(
    { description: 'Profiles to apply in order, such as `py311,linux_x86,disk_cache`.' },
    splitNames,
  ),
  'cmake-args': words({ description: "More arguments for CMake's configure step, written as in a shell." }),
  'cuda-capabilities': listParsedBy(
    { description: 'What to compile CUDA for: `8.0`, `compute_80` or `sm_80`. Default: the GPUs present.' },
    parseCapabilities,
  ),
  'output-dir': optionalText({
    description: 'Where `result.json`, `junit.xml` and `build.log` go. Default: `runtime-ci-output/<leg>`.',
  }),
  'cache-dir': optionalText({
    description: 'Where `disk_cache` keeps its files, outside the workspace. Default: `~/.cache/runtime-ci`.',
  }),
  'install-tools': flag({ description: 'Install missing tools through apt.' }),
  'dry-run': flag({ description: 'Print the steps, and run none.' }),
};

export const armOptions = {
  ...buildOptions,
  arch: choice(['aarch64', 'armhf'], { description: '`aarch64` or `armhf`.', default: 'aarch64' }),
  cpus: listParsedBy(
    { description: 'qemu CPU models to run every test on, such as `cortex-a53, neoverse-n1, max:sve256`.' },
    parseCpuModels,
  ),
};

/** `arch` is there when the leg was started as an ARM leg. */
export type LegOptions = OptionValues<typeof buildOptions> & Partial<OptionValues<typeof armOptions>>;
