import { DRIVERS } from '../../../config/kinds.js';
import type { Settings } from '../../../config/settings.js';
import { isArm } from '../../model/architectures.js';
import type { Leg } from '../../model/leg.js';
import { buildsWheel } from '../../model/wheels.js';
import { whyUncountable } from './benchmarks.js';
import type { Placement } from './target.js';

type PlacedLeg = Pick<Leg, 'settings' | 'driver' | 'runsTests' | 'sharing' | 'half'> & Placement;

interface Rule {
  /** Settings, or whole sections. */
  readonly keys: readonly string[];
  /** Why they cannot apply to the leg, if they cannot. */
  readonly because: string | false;
}

/** A warning for each reason that keeps some of the `written` settings from applying to a leg. */
export function unusedSettings(written: Settings, leg: PlacedLeg): string[] {
  // The half that tests says it for both.
  if (leg.half === 'build') return [];
  const unnamed = new Set(namesIn(written));
  return rulesFor(leg).flatMap(({ keys, because }) => {
    const names = [...unnamed].filter((name) => keys.some((key) => `${name}.`.startsWith(`${key}.`)));
    if (!because || names.length === 0) return [];
    for (const name of names) unnamed.delete(name);
    return `${names.join(', ')} ${names.length > 1 ? 'are' : 'is'} not used, as ${because}.`;
  });
}

function rulesFor({ settings, driver, target, device, runsTests, sharing, half }: PlacedLeg): Rule[] {
  const { package: packages = [], container, cache, script } = settings;
  // The section `wheel` serves every driver.
  const others = DRIVERS.filter((name) => name !== driver && name !== 'wheel');
  const hasPytest = settings.pytest?.args !== undefined;
  const models = device.kind === 'qemu' ? device.emulation.cpus.length : 0;
  return [
    {
      keys: ['library', 'script.install'],
      because: !packages.includes('library') && 'the leg packages no library',
    },
    { keys: ['wheel'], because: !buildsWheel({ driver, settings }) && 'the leg packages no wheel' },
    {
      keys: ['wheel.repair', 'wheel.platform', 'wheel.repair-args', 'wheel.max-size'],
      because: !packages.includes('wheel') && 'the leg packages no wheel',
    },
    { keys: ['stage-to'], because: packages.length === 0 && 'the leg packages nothing' },
    {
      keys: [...others, ...(driver === 'bazel' ? [] : ['library.targets'])],
      because: `the driver is ${driver}`,
    },
    {
      keys: ['arm'],
      because: !isArm(target.arch) && `the leg is for ${target.arch}`,
    },
    {
      keys: ['arm.sysroot', 'target.sysroot'],
      because:
        !half &&
        !target.buildEmulator &&
        !target.crossTriple &&
        'the leg neither cross-compiles nor emulates',
    },
    {
      keys: ['arm.overlap-cpus', 'target.overlap-cpus'],
      because: models < 2 && 'the leg has no second CPU model',
    },
    {
      keys: ['arm.overlap-cpus', 'target.overlap-cpus'],
      because: driver !== 'cmake' && `the ${driver} driver runs one model at a time`,
    },
    { keys: ['tests.data'], because: driver === 'bazel' && 'Bazel shows each test only its own `data`' },
    { keys: ['board'], because: !runsTests && 'the leg runs no tests' },
    { keys: ['board'], because: settings.board?.ssh === undefined && 'board.ssh is not set' },
    { keys: ['cuda'], because: device.kind !== 'gpu' && 'the leg has no CUDA' },
    {
      keys: ['container.engine', 'container.pull', 'container.args', 'container.pass-env'],
      because:
        !container?.image &&
        !container?.dockerfile &&
        container?.enabled !== false &&
        'container.image is not set',
    },
    { keys: ['container.context'], because: !container?.dockerfile && 'container.dockerfile is not set' },
    {
      keys: ['cache.max-size'],
      because: !half && !cache?.disk && !sharing.cache && 'the leg keeps no cache',
    },
    {
      // A Cortex-M leg compiles for its core.
      keys: [
        'tests.include',
        'tests.at-least',
        'tests.shard',
        'tests.wrapper',
        ...(device.kind === 'cortex-m' ? [] : ['arm.cpus', 'target.cpus']),
      ],
      because: !runsTests && 'the leg runs no tests',
    },
    { keys: ['benchmarks'], because: whyUncountable({ settings, driver, device, target }) ?? false },
    { keys: ['pytest.requires'], because: !hasPytest && 'pytest.args is not set' },
    { keys: ['script.junit'], because: script?.harness !== undefined && 'script.harness reads the results' },
    {
      keys: ['tests.labels', 'tests.exclude-labels'],
      because:
        driver === 'script' &&
        script?.harness !== undefined &&
        !hasPytest &&
        "automake's tests have no labels",
    },
  ];
}

/** Such as `jobs` and `cmake.args`. */
function namesIn(settings: Settings): string[] {
  const isSet = (value: unknown): boolean =>
    value !== undefined && !(Array.isArray(value) && value.length === 0);
  return Object.entries(settings).flatMap(([key, value]) => {
    if (typeof value !== 'object' || Array.isArray(value)) return isSet(value) ? key : [];
    return Object.entries(value).flatMap(([name, inner]) => (isSet(inner) ? `${key}.${name}` : []));
  });
}
