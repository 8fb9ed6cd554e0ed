// The one place that picks a leg's builder, harness, device and monitors. Only the code of those is loaded.
import type { Capability } from '../../config/values.js';
import type { Environment } from '../../os/environment.js';
import { splitWords } from '../../text/split.js';
import type { Builder, Device, Harness, Monitor, OwnToolchain, Sealer } from '../contracts.js';
import type { Counting } from '../counting/counter.js';
import { nativeDevice } from '../devices/native.js';
import { portableDevice } from '../devices/portable.js';
import { NO_HARNESS } from '../harnesses/no-harness.js';
import { checkPytestFits, runsPytest } from '../harnesses/pytest/settings.js';
import { compilesCuda } from '../model/compilers.js';
import { cudaSanitizerOf } from '../model/cuda-sanitizer.js';
import { measuresCoverage } from '../model/instrumentation.js';
import { buildsForTests, type Leg, type ToolchainFacts } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { cacheClientOf, sharingWarnings } from '../model/sharing.js';
import { CORTEX_M, systemOf } from '../model/systems.js';
import { assertionMonitor } from '../monitors/assertions/monitor.js';
import { caseMonitor } from '../monitors/cases/monitor.js';
import { sanitizerMonitor } from '../monitors/sanitizers/monitor.js';
import { SourceFiles } from '../monitors/source/source-files.js';
import { stackMonitor } from '../monitors/stacks/monitor.js';
import { loweredDefault } from '../release/compiler-default.js';
import type { Steps } from '../steps/steps.js';
import type { TestParts } from '../testing/loop.js';
import type { ResolvedLeg } from './resolve/resolve.js';

export interface Parts extends TestParts {
  /** The leg that they were picked for. */
  readonly leg: ResolvedLeg;
  readonly builder: Builder;
  /** Set if the leg counts instructions. */
  readonly counting?: Counting;
  /** The builder's `detectToolchain`. It asks only once, since that can take a configure step. */
  readonly ownToolchain: (steps: Steps) => Promise<OwnToolchain | undefined>;
  /** The C compiler that the build will use. It asks only once. */
  readonly toolchain: (steps: Steps) => Promise<ToolchainFacts>;
}

/** `replaceBuilder` gives what stands in for the builder of a leg that compiles nothing. */
export async function loadParts(
  leg: ResolvedLeg,
  replaceBuilder?: (builder: Builder, harness: Harness) => Builder,
): Promise<Parts> {
  const { builder: own, harness: ownHarness } = await loadBuildSystem(leg);
  const [harness = NO_HARNESS, ...otherHarnesses] = [ownHarness ?? [], await loadPytest(leg)].flat();
  const builder = replaceBuilder?.(own, harness) ?? own;
  const { ownCompiler: adopted, crossTriple } = leg.target;
  const ownToolchain = once(async (steps) =>
    adopted ? { compiler: adopted } : builder.detectToolchain?.(steps),
  );
  const ownCompiler = async (steps: Steps): Promise<readonly string[] | undefined> =>
    (await ownToolchain(steps))?.compiler;
  // A leg that brings the cross compilers need not ask the project which it uses.
  const toolchain = once(async (steps) =>
    examineToolchain(steps, crossTriple ? undefined : await ownCompiler(steps)),
  );
  const device = await loadDevice(leg, builder, toolchain);
  if (runsPytest(leg)) checkPytestFits(leg, device);
  return {
    leg,
    builder,
    harness,
    otherHarnesses,
    device,
    monitors: await loadMonitors(leg, harness, ownCompiler),
    counting: leg.benchmarks && (await loadCounting(leg)),
    ownToolchain,
    toolchain,
  };
}

/** A driver need have no harness of its own. */
export async function loadBuildSystem(leg: Leg): Promise<{ builder: Builder; harness?: Harness }> {
  switch (leg.driver) {
    case 'cmake':
      return {
        builder: (await import('../builders/cmake/builder.js')).cmakeBuilder(leg),
        harness: (await import('../harnesses/ctest/harness.js')).ctestHarness,
      };
    case 'meson':
      return {
        builder: (await import('../builders/meson/builder.js')).mesonBuilder(leg),
        harness: (await import('../harnesses/meson/harness.js')).mesonHarness,
      };
    case 'bazel': {
      const session = new (await import('../build-systems/bazel/server.js')).BazelSession(leg);
      return {
        builder: (await import('../builders/bazel/builder.js')).bazelBuilder(leg, session),
        harness: (await import('../harnesses/bazel/harness.js')).bazelHarness(session),
      };
    }
    case 'script':
      return {
        builder: (await import('../builders/script/builder.js')).scriptBuilder(leg),
        harness: await loadScriptHarness(leg),
      };
    case 'wheel':
      return { builder: (await import('../builders/wheel/builder.js')).wheelBuilder(leg) };
  }
}

async function loadScriptHarness(leg: Leg): Promise<Harness | undefined> {
  const { script } = leg.settings;
  if (script?.harness) return (await import('../harnesses/automake/harness.js')).automakeHarness;
  if (!script?.test && runsPytest(leg)) return undefined;
  return (await import('../harnesses/command/harness.js')).commandHarness;
}

async function loadPytest(leg: Leg): Promise<Harness[]> {
  return runsPytest(leg) ? [(await import('../harnesses/pytest/harness.js')).pytestHarness()] : [];
}

async function loadDevice(
  leg: ResolvedLeg,
  builder: Builder,
  toolchain: Parts['toolchain'],
): Promise<Device> {
  const { device } = leg;
  const emulatesBuild = !builder.buildsToolsForHost;
  switch (device.kind) {
    case 'native':
      return leg.host.os ? portableDevice(leg, leg.host.os) : nativeDevice(leg);
    case 'gpu': {
      const { GpuDevice } = await import('../devices/gpu/device.js');
      const nvcc = builder.tools.find(({ program }) => program === leg.compilers.nvcc)?.program;
      return new GpuDevice(leg, { nvcc, asked: capabilitiesAsked(leg, builder) });
    }
    case 'qemu': {
      const { QemuDevice } = await import('../devices/qemu/device.js');
      return new QemuDevice(leg, { ...device, emulatesBuild, toolchain });
    }
    case 'board': {
      const { BoardDevice } = await import('../devices/board/device.js');
      return new BoardDevice(leg, { ...device, emulatesBuild });
    }
    case 'wine':
      return (await import('../devices/wine/device.js')).wineDevice(leg, builder.tools);
    case 'wasi':
      return (await import('../devices/wasi/device.js')).wasiDevice(leg, builder.tools);
    case 'cortex-m':
      return (await import('../devices/cortex-m/device.js')).cortexMDevice(leg, builder.tools, device.core);
    case 'prefix': {
      const { PrefixDevice } = await import('../devices/prefix/device.js');
      return new PrefixDevice(leg, device);
    }
  }
}

async function loadCounting(leg: ResolvedLeg): Promise<Counting | undefined> {
  const { device } = leg;
  const { symbolTools } = await import('../counting/tally.js');
  const tools = [{ program: 'bash', apt: 'bash' }, ...symbolTools(leg)];
  if (device.kind === 'native') {
    const { valgrindCounter } = await import('../counting/valgrind-counter.js');
    return { tools: [...tools, { program: 'valgrind', apt: 'valgrind' }], open: valgrindCounter };
  }
  if (device.kind !== 'qemu') return undefined;
  const { qemuCounter } = await import('../counting/qemu-counter.js');
  const { modelEnv } = await import('../devices/qemu/emulation.js');
  return {
    tools,
    open: (steps) => qemuCounter(steps, device.emulation.emulator, (cpu) => modelEnv(steps, cpu)),
  };
}

/** Each monitor sees the findings of those before it, and its prefix comes after theirs. */
async function loadMonitors(
  leg: Leg,
  { traits }: Harness,
  ownCompiler: (steps: Steps) => Promise<readonly string[] | undefined>,
): Promise<Monitor[]> {
  const { tests } = leg.settings;
  const sources = new SourceFiles(leg);
  const monitors = [caseMonitor(), assertionMonitor(sources), sanitizerMonitor(sources, ownCompiler)];
  if (leg.runsTests && compilesCuda(leg))
    monitors.push((await import('../monitors/kernels/printed.js')).printedFaultMonitor(sources));
  const cudaSanitizer = cudaSanitizerOf(leg);
  if (buildsForTests(leg) && cudaSanitizer) {
    const { computeSanitizerMonitor } = await import('../monitors/kernels/sanitizer.js');
    monitors.push(computeSanitizerMonitor(leg, cudaSanitizer, traits, sources));
  }
  if (leg.runsTests && tests?.wrapper) {
    const { wrapperMonitor } = await import('../monitors/wrapper/monitor.js');
    monitors.push(wrapperMonitor(leg, splitWords(tests.wrapper), sources));
  }
  if (measuresCoverage(leg)) {
    const { CoverageMonitor } = await import('../monitors/coverage/monitor.js');
    monitors.push(new CoverageMonitor(ownCompiler));
  }
  const system = systemOf(leg.target);
  if (system) monitors.push((await import('../monitors/stacks/seen-crashes.js')).seenCrashMonitor(sources));
  if (system === CORTEX_M) monitors.push((await import('../monitors/memory/monitor.js')).memoryMonitor);
  if (leg.explainsFailures && tests?.stacks !== false) monitors.push(stackMonitor(sources));
  return monitors;
}

async function examineToolchain(steps: Steps, own: readonly string[] | undefined): Promise<ToolchainFacts> {
  const { settings, compilers, env } = steps.leg;
  const compiler = own ?? splitWords(`${compilers.cc} ${env.CFLAGS ?? ''}`);
  return { compiler, ...(makesPackages(settings) ? await loweredDefault(steps, compiler) : undefined) };
}

function once<Value>(ask: (steps: Steps) => Promise<Value>): (steps: Steps) => Promise<Value> {
  let answer: Promise<Value> | undefined;
  return (steps) => (answer ??= ask(steps));
}

/** All that a leg was asked to do and will not. */
export function listWarnings(leg: Leg, builder: Builder, env: Environment): string[] {
  return [
    ...leg.warnings,
    ...(builder.warnings ?? []),
    ...sharingWarnings(leg.settings, leg.sharing, cacheClientOf(leg.driver), builder.own ?? {}, env),
  ];
}

export function capabilitiesAsked(leg: Leg, builder: Builder): readonly Capability[] {
  return leg.settings.cuda?.capabilities ?? builder.own?.capabilities ?? [];
}

export function loadSealer({ builder }: Pick<Parts, 'builder'>): Promise<Sealer> {
  if (!builder.loadSealer) throw new Error('A build was sealed whose builder cannot do that.');
  return builder.loadSealer();
}
