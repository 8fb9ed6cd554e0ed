import type { Capability } from '../../config/values.js';
import type { LegSetup } from '../model/setup.js';
import type { Step } from '../model/step.js';
import type { Suite } from '../testing/suite.js';
import type { StepRunner } from '../workspace/step-runner.js';
import type { Tool } from '../workspace/tools.js';
import type { Workspace } from '../workspace/workspace.js';

/** A library's files, laid out as they go into its archive. */
export interface Installed {
  readonly root: string;
  /** The project's name, if the build knows one. */
  readonly project?: string;
}

/** A project that has been compiled. */
export interface Build {
  readonly suite: Suite;
  /** Installs headers and libraries somewhere under `folder`, which is empty. */
  install(folder: string): Promise<Installed>;
  /** Builds `wheel.target`, and returns its outputs. */
  buildWheel?(): Promise<string[]>;
}

/** The folder that a leg builds in, before anything is built. */
export interface BuildFolder {
  /** It exists, and is empty if the leg has `steps.before`. */
  readonly path: string;
  /** Where its outputs really are, if it holds only links to them. */
  readonly linksInto?: string;
  compile(): Promise<Build>;
  /** Asked of a red tree: how it was built more strictly than the project builds by hand, if it was. */
  stricterRule?(error: unknown): string | undefined;
  /** Called once compiling and testing have ended, however they did. Returns why a pass cannot be trusted. */
  close?(): string | undefined;
}

/** A leg's steps, as far as they can be known before any has run. */
export interface Preview {
  readonly folder: string;
  /** Those that compile and test. */
  readonly steps: Step[];
  readonly install: Step[];
  readonly wheel?: Step[];
}

/** How one leg's project is built. Making a driver reads the project, and runs nothing. */
export interface Driver {
  readonly tools: readonly Tool[];
  /** Whether the driver has build types, and nobody has named one. */
  readonly choosesBuildType?: boolean;
  /** What the project's own files set already. */
  readonly own?: {
    readonly cache?: boolean;
    readonly executor?: boolean;
    readonly capabilities?: readonly Capability[];
  };
  /** What the leg asked for, and the project's files do not allow. */
  readonly warnings?: readonly string[];
  /** The C compiler that the project or the settings choose, with its flags. Undefined for the host's usual one. */
  ownCompiler?(runner: StepRunner): Promise<string[] | undefined>;
  /** The CPU model that such a toolchain asks the emulator for. */
  ownCpu?(runner: StepRunner): string | undefined;
  preview(setup: LegSetup): Preview;
  open(workspace: Workspace): Promise<BuildFolder>;
}
