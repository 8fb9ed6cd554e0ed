// What the TFCI_* variables mean for a leg.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';
import { builtInSettings } from '../profiles.js';
import { PLATFORMS } from '../platforms.js';
import { parseFileNamePart } from '../release-settings.js';
import type { Settings } from '../settings.js';
import { parsePythonVersion, parseSize } from '../values.js';
import type { LayerVariables, ReadLayers } from './layers.js';
import type { HonouredVariables } from './honoured.js';

/** What the layers tell the Bazel driver, beyond settings. */
export interface TfciJob {
  /** The stem of the project's config names. */
  readonly prefix?: string;
  readonly python?: string;
  /** The version that the layers' own Bazel options name. */
  readonly bazelPython?: string;
  readonly testsWheel?: boolean;
}

export interface TfciLeg {
  /** The platform, and the layers that have a built-in profile's name. */
  readonly profiles: readonly string[];
  readonly settings: Settings;
  readonly env: LayerVariables;
  readonly outputDir?: string;
  readonly job: TfciJob;
  readonly warnings: readonly string[];
}

type VariableName = keyof HonouredVariables;

/** Remembers which variables were asked for, so that the rest can be named. */
class TfciVariables {
  private readonly used: Set<string> = new Set(['GIT_DIR']);

  constructor(private readonly values: LayerVariables) {}

  text(name: VariableName): string | undefined {
    this.used.add(name);
    return this.values[name]?.trim() || undefined;
  }

  /** Undefined when no layer has heard of the switch. */
  isOn(name: VariableName): boolean | undefined {
    const value = this.text(name);
    return name in this.values ? value === '1' : undefined;
  }

  /** TensorFlow's scripts expand these unquoted, so quotes in them are plain characters. */
  words(name: VariableName): string[] {
    return this.text(name)?.split(/\s+/) ?? [];
  }

  parsed<Value>(name: VariableName, parse: (text: string) => Value): Value | undefined {
    const value = this.text(name);
    try {
      return value === undefined ? undefined : parse(value);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`TFCI_${name} cannot be ${quoted(value ?? '')}. ${error.message}`);
    }
  }

  unclearSwitches(): string[] {
    return Object.entries(this.values)
      .filter(
        ([name, value]) => this.used.has(name) && name.endsWith('_ENABLE') && !/^[01]?$/.test(value.trim()),
      )
      .map(([name, value]) => `TFCI_${name} is ${quoted(value)}, which is off. Only 1 switches it on.`);
  }

  idleSwitch(name: VariableName, needed: VariableName): string[] {
    return this.isOn(name) && !this.text(needed)
      ? [`TFCI_${name} is 1, but does nothing while TFCI_${needed} is empty.`]
      : [];
  }

  unused(): string[] {
    const asksNothing = (name: string, value: string): boolean =>
      value === '' ||
      (name.endsWith('_ENABLE') && value === '0') ||
      (name === 'WHL_NUMPY_VERSION' && value === '2');
    return Object.entries(this.values)
      .filter(([name, value]) => !this.used.has(name) && !asksNothing(name, value))
      .map(([name]) => `TFCI_${name}`)
      .sort();
  }
}

/**
 * @limit TFCI: A switch is on only when it is `1`. TensorFlow's publishing, nightly versioning and image rebuilds are
 * not honoured.
 */
export function mapLayers(layers: ReadLayers, root: string): TfciLeg {
  const variables = new TfciVariables(layers.variables);
  const prefix = variables.text('BAZEL_TARGET_SELECTING_CONFIG_PREFIX');
  const outputDir = variables.text('OUTPUT_DIR');
  const python = variables.parsed('PYTHON_VERSION', parsePython);
  const args = variables.words('BAZEL_COMMON_ARGS');
  if (args.some((arg) => arg.endsWith('PYTHON_VERSION='))) {
    throw new UserError(
      'The TFCI layers left the Python version empty in the Bazel options. Put a layer such as py311 first in tfci.',
    );
  }
  const bazelPython = args
    .flatMap((arg) => /(?:HERMETIC|TF)_PYTHON_VERSION=(.+)/.exec(arg)?.[1] ?? [])
    .at(-1);
  const job = { prefix, python, bazelPython, testsWheel: variables.isOn('WHL_BAZEL_TEST_ENABLE') };
  // The disk_cache layer names a folder in the workspace, which the next checkout would remove.
  const isDiskCache = (arg: string): boolean => arg === `--disk_cache=${outputDir ?? ''}/cache`;
  const stageTo = variables.text('ARTIFACT_STAGING_GCS_URI');
  const settings: Settings = {
    driver: 'bazel',
    python,
    bazel: {
      'startup-args': variables.words('BAZEL_BAZELRC_ARGS'),
      args: args.filter((arg) => !isDiskCache(arg)),
      'test-configs': prefix ? [`${prefix}_pycpp_test`] : [],
    },
    cache: { disk: args.some(isDiskCache) || undefined },
    tests: { run: variables.isOn('PYCPP_SWAP_TO_BUILD_ENABLE') ? false : undefined },
    container: mapContainer(variables),
    library: {
      suffix: variables.parsed('LIB_SUFFIX', parseFileNamePart),
      targets: [tensorflowTarget(root, 'lib_package', 'libtensorflow') ?? []].flat(),
    },
    wheel: { ...mapWheel(variables), target: tensorflowTarget(root, 'pip_package', 'wheel') },
    'stage-to': variables.isOn('ARTIFACT_STAGING_GCS_ENABLE') ? stageTo : undefined,
  };
  const unused = variables.unused();
  return {
    // The variable wins over the name of a layer such as py311.
    profiles: mapProfiles(layers.names).filter(
      (name) => !python || (builtInSettings(name)?.python ?? python) === python,
    ),
    settings,
    env: layers.exported,
    outputDir: outputDir && path.resolve(root, outputDir),
    job,
    warnings: [
      ...layers.warnings,
      ...variables.unclearSwitches(),
      ...variables.idleSwitch('ARTIFACT_STAGING_GCS_ENABLE', 'ARTIFACT_STAGING_GCS_URI'),
      ...variables.idleSwitch('WHL_SIZE_LIMIT_ENABLE', 'WHL_SIZE_LIMIT'),
      ...(bazelPython && python && bazelPython !== variables.text('PYTHON_VERSION')
        ? [
            `TFCI_PYTHON_VERSION is ${python}, but the layers had already given Bazel ${bazelPython}. Choose Python with a layer.`,
          ]
        : []),
      ...(unused.length > 0 ? [`These TFCI variables are set, and not honoured: ${unused.join(', ')}.`] : []),
    ],
  };
}

/** A free-threaded Python ends in `-ft`, as Bazel's rules spell it. */
function parsePython(text: string): string {
  const plain = text.replace(/(-ft|-nogil|t)$/i, '');
  return parsePythonVersion(plain) + (plain === text ? '' : '-ft');
}

/** A layer such as `linux_x86_cuda13` is the platform with the longest name that starts its own. */
function mapProfiles(layers: readonly string[]): string[] {
  const platforms = PLATFORMS.map(({ name }) => name).sort((left, right) => right.length - left.length);
  const names = layers.map((layer) => layer.toLowerCase());
  const platform = names.flatMap((layer) => platforms.find((name) => layer.startsWith(name)) ?? []).slice(-1);
  return [...platform, ...names.filter((name) => builtInSettings(name) && !platforms.includes(name))];
}

function mapContainer(variables: TfciVariables): Settings['container'] {
  const image = variables.text('DOCKER_IMAGE');
  const pull = variables.isOn('DOCKER_PULL_ENABLE') ? 'always' : undefined;
  // The container gets the cards that the leg leases, and no others.
  const args = variables
    .words('DOCKER_ARGS')
    .filter((word, at, words) => !/^--gpus(=|$)/.test(word) && words[at - 1] !== '--gpus');
  if (!variables.isOn('DOCKER_ENABLE')) return undefined;
  if (!image)
    throw new UserError('TFCI_DOCKER_ENABLE is 1, but TFCI_DOCKER_IMAGE is empty. Set it, or add no_docker.');
  return { image, pull, args };
}

function mapWheel(variables: TfciVariables): Settings['wheel'] {
  // In `find -size`, a c stands for bytes.
  const limit = variables.parsed('WHL_SIZE_LIMIT', (text) => parseSize(text.replace(/c$/, 'b')));
  const limited = variables.isOn('WHL_SIZE_LIMIT_ENABLE');
  return {
    'build-args': (['ARGS', 'BASE_ARGS', 'WHEEL_NAME_ARG'] as const).flatMap((name) =>
      variables.words(`BUILD_PIP_PACKAGE_${name}`),
    ),
    repair: variables.isOn('WHL_AUDIT_ENABLE'),
    platform: variables.text('WHL_AUDIT_PLAT'),
    'max-size': limited === false ? Infinity : limit,
    'install-args': variables.words('PYTHON_VERIFY_PIP_INSTALL_ARGS'),
    import: variables.isOn('WHL_IMPORT_TEST_ENABLE'),
  };
}

/** TensorFlow's scripts name its packaging targets themselves, so no variable does. */
function tensorflowTarget(root: string, tool: string, name: string): string | undefined {
  const folder = `tensorflow/tools/${tool}`;
  return existsSync(path.join(root, folder)) ? `//${folder}:${name}` : undefined;
}
