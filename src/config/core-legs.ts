// The names of Cortex-M cores, and the leg that each of them gets in a matrix.
import type { MatrixEntry } from './matrix.js';
import { applyProfiles, platformAmong, type ProjectProfiles } from './profiles.js';

/** Such as `cortex-m4`, `Cortex_M4F`, `cm4` and `m4`. */
const SPELLING = /^(?:arm[-_]?)?(?:cortex[-_]?|c)?m[-_]?(\d+)f?$/;
/** `cpus` is split at spaces, so `ARM Cortex M4` arrives as three items. */
const FAMILY_NAME = /^(arm|cortex)$/;

/** Each core that `cpus` names in lower case, once, as GCC spells it. What is no core's name stays as it is. */
export function nameCores(cpus: readonly string[]): string[] {
  const names = cpus.filter((cpu, at) => !FAMILY_NAME.test(cpu) || at === cpus.length - 1);
  return [...new Set(names.map((name) => name.replace(SPELLING, 'cortex-m$1')))];
}

/** Code is compiled for one core, so several in a `cortex_m` entry's own `target.cpus` become a list of its `expand`. */
export function expandCores(entry: MatrixEntry, profiles: ProjectProfiles): MatrixEntry {
  const cores = nameCores(entry.target?.cpus ?? []);
  if (cores.length < 2 || platformAmong(applyProfiles(entry.profiles ?? [], profiles))?.name !== 'cortex_m')
    return entry;
  const variants = cores.map((core) => ({
    suffix: core,
    profiles: [],
    settings: { target: { cpus: [core] } },
  }));
  const { lists = [], exclusions = [] } = entry.expand ?? {};
  return {
    ...entry,
    target: { ...entry.target, cpus: undefined },
    expand: { lists: [...lists, variants], exclusions },
  };
}
