import type { Settings } from '../../config/settings.js';
import type { TfciJob } from '../../config/tfci/mapping.js';
import type { Trust } from '../../github/trust.js';
import type { Environment } from '../../os/environment.js';
import type { Machine } from '../../os/machine.js';
import type { SeriesSnapshot } from '../../result/snapshot.js';
import type { Destination } from '../../storage/destination.js';
import type { BenchmarkPlan } from './benchmarks.js';
import type { Compilers } from './compilers.js';
import type { Sharing } from './sharing.js';
import type { Variables } from './step.js';

/** `none` is bare metal, and WebAssembly with no system interface. */
export type OperatingSystem = 'linux' | 'macos' | 'windows' | 'wasi' | 'emscripten' | 'none' | 'other';

/** The platform of a leg that names none. */
export const HOST_PLATFORM: string = 'host';

/** What a leg compiles for. Where its tests run is the device's business, and is not said here. */
export interface Target {
  /** The platform profile, or `host`. */
  readonly platform: string;
  readonly os: OperatingSystem;
  /** For Linux, the name of a row in architectures.ts. For another system, the toolchain's triple. */
  readonly arch: string;
  /** The GNU triple, when the leg brings the cross compilers. */
  readonly crossTriple?: string;
  /** The C compiler and its flags, when the project brings them. */
  readonly ownCompiler?: readonly string[];
  /** The flags that every compile and link needs, such as those for a Cortex-M core. */
  readonly compilerFlags?: readonly string[];
  /** The start of the names of the target's binutils. */
  readonly toolPrefix: string;
  /** The sysroot that the settings name. */
  readonly sysroot?: string;
  /** The program through which the build itself can start the target's programs, such as `qemu-aarch64`. */
  readonly buildEmulator?: string;
  /** For another system than Linux, our program that runs the target's. It is set once the device is prepared. */
  readonly runner?: string;
  /** Set once it is known that the builds which a CMake project starts are for the target, and not for the host. */
  readonly crossBuildsSubprojects?: boolean;
}

/** What a trial before the build showed of the toolchain. */
export interface ToolchainFacts {
  /** The C compiler that the build will use, with the leg's flags. */
  readonly compiler: readonly string[];
  /** In a leg that packages, whether a compiler's default is for newer CPUs than the architecture's baseline. */
  readonly isAboveBaseline?: boolean;
  /** The flag that puts it on the baseline. */
  readonly baselineFlag?: string;
}

/** Everything that the inputs, the file and the profiles come to. All paths are absolute. */
export interface Leg {
  readonly name: string;
  readonly profiles: readonly string[];
  readonly settings: Settings;
  readonly driver: NonNullable<Settings['driver']>;
  readonly host: Machine;
  readonly target: Target;
  readonly trust: Trust;
  /** The folder to build. */
  readonly source: string;
  /** The repository's root, or the project's when there is no repository. */
  readonly repository: string;
  readonly outputDir: string;
  /** Absent for a user with no home folder, in a leg that keeps no cache. */
  readonly cacheDir?: string;
  /** What every step gets, on the host or in a container. */
  readonly env: Variables;
  /** The job's variables that steps also get: all on the host, and none in a container. */
  readonly inherited: Environment;
  readonly compilers: Compilers;
  /** Known once the tools have been checked, in a leg that packages. */
  readonly toolchainFacts?: ToolchainFacts;
  readonly jobs: number;
  readonly runsTests: boolean;
  /** Set if the leg counts instructions. */
  readonly benchmarks?: BenchmarkPlan;
  /** Why it counts none of the benchmarks in its settings. It completes "…, as". */
  readonly whyUncounted?: string;
  /** Whether a project that names no build type is built for release, although the leg makes no package. */
  readonly buildsAsShipped?: boolean;
  /** Set if the leg only saves its build, or only tests a saved one. */
  readonly half?: 'build' | 'test';
  /** A cold leg fills the caches, and takes nothing from them. */
  readonly cold: boolean;
  /** Whether an earlier pass, of one test or of all, may be reported in place of a run. */
  readonly reusesResults: boolean;
  /** Whether the tests must run even if the same bytes have passed. Their pass is still kept. */
  readonly mustTest?: boolean;
  /** Whether this run chose among the leg's own tests. */
  readonly isFiltered?: boolean;
  /** Whether failed tests run again, for their stacks and illegal instructions. */
  readonly explainsFailures: boolean;
  /** Whether an option or a label that the project does not know is an error. An older commit may not have it yet. */
  readonly checksNames: boolean;
  /** Whether the verdict is compared with that of an earlier warm or cold build of the same commit. */
  readonly comparesVerdicts: boolean;
  /** The machine is thrown away after the job. */
  readonly disposable: boolean;
  /** The name of the container's image, or the path of its Dockerfile, if the steps run in one. */
  readonly image?: string;
  readonly installsTools: boolean;
  /** Present if the leg has TFCI layers. */
  readonly tfci?: TfciJob;
  readonly sharing: Sharing;
  /** Where the packages go, if they may go anywhere. */
  readonly stageTo?: Destination;
  /** The tag's version, if that place is named for it. */
  readonly stagedVersion?: string;
  /** Why this run rightly stages nothing, although the leg has a `stage-to`. */
  readonly unstaged?: string;
  /** What it may use of the default branch's history. */
  readonly history?: SeriesSnapshot;
  /** What the leg was asked to do and will not. */
  readonly warnings: readonly string[];
  /** To be hidden wherever they turn up. */
  readonly secrets: readonly string[];
  /** The command that runs the same leg. */
  readonly reproduce: string;
}

/** Whether the build will be tested or measured, here or elsewhere. It must be the same either way. */
export function buildsForTests({
  runsTests,
  half,
  benchmarks,
}: Pick<Leg, 'runsTests' | 'half' | 'benchmarks'>): boolean {
  return runsTests || half === 'build' || benchmarks !== undefined;
}

/**
 * The emulator that the build's files name. A saved build may be tested on real hardware, so it names a program that
 * only starts its arguments. Wherever those need an emulator, the launcher supplies it.
 */
export function emulatorInBuildFiles({ target: { buildEmulator, runner }, half }: Leg): string | undefined {
  if (runner) return runner;
  return buildEmulator && half === 'build' ? '/usr/bin/env' : buildEmulator;
}
