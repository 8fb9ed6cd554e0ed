import type { Capability } from '../../config/values.js';
import type { Io } from '../../io/io.js';
import { distinct } from '../model/cuda-capabilities.js';
import type { Leg } from '../model/leg.js';
import type { Selection } from '../model/selection.js';
import type { Step } from '../model/step.js';
import { packagingSteps } from '../release/packages.js';
import { needsAssertionsTree, withoutPackages } from './assertions-tree.js';
import { hookSteps } from './hooks.js';
import { capabilitiesAsked, loadDriver, warningsOf } from './load-driver.js';
import { checkSettings } from './preflight.js';

export interface LegPreview {
  readonly capabilities: readonly Capability[];
  readonly warnings: readonly string[];
  readonly steps: readonly Step[];
}

/** Stands for the folder that each run makes anew. */
const SCRATCH = '/tmp/runtime-ci-job';

/** The steps that a leg would run, as far as they can be known without running any. */
export async function previewLeg(leg: Leg, selection: Selection, { env }: Io): Promise<LegPreview> {
  const driver = await loadDriver(leg);
  checkSettings(leg, selection);
  const capabilities = leg.target.cuda ? distinct(capabilitiesAsked(leg, driver)) : [];
  const setup = { leg, selection, scratch: SCRATCH, capabilities };
  const preview = driver.preview(setup);
  const asserting = needsAssertionsTree(leg, driver)
    ? driver.preview({ ...setup, leg: withoutPackages(leg) }).steps
    : [];
  const steps = [
    ...hookSteps(setup, 'before', preview.folder),
    ...asserting,
    ...preview.steps,
    ...packagingSteps(setup, preview),
    ...hookSteps(setup, 'after', preview.folder),
  ];
  return {
    capabilities,
    warnings: warningsOf(leg, driver, env),
    steps,
  };
}
