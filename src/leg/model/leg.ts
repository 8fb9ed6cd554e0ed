import type { Settings } from '../../config/settings.js';
import type { TfciJob } from '../../config/tfci/mapping.js';
import type { Trust } from '../../github/trust.js';
import type { Environment } from '../../os/environment.js';
import type { Machine } from '../../os/machine.js';
import type { SeriesSnapshot } from '../../result/snapshot.js';
import type { Destination } from '../../storage/destination.js';
import type { Compilers } from './compilers.js';
import type { Sharing } from './sharing.js';
import type { Variables } from './step.js';

export interface Emulation {
  /** Such as `qemu-aarch64`. */
  readonly emulator: string;
  readonly cpus: readonly string[];
  /** Where the emulator finds the target's libraries. */
  readonly sysroot: string;
  /** Whether one test may run on several models at once. */
  readonly overlapsCpus: boolean;
}

export interface Target {
  /** The platform profile, or `host`. */
  readonly platform: string;
  /** The name of a row in architectures.ts. */
  readonly arch: string;
  readonly cuda: boolean;
  /** The GNU triple, when the leg brings the cross compilers. */
  readonly crossTriple?: string;
  /** The C compiler and its flags, when the project brings them. */
  readonly ownCompiler?: readonly string[];
  /** The start of the names of the target's binutils. */
  readonly toolPrefix: string;
  /** The one that the settings name. */
  readonly sysroot?: string;
  /** Set once it is known that the builds which a CMake project starts are for the target, and not for the host. */
  readonly crossBuildsSubprojects?: boolean;
  /** Absent when the host runs the code itself. With a board, it serves the build alone. */
  readonly emulation?: Emulation;
  /** The ssh destination of the board that runs the tests. */
  readonly board?: string;
  /** Why this host cannot run the leg. A dry run goes ahead all the same. */
  readonly unmetRequirement?: string;
}

/** What a trial before the build showed of the toolchain. */
export interface ToolchainFacts {
  /** The C compiler that the build will use, with the leg's flags. */
  readonly compiler: readonly string[];
  /** In a leg that packages, whether a compiler's default is for newer CPUs than the architecture's baseline. */
  readonly isAboveBaseline?: boolean;
  /** The flag that puts it on the baseline. */
  readonly baselineFlag?: string;
  /** The leg's CPU models that lack instructions which the compiler uses by default. */
  readonly modelsBelowDefault?: readonly string[];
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
  /** Known once the tools have been checked, in a leg that packages or emulates. */
  readonly toolchainFacts?: ToolchainFacts;
  readonly jobs: number;
  readonly runsTests: boolean;
  /** It fills the caches, and takes nothing from them. */
  readonly cold: boolean;
  /** It is one run of a search: its tests really run, go unexplained, and may differ from the last run's. */
  readonly isProbe?: boolean;
  /** The machine is thrown away after the job. */
  readonly disposable: boolean;
  /** The container's image, if the steps run in one. */
  readonly image?: string;
  readonly installsTools: boolean;
  /** Present if the leg has TFCI layers. */
  readonly tfci?: TfciJob;
  readonly sharing: Sharing;
  /** Where the packages go, if they may go anywhere. */
  readonly stageTo?: Destination;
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
