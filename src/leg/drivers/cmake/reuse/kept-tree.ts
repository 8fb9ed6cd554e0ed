// A build folder that outlives the job, and gives what a cold build would. Whatever is in doubt is done again.
import { existsSync, mkdirSync, realpathSync, renameSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { type Environment, withoutActionVariables } from '../../../../os/environment.js';
import { copyFolder, entriesOf, isInside, removeFolder } from '../../../../os/files.js';
import { digest } from '../../../../text/digest.js';
import { ProjectFailure } from '../../../model/failure.js';
import { DEFAULT_OUTPUT_ROOT } from '../../../model/paths.js';
import type { Step } from '../../../model/step.js';
import { LOG_FILE } from '../../../workspace/build-log.js';
import {
  ccacheFolder,
  DIRECT_MODE,
  openNotes,
  runWithCcache,
  usesRemoteStorage,
} from '../../../workspace/ccache.js';
import { openOwnEntry } from '../../../workspace/cache-store.js';
import { Footprints } from '../../../workspace/observing/footprint.js';
import { type FileDigest, Inspector } from '../../../workspace/observing/inputs.js';
import { Observer } from '../../../workspace/observing/observer.js';
import { StoredState } from '../../../workspace/stored-state.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { BuiltTree, type TreeRecord } from './built-tree.js';
import { Configuration, contentsOf } from './configuration.js';
import { Ledger } from './ledger.js';
import { COMPILE_LABEL, OBSERVE_VARIABLE, observeRules } from './ninja.js';

export interface Recipe {
  readonly configure: Step;
  /** Checks a configured tree, and returns the step that builds it. */
  build(): Step;
  /** A digest of the compilers. */
  readonly compilers: string;
  /** What the preset comes to. */
  readonly preset: string;
}

/** What a job finds. */
interface Start {
  readonly record?: TreeRecord;
  readonly whyNoRecord?: string;
  /** Puts the folder back as `steps.before` left it. */
  readonly fromSeeds: () => Promise<void>;
}

/** Something in the build does not work while it is observed. */
class Hindered extends Error {}

/**
 * @limit Caches: LeakSanitizer, a debugger, `sudo`, a sandbox, a daemon and an emulated program that starts another do
 * not work under the tracer. A build that runs one starts again without it, and gets new trees for {ms}.
 */
const HINDRANCE_LASTS_MS = 7 * 24 * 3600 * 1000;
const SCHEDULED = 'scheduled runs build cold';

export function treeFolder(entry: string): string {
  return path.join(entry, 'build');
}

export class KeptTree {
  readonly folder: string;
  private readonly aside: string;
  /** It exists only while the tree is as the last build left it. */
  private readonly state: StoredState<TreeRecord>;
  private readonly env: Environment;
  private readonly inspector: Inspector;
  private readonly configuration: Configuration;
  private readonly digests: StoredState<Record<string, FileDigest>>;
  private readonly hindrance: StoredState<{ cause: string; since: number }>;

  /** `notes` is inside the compiler cache, so a hosted runner restores it with that. */
  private constructor(
    private readonly workspace: Workspace,
    entry: string,
    private readonly notes: string,
  ) {
    const { leg, io } = workspace;
    this.folder = treeFolder(realpathSync(entry));
    this.aside = `${this.folder}.aside`;
    this.state = new StoredState(path.join(entry, 'state.json'));
    this.digests = new StoredState(path.join(notes, 'digests'));
    this.hindrance = new StoredState(path.join(notes, 'hindrance'));
    const passed = (leg.settings.container?.['pass-env'] ?? []).map((name) => [name, io.env[name]]);
    this.env = { ...withoutActionVariables(leg.inherited), ...(Object.fromEntries(passed) as Environment) };
    this.inspector = new Inspector(this.digests.read() ?? {}, io.signal);
    this.configuration = new Configuration(notes, this.inspector, this.env);
  }

  /** `steps.before` gets an empty folder, as in a cold leg, so the tree is moved out of its way. */
  static async open(workspace: Workspace, entry: string): Promise<KeptTree> {
    const tree = new KeptTree(workspace, entry, await openNotes(workspace, path.basename(entry)));
    await removeFolder(tree.aside);
    if (existsSync(tree.folder)) renameSync(tree.folder, tree.aside);
    return tree;
  }

  /** Configures and builds, as far as either is needed. */
  async make(recipe: Recipe): Promise<void> {
    const { workspace, folder } = this;
    const record = this.state.read();
    const whyNoRecord = this.state.exists()
      ? 'its record is damaged, or of another version'
      : entriesOf(this.aside).length > 0
        ? 'the last build did not finish'
        : undefined;
    this.state.remove();
    const seeds = path.join(workspace.scratch, 'seeds');
    copyFolder(folder, seeds);
    const fromSeeds = async (): Promise<void> => {
      await removeFolder(folder);
      copyFolder(seeds, folder);
    };

    const obstacle = await this.tryObserved(recipe, { record, whyNoRecord, fromSeeds }).finally(async () => {
      await removeFolder(this.aside);
      if (this.inspector.hasHashed) this.digests.write(Object.fromEntries(this.inspector.digests));
    });
    if (!obstacle) return;
    this.noteNew(obstacle);
    await fromSeeds();
    await workspace.run(recipe.configure);
    await runWithCcache(workspace, recipe.build(), recipe.compilers);
  }

  /** Returns why the build cannot be observed, if it cannot. */
  private async tryObserved(recipe: Recipe, start: Start): Promise<string | undefined> {
    const known = this.hindrance.read();
    if (known && Date.now() - known.since < HINDRANCE_LASTS_MS) return known.cause;
    const observer = await Observer.prepare(this.workspace, this.notes);
    if (typeof observer === 'string') return observer;
    try {
      await this.makeObserved(recipe, observer, start);
      return undefined;
    } catch (error) {
      if (!(error instanceof Hindered)) throw error;
      const cause = `the build runs ${error.message}, which cannot be observed`;
      this.hindrance.write({ cause, since: Date.now() });
      this.workspace.io.log.info(`Building again, as ${cause}.`);
      return cause;
    }
  }

  private async makeObserved(
    recipe: Recipe,
    observer: Observer,
    { record, whyNoRecord, fromSeeds }: Start,
  ): Promise<void> {
    const { workspace, folder, configuration, inspector } = this;
    const { leg, executor, journal } = workspace;
    const { arch, cpu, features } = leg.host;
    const identity = digest([executor.identity, recipe.compilers, recipe.preset]);
    const fingerprint = digest([identity, folder, arch, cpu, features, await contentsOf(folder, inspector)]);
    const startAnew = async (reason: string | undefined): Promise<BuiltTree> => {
      this.noteNew(reason);
      await removeFolder(folder);
      if (!(await configuration.restore(folder))) {
        await fromSeeds();
        await this.configure(recipe, observer, fingerprint);
      }
      return new BuiltTree(workspace, folder, inspector);
    };

    const change = leg.cold ? SCHEDULED : await configuration.change(fingerprint, this.nameOf);
    if (change) await configuration.forget();
    let tree: BuiltTree;
    if (record && record.configuration === configuration.id && existsSync(this.aside)) {
      await removeFolder(folder);
      renameSync(this.aside, folder);
      journal.note({ tree: { tree: 'reused' } });
      tree = new BuiltTree(workspace, folder, inspector, record);
    } else {
      tree = await startAnew(change ?? (record ? undefined : whyNoRecord));
    }
    if (!existsSync(path.join(folder, 'CMakeFiles/rules.ninja'))) {
      this.noteNew('only a tree of Ninja can be reused');
      return runWithCcache(workspace, recipe.build(), recipe.compilers);
    }

    const ledger = await this.openLedger(identity);
    if (leg.cold) ledger.renew();
    const flushed = await ledger.open();
    if (flushed) workspace.io.log.info(`Everything is compiled again, as ${flushed}.`);
    const useless = await tree.prune(recipe.build(), this.env, ledger.namespace);
    if (useless) tree = await startAnew(useless);
    const doubt = await this.build(recipe, observer, tree, ledger);
    if (!doubt) return;
    workspace.io.log.info(`Building again, as ${doubt}.`);
    await ledger.open();
    const again = await this.build(recipe, observer, await startAnew(doubt), ledger);
    if (again) throw new Hindered(`a command whose results vary (${again})`);
  }

  /** `identity` stands for what ccache does not look at, such as the container's image. */
  private async openLedger(identity: string): Promise<Ledger> {
    const { workspace, folder: tree, notes } = this;
    const { source, compilers } = workspace.leg;
    // The entry is only a lock: a second job at the same time gets another ledger.
    const entry = openOwnEntry(workspace, `ledger-${digest([identity, source, compilers])}`);
    const shared = await openNotes(workspace, path.basename(entry));
    const places = { shared, own: path.join(notes, identity), tree, ccache: ccacheFolder(workspace) };
    return new Ledger(places, this.inspector, this.nameOf);
  }

  private async configure({ configure }: Recipe, observer: Observer, fingerprint: string): Promise<void> {
    const { workspace, folder, configuration } = this;
    await configuration.forget();
    const footprints = this.footprintsFromNow();
    // Ninja would run CMake on the old tree when a file is merely newer.
    const command = [...configure.command, '-DCMAKE_SUPPRESS_REGENERATION=ON'];
    const failure = await projectFailureIn(
      workspace.run({ ...configure, command, wrapper: [...observer.command, 'configure'] }),
    );
    for await (const observation of observer.take()) {
      if (observation.hindered) throw new Hindered(observation.hindered);
      if (failure) break;
      if (existsSync(path.join(folder, 'CMakeFiles/rules.ninja'))) observeRules(folder);
      if (observation.unseen)
        this.noteNew(`configuring uses ${observation.unseen}, which cannot be observed`);
      else await configuration.record(observation, footprints, fingerprint, folder);
    }
    if (failure) throw failure;
  }

  /** Returns why the outcome, a failure too, may differ from a cold build's. */
  private async build(
    recipe: Recipe,
    observer: Observer,
    tree: BuiltTree,
    ledger: Ledger,
  ): Promise<string | undefined> {
    const { workspace, configuration, nameOf: name } = this;
    // Another machine's results come with no ledger.
    const ledgered = !usesRemoteStorage(workspace.leg);
    const mode = ledgered
      ? `[ $1 != ${COMPILE_LABEL} ] || { ${DIRECT_MODE} CCACHE_NAMESPACE=${ledger.namespace}; };`
      : '';
    const observe = `observe() { ${mode} ${join(observer.command)} $1; exit; }; observe`;
    const step = recipe.build();
    const footprints = this.footprintsFromNow();
    const observed = { ...step, env: { ...step.env, [OBSERVE_VARIABLE]: observe } };
    const failure = await projectFailureIn(runWithCcache(workspace, observed, recipe.compilers));

    const { untracked, hindered, doubt } = await tree.learn(observer.take(), footprints, { ledgered, name });
    if (hindered) throw new Hindered(hindered);
    const stale = await ledger.close(untracked, footprints, { complete: !failure });
    if (stale ?? doubt) return stale ?? doubt;
    const origin = { configuration: configuration.id ?? '', namespace: ledger.namespace };
    this.state.write(await tree.remember(footprints, this.env, origin));
    if (failure) throw failure;
    return undefined;
  }

  private footprintsFromNow(): Footprints {
    const { leg, scratch } = this.workspace;
    mkdirSync(this.folder, { recursive: true });
    const ignored = [scratch, ccacheFolder(this.workspace)].map((folder) => realpathSync(folder));
    const reports = path.dirname(leg.outputDir);
    ignored.push(
      path.basename(reports) === DEFAULT_OUTPUT_ROOT ? reports : path.join(leg.outputDir, LOG_FILE),
    );
    const temporary = ['/tmp', path.resolve(leg.env.TMPDIR ?? this.env.TMPDIR ?? '/tmp')];
    return new Footprints(
      { tree: this.folder, repository: leg.repository, ignored, temporary },
      this.inspector,
      Date.now(),
    );
  }

  private noteNew(reason: string | undefined): void {
    this.workspace.journal.note({ tree: { tree: 'new', reason } });
  }

  private readonly nameOf = (file: string): string => {
    const root = [this.folder, this.workspace.leg.repository].find((folder) => isInside(file, folder));
    return root ? path.relative(root, file) || 'the list of files' : file;
  };
}

/** A project's failure is returned, as what its commands did is still worth knowing. */
async function projectFailureIn(work: Promise<void>): Promise<ProjectFailure | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof ProjectFailure) return error;
    throw error;
  }
}
