import type { Captured } from '../../os/capture.js';
import type { Environment } from '../../os/environment.js';
import type { Leg } from '../model/leg.js';
import type { Step } from '../model/step.js';
import type { Engine } from './container-engine.js';

/** What to start on the host. */
export interface HostCommand {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
}

/** A container, as far as installing into it needs. */
export interface PackageTarget {
  runAsRoot(command: readonly string[]): Promise<Captured>;
  /** Call after installing, since one image gets other versions from one day to the next. */
  notePackages(): Promise<void>;
}

/** Where a leg's steps run: on the host, or in its container. Paths are the same in both. */
export interface Executor {
  readonly onHost: boolean;
  /** Changes when the tools may have: a container's image, and what was installed into it. */
  readonly identity: string;
  readonly container?: PackageTarget;
  launch(step: Omit<Step, 'stage'>): HostCommand;
  /** The paths of those programs that are there. */
  locate(programs: readonly string[]): Promise<Map<string, string>>;
  /** The same executor, for a leg whose variables have changed. */
  forLeg(leg: Leg): Executor;
  /** Gives the steps from now on the hardware that these arguments of a container engine name, and no other. */
  attachHardware(argumentsFor: (engine: Engine) => string[]): Promise<void>;
}
