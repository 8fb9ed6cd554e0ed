import type { Environment } from '../../process/environment.js';
import type { GpuShare } from '../hardware/cuda/share.js';
import type { Job, Plan } from '../job.js';
import type { Leg } from '../leg/leg.js';
import type { Step } from '../step.js';
import type { Tool } from '../tools/tools.js';

/** A project that has been compiled. */
export interface Build {
  readonly folder: string;
  /** Adds each test to the job's findings. A failed test is a finding, not an error. */
  test(gpus?: GpuShare): Promise<void>;
  /** What to check when there turn out to be no tests. */
  readonly noTestsAdvice: string;
}

/** How one kind of project is built. */
export interface Driver {
  tools(leg: Leg, jobEnv: Environment): Tool[];
  /** What a dry run prints: the steps of `build` and `test`, as far as they can be known beforehand. */
  steps(plan: Plan, jobEnv: Environment): Step[];
  build(job: Job): Promise<Build>;
}
