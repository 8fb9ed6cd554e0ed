import { createReadStream, existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { digest } from '../../text/digest.js';
import { splitWords } from '../../text/split.js';
import type { Job, Plan } from '../job.js';
import type { Leg } from '../leg/leg.js';
import type { Step, Variables } from '../step.js';
import { compilersOf } from '../tools/compilers.js';
import { cacheArea, openSharedEntry } from './store.js';

const ENTRY = 'ccache';
const STATS_LOG = 'ccache-stats';
const DEFAULT_MAX_BYTES = 5 * 2 ** 30;

export function usesCcache(leg: Leg): boolean {
  return leg.settings.cache?.disk ?? false;
}

/** For the steps that compile into `buildDir`. */
export function ccacheEnv({ leg, scratch }: Plan, buildDir: string): Variables {
  if (!usesCcache(leg)) return {};
  return {
    CCACHE_DIR: path.join(cacheArea(leg), ENTRY),
    CCACHE_MAXSIZE: `${Math.ceil((leg.settings.cache?.['max-size'] ?? DEFAULT_MAX_BYTES) / 1024)}Ki`,
    // Paths into the build folder are hashed as relative ones, so that any tree can use the results.
    CCACHE_BASEDIR: buildDir,
    CCACHE_COMPILERCHECK: 'content',
    // A miss then costs no extra run of the preprocessor.
    CCACHE_DEPEND: '1',
    // This job's own figures, whatever other jobs do to the cache meanwhile.
    CCACHE_STATSLOG: path.join(scratch, STATS_LOG),
  };
}

/** Changes with the compilers, even behind a wrapper script that has not changed. */
export async function compilerIdentity(job: Job): Promise<string> {
  const commands = Object.values(compilersOf(job.leg, job.context.env)).map(splitWords);
  const script = '"$@" --version 2>/dev/null';
  const answers = await Promise.all(
    commands.map((command) => job.probe(['sh', '-c', script, 'sh', ...command])),
  );
  return digest(answers.map(({ stdout }) => stdout));
}

/** Runs a step that compiles, and records how the compiler cache did. */
export async function runWithCcache(job: Job, step: Step, compilers: string): Promise<void> {
  if (!usesCcache(job.leg)) return job.run(step);
  await openSharedEntry(job, ENTRY);
  try {
    await job.run({ ...step, env: { ...step.env, CCACHE_NAMESPACE: compilers } });
  } finally {
    job.findings.cache = {
      ...job.findings.cache,
      ...(await countLookups(path.join(job.scratch, STATS_LOG))),
    };
  }
}

async function countLookups(statsLog: string): Promise<{ hits: number; misses: number }> {
  const lookups = { hits: 0, misses: 0 };
  if (!existsSync(statsLog)) return lookups;
  for await (const counter of createInterface(createReadStream(statsLog))) {
    if (counter === 'direct_cache_hit' || counter === 'preprocessed_cache_hit') lookups.hits++;
    if (counter === 'cache_miss' || counter === 'recache') lookups.misses++;
  }
  return lookups;
}
