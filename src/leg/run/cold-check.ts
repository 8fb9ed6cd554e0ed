// A cache must not change a verdict. Each leg notes its verdicts, to compare a warm and a cold one on the same commit.
import path from 'node:path';
import { Git } from '../../git/git.js';
import type { Io } from '../../io/io.js';
import { removeFolder } from '../../os/files.js';
import type { Result } from '../../result/result.js';
import { digest } from '../../text/digest.js';
import type { Leg } from '../model/leg.js';
import type { Selection } from '../model/selection.js';
import { verdictsFile } from '../steps/cache-notes.js';
import { cacheArea, CCACHE_ENTRY, DISK_CACHE_ENTRY, entriesByAge, evict } from '../steps/cache-store.js';
import { StoredState } from '../steps/stored-state.js';

interface Noted {
  readonly commit: string;
  readonly warm: boolean;
  readonly green: boolean;
  /** A shard's tests, which the history may deal otherwise on the same commit. */
  readonly part?: string;
}

const MAX_NOTED = 50;
/** The entries that jobs use together, and that survive losing their files. */
const SHARED_ENTRIES = [CCACHE_ENTRY, DISK_CACHE_ENTRY];

/** Whether the leg keeps a cache, and is about to build exactly its commit. */
export async function isComparable(leg: Leg, { env }: Io): Promise<boolean> {
  if (!leg.settings.cache?.disk || !leg.comparesVerdicts) return false;
  const ours = [leg.outputDir, leg.cacheDir ?? ''].map((folder) => path.relative(leg.repository, folder));
  const others = ours
    .filter((name) => name && !name.startsWith('..'))
    .map((name) => `:(exclude,literal)${name}`);
  const status = new Git(leg.repository, env).run([
    '--no-optional-locks',
    'status',
    '--porcelain',
    '--',
    '.',
    ...others,
  ]);
  return status.then(
    (changes) => changes === '',
    () => false,
  );
}

/**
 * Notes the verdict. If the other kind of build gave another, drops the cache and returns what to tell the user.
 * @limit Caches: A flaky test can also make a cold and a warm verdict differ. Only this machine's cache is then
 * dropped, and a shared one is yours to empty.
 */
export async function compareVerdicts(
  leg: Leg,
  selection: Selection,
  result: Result,
): Promise<string | undefined> {
  const { commit, status, cache, tests } = result;
  if (!commit || status === 'error') return undefined;
  const warm = Boolean(cache?.hits) || tests.some(({ cached }) => cached);
  const now = {
    commit,
    warm: warm && !leg.cold,
    // Benchmarks are counted once the tests have passed, and their verdict depends on the base and on what is accepted.
    green: status !== 'failed' || result.benchmarks !== undefined,
    part: result.shard?.part.digest,
  };
  const subject = digest([leg.name, leg.source, leg.settings, leg.env, selection]);
  const stored = new StoredState<Noted[]>(verdictsFile(leg, subject));
  const noted = stored.read() ?? [];
  const isLike = (other: Noted): boolean => other.commit === commit && other.warm === now.warm;
  const contradicts = (other: Noted): boolean =>
    other.commit === commit &&
    other.warm !== now.warm &&
    other.green !== now.green &&
    (!other.part || !now.part || other.part === now.part);
  if (!noted.some(contradicts)) {
    stored.write([...noted.filter((other) => !isLike(other)), now].slice(-MAX_NOTED));
    return undefined;
  }

  const area = cacheArea(leg);
  for (const entry of entriesByAge(leg.cacheDir ?? ''))
    if (path.dirname(entry.folder) === area) await evict(entry);
  for (const name of SHARED_ENTRIES) await removeFolder(path.join(area, name));
  // This also leaves a hosted runner a cache to save in place of the old one.
  stored.write(now.warm ? [] : [now]);
  const [withCache, without] = now.warm === now.green ? ['passed', 'failed'] : ['failed', 'passed'];
  return (
    `THE CACHE MAY HAVE CHANGED A VERDICT: this commit ${withCache} with the cache and ${without} without it. ` +
    `Either a test is flaky, or the build depends on something that the cache cannot see. The cache on this machine has been dropped.`
  );
}
