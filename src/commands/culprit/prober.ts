// Runs the leg on one commit after another, in the trial tree.
import path from 'node:path';
import { findProjectFile } from '../../config/project-file.js';
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import type { Io } from '../../io/io.js';
import {
  COMMAND_AS_TEST,
  type LegRequest,
  nameFilter,
  type ResolvedLeg,
  resolveLeg,
  runLeg,
  type Selection,
  readSelection,
  writeResult,
} from '../../leg/index.js';
import { findProgram } from '../../os/find-program.js';
import { thisMachine } from '../../os/machine.js';
import type { Result } from '../../result/result.js';
import { patternForNames } from '../../text/name-pattern.js';
import type { Observation, Probe } from '../../watch/culprit/observation.js';
import {
  isDisposable,
  isInWorkflow,
  type LegChoice,
  makeReproduce,
  toOverrides,
} from '../shared/leg-request.js';
import { chooseBenchmarks } from './benchmarks.js';
import { toObservation } from './observe.js';
import { TurnIsOver } from './relay.js';
import type { SearchSetup } from './setup.js';

/**
 * @limit Culprit: Each commit runs with its own `runtime-ci.yml`, with no stacks, coverage or staging. A shard
 * searches as its whole leg.
 */
export class Prober {
  private hasWarned: boolean = false;
  /** Whether `tests` matches a name. Absent without that option. */
  private readonly isAsked: ((name: string) => boolean) | undefined;

  /** Benchmarks are compared with `good`. `signal` also aborts when the search's time is up. */
  constructor(
    private readonly setup: SearchSetup,
    private readonly good: string,
    private readonly signal: AbortSignal,
  ) {
    const { tests: include } = setup.options;
    this.isAsked = include ? nameFilter({ include, labels: [], excludedLabels: [] }) : undefined;
  }

  /** Checks out `commit`, and resolves the leg as that commit describes it. */
  async legAt(commit: string): Promise<ResolvedLeg> {
    await this.setup.tree.switchTo(commit);
    return this.resolve(commit, 'none');
  }

  private resolve(commit: string, benchmarks: LegRequest['benchmarks']): Promise<ResolvedLeg> {
    const { options, checkout, tree, config } = this.setup;
    const root = path.join(tree.git.folder, path.relative(checkout.root, checkout.git.folder));
    const request = this.makeRequest(commit, root);
    const resolve = (file: string | undefined): Promise<ResolvedLeg> =>
      resolveLeg({ ...request, config: file, base: this.good, benchmarks }, this.ioAt(commit), thisMachine());
    return resolve(options.config ? config : (findProjectFile(root) ?? config)).catch((error: unknown) => {
      // The commit may be older than the leg.
      if (error instanceof UserError && config) return resolve(config);
      throw error;
    });
  }

  /** Throws when the signal aborts, since a run that was cut short is no evidence. */
  async run(probe: Probe): Promise<Observation> {
    const { commit, scope } = probe;
    try {
      const { relay, options } = this.setup;
      const plain = await this.legAt(commit);
      const benchmarks = chooseBenchmarks(probe, plain.settings.benchmarks?.map(({ name }) => name) ?? [], {
        pattern: options.tests,
        isAsked: this.isAsked,
        buildsOnce: relay !== undefined,
      });
      const countsOnly = typeof benchmarks === 'object';
      if (countsOnly && benchmarks.length === 0) return { commit, scope, ending: 'no-tests', tests: [] };
      const leg = this.trimForProbe(
        benchmarks === 'none' ? plain : await this.resolve(commit, benchmarks),
        probe,
      );
      const built = await relay?.resultFor(commit, () => this.runLeg(leg, probe));
      if (built && (built.status !== 'built' || scope === 'build' || countsOnly))
        return toObservation(built, probe, this.isAsked);
      if (relay?.half === 'build') throw new TurnIsOver();
      return toObservation(await this.runLeg(leg, probe), probe, this.isAsked);
    } catch (error) {
      if (this.signal.aborted || !(error instanceof UserError)) throw error;
      return { commit, scope, ending: 'error', tests: [], message: error.message };
    }
  }

  private async runLeg(leg: ResolvedLeg, probe: Probe): Promise<Result> {
    const result = await runLeg(leg, this.selectTests(leg, probe), this.ioAt(probe.commit), {
      onStart: (mark) => {
        this.setup.context.saveState('job', mark);
      },
    });
    this.signal.throwIfAborted();
    await writeResult(result, leg.outputDir);
    return result;
  }

  /** `root` is the project's folder in the trial tree. The command to reproduce is for the user's own checkout. */
  private makeRequest(commit: string, root: string): LegRequest {
    const { options, trust, cacheDir, outputDir, context, relay } = this.setup;
    const choice: LegChoice = {
      path: options.path,
      config: options.config,
      leg: options.leg,
      profiles: options.profiles,
      tfci: options.tfci,
      overrides: toOverrides(options),
    };
    return {
      ...choice,
      path: root,
      ...(relay && { [relay.half === 'build' ? 'saveBuild' : 'useBuild']: relay.fileOf(commit) }),
      trust,
      cacheDir,
      outputDir: path.join(outputDir, shortId(commit)),
      installsTools: options['install-tools'],
      disposable: isDisposable(context),
      inWorkflow: isInWorkflow(context),
      reproduce: makeReproduce(choice, context),
    };
  }

  /** Takes out of the leg all that a search has no use for. */
  private trimForProbe(leg: ResolvedLeg, { scope, tries }: Probe): ResolvedLeg {
    const { settings } = leg;
    // One saved build serves every kind of probe.
    const packages = leg.half !== undefined || scope === 'whole' || (scope === 'requested' && !this.isAsked);
    const objects = path.join(this.setup.checkout.commonFolder, 'objects');
    return {
      ...leg,
      stageTo: undefined,
      reusesResults: false,
      explainsFailures: false,
      checksNames: false,
      comparesVerdicts: false,
      // Bazel builds other targets when it runs no tests.
      runsTests: leg.runsTests && (scope !== 'build' || leg.driver === 'bazel'),
      settings: {
        ...settings,
        // pytest is given the wheel that the leg packages, so a probe of its tests needs that too.
        package: packages || settings.pytest?.args ? settings.package : [],
        keep: [],
        toolchain: { ...settings.toolchain, coverage: false },
        timeout: settings.timeout && settings.timeout * tries * (settings.tests?.shard?.total ?? 1),
        cache: {
          ...settings.cache,
          disk: leg.half !== 'test' && !leg.host.os && (settings.cache?.disk ?? this.canCache(leg)),
        },
        // A build that asks git needs the objects that the trial tree borrows.
        container: {
          ...settings.container,
          args: [`--volume=${objects}:${objects}:ro`, ...(settings.container?.args ?? [])],
        },
        // Tests move between shards.
        tests: { ...settings.tests, retries: tries - 1, shard: undefined },
      },
    };
  }

  private selectTests({ settings, driver, runsTests }: ResolvedLeg, { scope, tests }: Probe): Selection {
    const own = readSelection(settings);
    if (scope === 'whole' || !runsTests) return own;
    // The names in a script's JUnit files need not be those that its filter knows.
    const isOpaque = driver === 'script' && !settings.script?.harness;
    if (isOpaque && this.isAsked?.(COMMAND_AS_TEST)) return own;
    const include =
      scope === 'tests' && !isOpaque
        ? patternForNames(tests.map(({ name }) => name))
        : this.setup.options.tests;
    return include ? { ...own, include, withPredecessors: true } : own;
  }

  private canCache({ driver, image, installsTools }: ResolvedLeg): boolean {
    const { env, log } = this.setup.context;
    if (driver === 'bazel' || (!image && (installsTools || findProgram('ccache', env)))) return true;
    const remedy = image ? 'Put ccache in the image, and add the profile disk_cache.' : 'Install ccache.';
    if (!this.hasWarned) log.warn(`Each commit is built from nothing. ${remedy}`);
    this.hasWarned = true;
    return false;
  }

  /** A script that goes by these variables must find the commit under test, and not the user's checkout. */
  private ioAt(commit: string): Io {
    const { context, tree } = this.setup;
    const { env, log } = context;
    const cwd = tree.git.folder;
    const moved = {
      PWD: cwd,
      GITHUB_WORKSPACE: env.GITHUB_WORKSPACE && cwd,
      GITHUB_SHA: env.GITHUB_SHA && commit,
      GIT_DIR: undefined,
      GIT_WORK_TREE: undefined,
      GIT_INDEX_FILE: undefined,
    };
    return { env: { ...env, ...moved }, cwd, log, signal: this.signal };
  }
}
