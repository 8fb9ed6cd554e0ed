import type { Capability } from '../../config/values.js';
import type { Io } from '../../io/io.js';
import { distinct } from '../model/cuda-capabilities.js';
import { HOST_PLATFORM } from '../model/leg.js';
import type { Selection } from '../model/selection.js';
import type { LegSetup } from '../model/setup.js';
import type { Step, Variables } from '../model/step.js';
import { packagingSteps } from '../release/packages.js';
import { previewBatch } from '../testing/batches.js';
import { harnessesOf } from '../testing/loop.js';
import { needsAssertionsTree, withoutPackages } from './assertions-tree.js';
import { hookSteps } from './hooks.js';
import { capabilitiesAsked, listWarnings, loadParts, type Parts } from './parts.js';
import { checkSettings } from './preflight.js';
import { needsFixedFolder } from './resolve/halves.js';
import type { ResolvedLeg } from './resolve/resolve.js';
import type { DeviceChoice } from './resolve/target.js';
import { withFolders } from './resolve/variables.js';

export interface LegPreview {
  /** Where the tests would run, such as `emulated as cortex-a53`. */
  readonly tests: string;
  /** What else the user should know of the device. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** What every step gets. */
  readonly env: Variables;
  readonly steps: readonly Step[];
}

/** Stands for the folder that each run makes anew. */
const SCRATCH = '/tmp/runtime-ci-job';

/** The steps that a leg would run, as far as they can be known without running any. */
export async function previewLeg(
  resolved: ResolvedLeg,
  selection: Selection,
  { env }: Io,
): Promise<LegPreview> {
  const leg = withFolders(resolved, SCRATCH);
  const parts = await loadParts(leg);
  const { builder, harness } = parts;
  const capabilities = leg.device.kind === 'gpu' ? distinct(capabilitiesAsked(leg, builder)) : [];
  const setup = { leg, selection, scratch: SCRATCH, capabilities };
  checkSettings(setup, harness);
  const preview = builder.preview(setup);
  const trees = needsAssertionsTree(leg, builder)
    ? [{ ...setup, leg: withoutPackages(leg) }, setup]
    : [setup];
  return {
    tests: leg.runsTests ? describeDevice(leg.device) : 'none',
    notes: [...deviceNotes(leg, capabilities), ...relocationNotes(leg), ...benchmarkNotes(leg)],
    warnings: listWarnings(leg, builder, env),
    env: leg.env,
    steps: [
      ...hookSteps(setup, 'before', preview.built.path),
      ...trees.flatMap((tree) => previewBuildAndTests(tree, parts)),
      ...(leg.half === 'test' ? [] : packagingSteps(setup, preview)),
      ...hookSteps(setup, 'after', preview.built.path),
    ],
  };
}

function previewBuildAndTests(setup: LegSetup, parts: Parts): Step[] {
  const { builder, device, monitors } = parts;
  const { built, compile } = builder.preview(setup);
  if (!setup.leg.runsTests) return compile;
  const tests = harnessesOf(parts).flatMap((harness) => {
    const batches = device.variants.map((variant) =>
      previewBatch(variant, [
        { jobs: setup.leg.settings.tests?.jobs },
        device.previewLaunch?.(setup, variant, harness.traits) ?? {},
        ...monitors.map((monitor) => monitor.previewLaunch?.(setup) ?? {}),
      ]),
    );
    return harness.preview(setup, built, batches, { compilesFirst: device.isScarce ?? false });
  });
  return [...(setup.leg.half === 'test' ? [] : compile), ...tests];
}

function describeDevice(device: DeviceChoice): string {
  if (device.kind === 'qemu') return `emulated as ${device.emulation.cpus.join(', ')}`;
  if (device.kind === 'cortex-m') return `emulated as ${device.core.name}`;
  if (device.kind === 'wine') return 'under Wine';
  if (device.kind === 'wasi') return 'under Node';
  return device.kind === 'board' ? `on the board ${device.destination}` : 'native';
}

function deviceNotes({ device, target }: ResolvedLeg, capabilities: readonly Capability[]): string[] {
  if (device.kind === 'gpu')
    return capabilities.length === 0 ? ['CUDA capabilities: those of the GPUs present when it runs'] : [];
  return target.platform === HOST_PLATFORM
    ? [
        "If the leg's own toolchain makes code for another architecture, the real run finds that out and emulates it.",
      ]
    : [];
}

function relocationNotes(leg: ResolvedLeg): string[] {
  if (!needsFixedFolder(leg)) return [];
  const file = leg.buildFile
    ? [`The build is ${leg.half === 'build' ? 'saved to' : 'taken from'} ${leg.buildFile}`]
    : [];
  return [...file, 'The real run works on a copy of the repository, so its paths differ from these.'];
}

function benchmarkNotes({ benchmarks, whyUncounted }: ResolvedLeg): string[] {
  if (!benchmarks) return whyUncounted ? [`Benchmarks: none is counted, as ${whyUncounted}`] : [];
  const names = benchmarks.list.map(({ name }) => name).join(', ');
  return [`Benchmarks, counted after the tests: ${names}. Base: ${benchmarks.base ?? 'none'}`];
}
