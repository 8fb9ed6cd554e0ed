import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { capabilityName } from '../../../config/values.js';
import { cmakeArchitectures } from '../../model/cuda-capabilities.js';
import { addsLineInfo, LINE_INFO, NVCC_FLAGS_VARIABLE } from '../../model/cuda-sanitizer.js';
import { isClang } from '../../model/environment.js';
import {
  checkingFlags,
  countsFolder,
  lineFlags,
  measuresCoverage,
  sanitizersOf,
} from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import { baselineFlags } from '../../model/packaging.js';
import type { Selection } from '../../model/selection.js';
import { type LegSetup, scratchBuildFolder } from '../../model/setup.js';
import type { RemoteService } from '../../model/sharing.js';
import type { Step, Variables } from '../../model/step.js';
import { bazelProgram } from '../../steps/tools.js';
import { crossArguments } from './cross-package.js';
import { credentialHelper, loginVariables } from './login.js';
import type { BazelSetup } from './project.js';

export const PROFILE_FILE: string = 'profile.json.gz';

/** What all of a leg's commands share. */
export interface ServerOptions {
  /** Each job has an output base of its own, and so a server of its own. */
  readonly outputBase: string;
  readonly diskCache?: string;
  /** Changes with the compilers, which Bazel's own keys leave out. */
  readonly toolsKey: string;
  readonly cache?: RemoteService;
  readonly executor?: RemoteService;
  /** Set once a remote cache has failed, the project's own included. */
  readonly staysLocal?: boolean;
}

/** One Bazel command. */
export interface Call {
  readonly stage: string;
  readonly title?: string;
  readonly verb: 'build' | 'test';
  readonly flags: readonly string[];
  readonly targets: readonly string[];
  /** Patterns that apply after `targets`, and after those of any config. */
  readonly lastPatterns?: readonly string[];
  /** Whether it does the compiling, so that its profile is the one to keep. */
  readonly profiled?: boolean;
}

export function eventFile({ scratch }: LegSetup): string {
  return path.join(scratch, 'bazel-events.json');
}

/** The leg's own targets, under the configs and filters that choose its tests. */
export function chosenTargets({ selection, project }: BazelSetup): Pick<Call, 'flags' | 'targets'> {
  return {
    flags: [
      ...project.testFlags,
      ...option('test_tag_filters', tagFilters(selection, project.own.tagFilters).join(',')),
    ],
    targets: project.targets,
  };
}

/** Bazel keeps one list of filters, so the leg's list repeats those of the project's that it does not overrule. */
export function tagFilters(
  { labels, excludedLabels }: Pick<Selection, 'labels' | 'excludedLabels'>,
  own: readonly string[],
): string[] {
  if (labels.length + excludedLabels.length === 0) return [];
  const standing = own.filter((tag) =>
    tag.startsWith('-') ? !labels.includes(tag.slice(1)) : labels.length === 0,
  );
  return [...new Set([...standing, ...labels, ...excludedLabels.map((tag) => `-${tag}`)])];
}

/** Later options win: first come our defaults, then the project's, and last what the leg depends on. */
export function bazelStep(setup: BazelSetup, options: ServerOptions, call: Call): Step {
  const { leg } = setup;
  const last = lastPatternArguments(setup, call.lastPatterns);
  const targets = [...call.targets, ...last.targets];
  return {
    stage: call.stage,
    title: call.title,
    cwd: leg.source,
    // Bazel stops without a user's name, and an image does not know the runner's user.
    env: { ...(leg.image && { USER: 'runtime-ci' }), ...hostCompilers(leg) },
    secretEnv: loginVariables(options),
    command: [
      bazelProgram(leg.inherited),
      ...last.startup,
      ...(leg.settings.bazel?.['startup-args'] ?? []),
      `--output_base=${options.outputBase}`,
      call.verb,
      '--color=no',
      '--curses=no',
      '--show_progress_rate_limit=5',
      '--test_output=errors',
      // Past 1 MB, Bazel would print none of a compiler's warnings.
      `--experimental_ui_max_stdouterr_bytes=${2 ** 26}`,
      ...option('disk_cache', options.diskCache),
      ...option('compilation_mode', leg.buildsAsShipped && 'opt'),
      ...lineArguments(setup),
      ...baselineArguments(setup),
      ...setup.project.args,
      ...checkingArguments(setup.leg),
      ...toolchainArguments(setup),
      ...crossArguments(setup),
      ...coverageArguments(setup, call.verb),
      ...call.flags,
      ...last.flags,
      ...remoteArguments(setup, options),
      // In the workspace the links would outlive the output base that they point into.
      `--symlink_prefix=${scratchBuildFolder(setup)}/`,
      ...option('profile', call.profiled && path.join(leg.outputDir, PROFILE_FILE)),
      `--build_event_json_file=${eventFile(setup)}`,
      '--nobuild_event_json_file_path_conversion',
      ...(targets.length > 0 ? ['--', ...targets] : []),
    ],
  };
}

export function option(name: string, value: string | number | false | undefined): string[] {
  return value ? [`--${name}=${value}`] : [];
}

/** Bazel takes `CC` for the compiler of the tools that run during the build. */
function hostCompilers({ target, inherited }: Leg): Variables {
  if (!target.crossTriple) return {};
  const { CC = 'cc', CXX = 'c++' } = inherited;
  return { CC, CXX, AR: 'ar', RANLIB: 'ranlib', STRIP: 'strip' };
}

/**
 * @limit Stacks: A Bazel leg with TFCI, or with a remote cache or executor in its `.bazelrc`, adds no `-g1`, since a
 * new flag would miss every entry.
 */
function lineArguments({ leg, project: { own } }: BazelSetup): string[] {
  // Any flag of ours would miss every entry that others have put in the project's own cache, or in TFCI's.
  const keepsKeys = (own.cache || own.executor || leg.tfci !== undefined) && checkingFlags(leg).length === 0;
  const flags = keepsKeys ? [] : lineFlags(leg);
  if (flags.length === 0) return [];
  // The toolchain's flags and the rc file's come before ours, which would lower their level.
  return [
    ...(own.debugInfo ? [] : flags.map((flag) => `--copt=${flag}`)),
    ...(own.strip ? [] : ['--strip=never']),
  ];
}

/** An rc file's `--copt` comes before ours, which would overrule it. Every other flag of the project's comes after. */
function baselineArguments({ leg, project }: BazelSetup): string[] {
  return project.own.cpu ? [] : baselineFlags(leg).map((flag) => `--copt=${flag}`);
}

function checkingArguments(leg: Leg): string[] {
  // Bazel links C++ with the C driver.
  const needsCxxRuntime = sanitizersOf(leg).length > 0 && isClang(leg.compilers.cc);
  return [
    ...checkingFlags(leg).flatMap((flag) => [`--copt=${flag}`, `--linkopt=${flag}`]),
    ...(needsCxxRuntime ? ['--linkopt=-fsanitize-link-c++-runtime'] : []),
  ];
}

function toolchainArguments(setup: BazelSetup): string[] {
  const { toolchain = {}, python, jobs, env = {} } = setup.leg.settings;
  const each = (name: string, values: readonly string[] = []): string[] =>
    values.flatMap((value) => option(name, value));
  const { tfci } = setup.leg;
  const layersChose = tfci?.bazelPython !== undefined && tfci.python === python;
  const pythonFlags = option('repo_env', python && !layersChose && `HERMETIC_PYTHON_VERSION=${python}`);
  return [
    ...option('jobs', jobs),
    ...each('conlyopt', toolchain.cflags),
    ...each('cxxopt', toolchain.cxxflags),
    ...each('linkopt', toolchain.ldflags),
    ...each('action_env', Object.keys(env)),
    ...each('test_env', Object.keys(env)),
    ...pythonFlags.filter((flag) => !setup.project.args.includes(flag)),
    ...cudaArguments(setup),
    ...lineInfoArguments(setup),
  ];
}

/** The actions of rules_cuda get no variables, and a toolchain that wraps nvcc takes no flag of its own. */
function lineInfoArguments({ leg, project }: BazelSetup): string[] {
  if (!addsLineInfo(leg)) return [];
  return [
    `--action_env=${NVCC_FLAGS_VARIABLE}`,
    ...option('@rules_cuda//cuda:copts', project.usesRulesCuda && !project.own.cudaClang && LINE_INFO),
  ];
}

function cudaArguments({ project, capabilities }: BazelSetup): string[] {
  if (capabilities.length === 0) return [];
  const names = capabilities.map(capabilityName).join(',');
  const archs = capabilities.map(({ number, suffix, ptx }) => {
    const virtual = `compute_${number}${suffix}`;
    const real = `sm_${number}${suffix}`;
    return `${virtual}:${ptx ? `${virtual},` : ''}${real}`;
  });
  return [
    `--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=${names}`,
    `--repo_env=TF_CUDA_COMPUTE_CAPABILITIES=${names}`,
    `--repo_env=CUDAARCHS=${cmakeArchitectures(capabilities)}`,
    ...option('@rules_cuda//cuda:archs', project.usesRulesCuda && archs.join(';')),
  ];
}

function remoteArguments(
  setup: BazelSetup,
  { cache, executor, toolsKey, staysLocal }: ServerOptions,
): string[] {
  const { sharing, settings } = setup.leg;
  const login = (role: 'cache' | 'executor', remote: RemoteService | undefined): string[] =>
    option(
      'credential_helper',
      remote?.login && `${new URL(remote.url).hostname}=${credentialHelper(setup, role)}`,
    );
  const onlyReads = Boolean(sharing.ban) || (Boolean(settings.cache?.read) && !sharing.pushes);
  return [
    ...(staysLocal ? ['--remote_cache='] : [...option('remote_cache', cache?.url), ...login('cache', cache)]),
    ...option('remote_executor', executor?.url),
    ...login('executor', executor),
    ...(executor ? ['--remote_local_fallback'] : []),
    // A service's workers have compilers of their own.
    ...option(
      'remote_default_exec_properties',
      cache && !settings.cache?.execute && `cache-silo-key=${toolsKey}`,
    ),
    ...(setup.leg.cold ? ['--noremote_accept_cached', '--nocache_test_results'] : []),
    ...(onlyReads ? ['--remote_upload_local_results=false'] : []),
    ...(sharing.pushes && cache ? ['--remote_upload_local_results=true'] : []),
    // A leg that may not write switches these services off, whatever an rc file says.
    ...(sharing.ban ? ['--remote_executor=', '--bes_backend='] : []),
  ];
}

// Bazel does not know of the notes that a compiler writes beside an object, so a sandbox or a cache would lose them.
// `bazel coverage` knows, but needs Java and a download, and leaves out the files that no test links.

/**
 * They go after the project's options.
 * @limit Coverage: Bazel keeps no `.gcno` file in a cache, so a leg with coverage compiles locally and cold.
 */
export function coverageArguments(setup: LegSetup, verb: 'build' | 'test'): string[] {
  if (!measuresCoverage(setup.leg)) return [];
  const { scratch } = setup;
  const forTests = [
    '--nocache_test_results',
    '--strategy=TestRunner=sandboxed,local',
    `--test_env=GCOV_PREFIX=${countsFolder(setup)}`,
    '--test_env=GCOV_PREFIX_STRIP=0',
    `--sandbox_add_mount_pair=${scratch}`,
    `--sandbox_writable_path=${scratch}`,
  ];
  return [
    '--strategy=CppCompile=local',
    '--disk_cache=',
    '--noremote_accept_cached',
    ...(verb === 'test' ? forTests : []),
  ];
}

// Bazel reads the target patterns of a config after those of the command line, and a later pattern wins.
// Patterns that must have the last word therefore go into a config of our own, which also suits a list of any length.

const CONFIG = 'runtime-ci-tests';

export interface PatternArguments {
  readonly startup: readonly string[];
  readonly flags: readonly string[];
  readonly targets: readonly string[];
}

export function lastPatternArguments(setup: LegSetup, patterns: readonly string[] = []): PatternArguments {
  // With no rc file there is no config either.
  if (patterns.length === 0 || setup.leg.settings.bazel?.['startup-args']?.includes('--ignore_all_rc_files'))
    return { startup: [], flags: [], targets: patterns };
  return { startup: [`--bazelrc=${rcFile(setup)}`], flags: [`--config=${CONFIG}`], targets: [] };
}

/** The last patterns that undo `earlier`, and choose `wanted` alone. */
export function onlyPatterns(earlier: readonly string[], wanted: readonly string[]): string[] {
  return [
    ...earlier.filter((pattern) => !pattern.startsWith('-')).map((pattern) => `-${pattern}`),
    ...wanted,
  ];
}

export function writeLastPatterns(setup: LegSetup, patterns: readonly string[] = []): void {
  const words = patterns.map((pattern) => pattern.replace(/["'#\\\s]/g, '\\$&'));
  if (words.length > 0) writeFileSync(rcFile(setup), `build:${CONFIG} -- ${words.join(' ')}\n`);
}

function rcFile({ scratch }: LegSetup): string {
  return path.join(scratch, 'tests.bazelrc');
}
