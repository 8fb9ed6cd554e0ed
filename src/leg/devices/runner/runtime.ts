import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';

/** What a device adds to the leg's compilers, once it has written the files that they name. */
export interface Linking {
  readonly flags?: readonly string[];
  readonly env?: Variables;
}

/** What is particular to one system whose programs a runner of ours starts. */
export interface Runtime {
  /** The name of its folder, which has a run.ts. */
  readonly name: string;
  /** What the result says that the tests ran under. */
  readonly emulator: string;
  readonly cpu?: string;
  readonly nodeOptions?: readonly string[];
  /** What gives a crash its lines. */
  readonly stackTool: Tool;
  /** The Debian packages of the libraries that each language's programs are linked with. */
  readonly libraries?: { readonly c: readonly string[]; readonly cxx: readonly string[] };
  prepareLinking?(steps: Steps): Promise<Linking>;
  /** Gets the runner's folder ready for programs. Returns the emulator's version. */
  start(steps: Steps): Promise<string>;
}
