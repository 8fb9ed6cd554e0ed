import type { PackageKind } from '../../config/kinds.js';
import type { Settings } from '../../config/settings.js';
import type { Capability } from '../../config/values.js';
import type { Trust } from '../../github/trust.js';

/** What a caller asks of a leg. Relative paths start from the working folder. */
export interface LegRequest {
  /** The project's root. */
  readonly path: string;
  readonly config?: string;
  /** The name of a leg of the matrix. */
  readonly leg?: string;
  readonly profiles: readonly string[];
  readonly tfci: readonly string[];
  /** The last layer of settings. Its lists replace those of earlier layers, except a tool's arguments. */
  readonly overrides: Overrides;
  /** Set for an ARM leg. */
  readonly arch?: 'aarch64' | 'armhf';
  /** The file to write the build to, in place of testing it. */
  readonly saveBuild?: string;
  /** The file of a build to test, in place of compiling. */
  readonly useBuild?: string;
  /** Whether the tests must run even if the same bytes have passed. */
  readonly mustTest?: boolean;
  /** The commit or branch to compare with. */
  readonly base?: string;
  /** The event's pull request. Its `head` is given only if `base` came from the event too. */
  readonly pullRequest?: { readonly description: string; readonly head?: string };
  /** Narrows the leg for a search: `none` counts no benchmark, and a list counts those and runs no test. */
  readonly benchmarks?: 'none' | readonly string[];
  readonly stageTo?: string;
  readonly outputDir?: string;
  readonly cacheDir?: string;
  readonly installsTools: boolean;
  readonly trust: Trust;
  /** The `history` output of plan-matrix. */
  readonly history?: string;
  readonly cold?: boolean;
  readonly disposable?: boolean;
  readonly inWorkflow?: boolean;
  /** Some of the files that differ from the commit, if any do. */
  readonly uncommitted?: readonly string[];
  /** A runner's workspace, which the next checkout empties. */
  readonly checkout?: string;
  /** The command that runs the same leg, from the repository's root if that is known. `leg` replaces its name. */
  reproduce(repository?: string, leg?: string): string;
}

export interface Overrides {
  readonly driver?: Settings['driver'];
  readonly cmakeArgs: string[];
  readonly bazelArgs: string[];
  readonly capabilities: Capability[];
  readonly packages: PackageKind[];
  readonly cpus: string[];
  /** A regular expression for the names of the tests to run. */
  readonly tests?: string;
}
