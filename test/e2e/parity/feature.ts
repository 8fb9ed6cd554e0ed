import type { SystemName } from '../../../scripts/bench/parity/plain-tools.js';
import type { ModeName } from './modes.js';
import type { Project } from './project.js';
import type { RuleName } from './stricter-rules.js';

/** Where something applies. The default is everywhere. */
export interface Scope {
  systems?: SystemName[];
  modes?: ModeName[];
}

export interface Fault extends Scope {
  /** The modes or build systems that are likeliest to miss it. A fixed seed must plant it in each. */
  aimsAt?: (ModeName | SystemName)[];
  /** The plain tools accept this fault, and the leg must refuse it under this rule. */
  rule?: RuleName;
  /** It would hide any other fault, as a failed build does. So does one with a rule. */
  hidesOthers?: boolean;
  /** The project then has no other feature. */
  needsBareProject?: boolean;
}

/** One thing that real projects do. */
export interface Feature extends Scope {
  /** A project has at most one feature of each group. */
  groups?: string[];
  faults?: Record<string, Fault>;
  /** `fault` is the name of the one to plant, if any. */
  add(project: Project, fault?: string): void;
}

export type Features = Record<string, Feature>;
