// A leg as the workflow needs it: one item of the matrix.
import { layersOfLeg } from '../../config/leg-layers.js';
import {
  DEFAULT_RUNNER,
  legsOf,
  type MatrixEntry,
  type NamedLeg,
  PORTABLE_RUNNERS,
} from '../../config/matrix.js';
import { mergeSettings } from '../../config/merge.js';
import type { Platform } from '../../config/platforms.js';
import { type AppliedProfile, applyProfiles, platformAmong } from '../../config/profiles.js';
import type { Project } from '../../config/project-file.js';
import { groupOf, labelsOf, namesRunner, type Runner } from '../../config/runner.js';
import type { Settings } from '../../config/settings.js';
import { UserError } from '../../errors/errors.js';
import { SYSTEM_NAMES } from '../../os/system.js';
import { unsharded } from '../../result/series.js';
import { quoted } from '../../text/clip.js';

export interface MatrixJob {
  /** The `leg` input of `runtime-build`. */
  readonly name: string;
  /** The job's `runs-on`. */
  readonly 'runs-on': Runner;
  /** The profiles that this run adds to the leg's own. */
  readonly profiles: string;
  /** Whether the runner is new for each job, and so needs `install-tools`. */
  readonly hosted: boolean;
  /** The build step's `continue-on-error`. */
  readonly 'allow-failure': boolean;
  /** The job's time limit. */
  readonly 'timeout-minutes': number;
  /** `off`, `restore` or `save`: what to do with the compiler cache in GitHub's cache. A self-hosted runner keeps its own. */
  readonly cache: 'off' | 'restore' | 'save';
  /** The Python version to install, or empty. */
  readonly python: string;
  /** Inputs for `actions/checkout`. */
  readonly submodules: 'recursive' | 'false';
  readonly lfs: boolean;
  readonly 'fetch-depth': number;
  /** For a leg with benchmarks, the `base` input of `runtime-build`. */
  readonly base?: string;
  /** For a job that only tests, the name of the job that saves its build. */
  readonly build?: string;
}

/** A leg of runtime-ci.yml, before the plan has decided whether it runs. */
export interface Candidate {
  readonly entry: MatrixEntry;
  readonly job: MatrixJob;
  /** The job that compiles for it, and for its other shards. */
  readonly buildJob?: MatrixJob;
  readonly measuresCoverage?: boolean;
  readonly hasBenchmarks?: boolean;
}

export interface JobOptions {
  readonly profiles: readonly string[];
  /** Whether legs save to GitHub's cache. An entry that no other run can use would only evict a useful one. */
  readonly savesCache: boolean;
  /** Whether the workflow has the jobs that `build-on` needs. */
  readonly splitsLegs?: boolean;
}

/** GitHub's standard runners. Any other label may be a machine of the project's own, `ubuntu-24.04-gpu` too. */
const HOSTED_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d+(\.\d+)?)(-(arm|intel|x?large))?$/i;
const SYSTEM_LABELS = { linux: /^(ubuntu|linux)(-|$)/i, macos: /^macos(-|$)/i, windows: /^windows(-|$)/i };
/** GitHub's default time limit for a job. */
const DEFAULT_MINUTES = 360;
/**
 * Time for the steps around the build, so that the leg's own limit strikes first and leaves a report.
 * @limit Matrix: A job may take its leg's `timeout` and {count} minutes, or else {count DEFAULT_MINUTES} minutes.
 */
const MARGIN_MINUTES = 15;

export function listCandidates(project: Project, options: JobOptions): Candidate[] {
  return (project.matrix ?? []).flatMap((entry) =>
    legsOf(entry).map((leg) => makeCandidate(project, entry, leg, options)),
  );
}

function makeCandidate(project: Project, entry: MatrixEntry, leg: NamedLeg, options: JobOptions): Candidate {
  const { profiles, layers } = layersOfLeg(project, { leg, added: options.profiles });
  const settings = mergeSettings(layers);
  const own = namesRunner(entry['runs-on']) ? entry['runs-on'] : [defaultRunner(platformOf(profiles))];
  const { submodules = false, lfs = false, history = false } = project.checkout ?? {};
  const hasBenchmarks = Boolean(settings.benchmarks?.length);
  const jobOn = (runner: Runner, hosted: boolean = isHosted(runner)): MatrixJob => ({
    name: leg.name,
    'runs-on': runner,
    profiles: options.profiles.join(','),
    hosted,
    'allow-failure': entry['allow-failure'] ?? false,
    'timeout-minutes': jobMinutes(settings),
    cache:
      hosted && settings.cache?.disk && (systemOf(runner) ?? 'linux') === 'linux'
        ? options.savesCache
          ? 'save'
          : 'restore'
        : 'off',
    python: hosted ? (settings.python ?? '') : '',
    submodules: submodules ? 'recursive' : 'false',
    lfs,
    // The job keeps no credentials with which to fetch its base, and the commits since, whose messages it reads.
    'fetch-depth': history || hasBenchmarks ? 0 : 1,
  });
  const candidate = {
    entry,
    job: jobOn(own, entry.hosted),
    measuresCoverage: settings.toolchain?.coverage,
    hasBenchmarks,
  };
  const builder = entry['build-on'];
  if (!options.splitsLegs || !namesRunner(builder)) return candidate;
  if (settings.tests?.run === false) return { ...candidate, job: jobOn(builder) };
  const build = unsharded(leg.name);
  return {
    ...candidate,
    job: { ...candidate.job, cache: 'off', build },
    buildJob: { ...jobOn(builder), name: build },
  };
}

/** A group may hold the project's own machines, whatever their labels are. */
function isHosted(runner: Runner): boolean {
  return groupOf(runner) === undefined && labelsOf(runner).every((label) => HOSTED_LABEL.test(label));
}

/** The shards' build is asked for by the name that they share, so no other leg may have it. */
export function checkBuildNames(candidates: readonly Candidate[]): void {
  const owners = new Map(candidates.map(({ entry, job }) => [job.name.toLowerCase(), entry]));
  for (const { entry, buildJob } of candidates) {
    if (!buildJob || (owners.get(buildJob.name.toLowerCase()) ?? entry) === entry) continue;
    throw new UserError(
      `The shards of ${quoted(buildJob.name)} share a build of that name, which another leg has too. Rename one.`,
    );
  }
}

export function makesPackages(project: Project, { entry }: Candidate): boolean {
  return legsOf(entry).some(
    (leg) => mergeSettings(layersOfLeg(project, { leg, added: [] }).layers).package?.length,
  );
}

/** Refuses added profiles that a leg cannot take, before any runner is spent on finding out. */
export function checkAddedProfiles(project: Project, entry: MatrixEntry, added: readonly string[]): void {
  try {
    for (const { profiles } of legsOf(entry)) {
      platformAmong(applyProfiles([...profiles, ...added], project.profiles ?? {}));
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`Cannot add those profiles to the leg "${entry.name}". ${error.message}`);
  }
}

/** A leg whose runner has another system than its platform gets no refusal, since a label may mean anything. */
export function listSystemWarnings(project: Project): string[] {
  const warnings = (project.matrix ?? []).flatMap((entry) =>
    legsOf(entry).flatMap((leg) => {
      const platform = platformOf(layersOfLeg(project, { leg, added: [] }).profiles);
      const system = systemOf(entry['runs-on'] ?? []);
      const needed = platform?.hostOs ?? 'linux';
      if (!platform || !system || system === needed) return [];
      return `The leg "${entry.name}" runs on ${SYSTEM_NAMES[system]}, but ${platform.name} needs a host with ${SYSTEM_NAMES[needed]}. Change its runs-on or its platform.`;
    }),
  );
  return [...new Set(warnings)];
}

/** The system that a runner's labels name, if they name one. */
function systemOf(runner: Runner): keyof typeof SYSTEM_LABELS | undefined {
  const systems = ['linux', 'macos', 'windows'] as const;
  return systems.find((system) => labelsOf(runner).some((label) => SYSTEM_LABELS[system].test(label)));
}

/** A leg with several platforms is left for its own job to refuse. */
function platformOf(profiles: readonly AppliedProfile[]): Platform | undefined {
  return profiles.flatMap((profile) => platformAmong([profile]) ?? [])[0];
}

function defaultRunner(platform: Platform | undefined): string {
  if (platform?.hostOs) return PORTABLE_RUNNERS[platform.hostOs];
  return platform?.arch === 'aarch64' && !platform.cross ? `${DEFAULT_RUNNER}-arm` : DEFAULT_RUNNER;
}

function jobMinutes({ timeout }: Settings): number {
  return timeout === undefined ? DEFAULT_MINUTES : Math.ceil(timeout / 60) + MARGIN_MINUTES;
}
