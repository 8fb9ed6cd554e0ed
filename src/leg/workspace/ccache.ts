import { chmodSync, copyFileSync, createReadStream, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { count } from '../../text/quantities.js';
import type { Leg } from '../model/leg.js';
import type { LegSetup } from '../model/setup.js';
import type { Step, Variables } from '../model/step.js';
import { cacheArea, openSharedEntry } from './cache-store.js';
import { type NinjaBuild, writeTickets } from './ccache-direct.js';
import { ifCcacheCanLogIn, runWithRemoteStorage } from './ccache-remote.js';
import { ifReachable } from './remote-cache.js';
import type { Workspace } from './workspace.js';

export const CCACHE_ENTRY: string = 'ccache';
/** ccache leaves alone a folder of this name in its own. */
const NOTES = 'runtime-ci';
const GUARD_NAMES = ['with-ccache', 'ccache', 'runtime-ci-preprocess', 'runtime-ci-describe'];
/** The counters of a file that was compiled, be it for a miss or because it cannot be cached. */
const COMPILED =
  /^(cache_miss|recache|not_keyed|preprocessor_error|could_not_use_\w+|unsupported_\w+|bad_compiler_arguments|multiple_source_files)$/;
const STATS_LOG = 'ccache-stats';
const DEFAULT_MAX_BYTES = 5 * 2 ** 30;
/** GitHub keeps 10 GB of caches for a repository, which then hold twenty legs. */
const HOSTED_MAX_BYTES = 500 * 10 ** 6;

export function usesCcache(leg: Leg): boolean {
  return (leg.settings.cache?.disk ?? false) || leg.sharing.cache !== undefined;
}

/** The compiler's command behind ccache, if the leg has a cache. */
export function behindCcache(leg: Leg, compiler: string): string {
  return usesCcache(leg) && !compiler.startsWith('ccache ') ? `ccache ${compiler}` : compiler;
}

export function cacheLimit(leg: Leg): number {
  return leg.settings.cache?.['max-size'] ?? (leg.disposable ? HOSTED_MAX_BYTES : DEFAULT_MAX_BYTES);
}

export function ccacheFolder({ leg, scratch }: Pick<LegSetup, 'leg' | 'scratch'>): string {
  return path.join(leg.settings.cache?.disk ? cacheArea(leg) : scratch, CCACHE_ENTRY);
}

export function notesFolder(leg: Leg, name: string): string {
  return path.join(cacheArea(leg), CCACHE_ENTRY, NOTES, name);
}

export function installCcacheGuard({ scratch }: Pick<LegSetup, 'scratch'>): void {
  mkdirSync(path.join(guardFolder(scratch), 'tmp'), { recursive: true });
  for (const file of GUARD_NAMES.map((name) => path.join(guardFolder(scratch), name))) {
    copyFileSync(new URL('./ccache-guard.sh', import.meta.url), file);
    chmodSync(file, 0o755);
  }
}

/** The wrapper of every step that has the variables of `ccacheEnv`. */
export function ccacheGuard({ scratch }: LegSetup): string[] {
  return [path.join(guardFolder(scratch), 'with-ccache')];
}

/**
 * For the steps around the build, whose checks and tests may call the compiler, and gain nothing from the cache.
 * A project that looks for ccache writes down where it is, so it must find our guard.
 */
export function outsideCache(setup: LegSetup, env: Variables): Pick<Step, 'wrapper' | 'env'> {
  if (!usesCcache(setup.leg)) return { env };
  return { wrapper: ccacheGuard(setup), env: { CCACHE_DISABLE: '1', ...env } };
}

function guardFolder(scratch: string): string {
  return path.join(scratch, 'ccache-guard');
}

/**
 * The variables of a step that compiles into `buildDir`. Paths into `baseDir` are hashed as relative ones, so that
 * other trees and machines can use the results.
 */
export function ccacheEnv({ leg, scratch }: LegSetup, buildDir: string, baseDir?: string): Variables {
  if (!usesCcache(leg)) return {};
  return {
    CCACHE_DIR: ccacheFolder({ leg, scratch }),
    CCACHE_MAXSIZE: `${Math.ceil(cacheLimit(leg) / 1024)}Ki`,
    CCACHE_BASEDIR: baseDir ?? (leg.sharing.cache ? leg.repository : buildDir),
    ...(leg.cold && { CCACHE_RECACHE: '1' }),
    // With the folder in the hash, a build with debug information would hit only in a folder of the same name.
    CCACHE_NOHASHDIR: '1',
    // The log gives this job's own figures, whatever other jobs do to the cache meanwhile.
    CCACHE_STATSLOG: path.join(scratch, STATS_LOG),
  };
}

/**
 * Runs a step that compiles, and records how the compiler cache did.
 * @limit Caches: The compiler cache leaves out assembler files, modules, precompiled headers and what uses them,
 * sources with `.include` or `.incbin`, what CTest's and Meson's tests compile, and any compiler that lacks `-###`
 * (nvcc has `--dryrun`).
 */
export async function runWithCcache(workspace: Workspace, step: Step, ninja?: NinjaBuild): Promise<void> {
  if (!usesCcache(workspace.leg)) return workspace.run(step);
  if (workspace.leg.settings.cache?.disk) await openSharedEntry(workspace, CCACHE_ENTRY);
  const remote = await ifReachable(workspace, await ifCcacheCanLogIn(workspace));
  try {
    if (ninja) await writeTickets(workspace, step, ninja, guardFolder(workspace.scratch));
    await runWithRemoteStorage(workspace, { ...step, wrapper: ccacheGuard(workspace) }, remote);
  } finally {
    const { hits, misses, remoteFaults } = await countLookups(path.join(workspace.scratch, STATS_LOG));
    workspace.journal.note({ lookups: { hits, misses } });
    if (remoteFaults > 0) {
      const advice = workspace.leg.sharing.pushes
        ? ' If it refuses writes, check RUNTIME_CI_CACHE_LOGIN.'
        : '';
      workspace.journal.warn(
        `The shared cache failed ${count(remoteFaults, 'request')} of ccache, and the build went on.${advice}`,
      );
    }
  }
}

async function countLookups(
  statsLog: string,
): Promise<{ hits: number; misses: number; remoteFaults: number }> {
  const lookups = { hits: 0, misses: 0, remoteFaults: 0 };
  if (!existsSync(statsLog)) return lookups;
  for await (const counter of createInterface(createReadStream(statsLog))) {
    if (counter.endsWith('_cache_hit')) lookups.hits++;
    if (COMPILED.test(counter)) lookups.misses++;
    if (/^(remote|secondary)_storage_(error|timeout)$/.test(counter)) lookups.remoteFaults++;
  }
  return lookups;
}
