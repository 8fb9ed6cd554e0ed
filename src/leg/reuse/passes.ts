// The passes that a machine keeps in cache-dir, one small file for each key.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathsIn, statOf } from '../../os/files.js';
import { type Pass, passFormat } from '../../result/result.js';
import { describePass } from '../../result/wording.js';
import { measuresCoverage } from '../model/instrumentation.js';
import type { Leg } from '../model/leg.js';
import { makesPackages } from '../model/packaging.js';
import { openSharedEntry } from '../steps/cache-store.js';
import type { Steps } from '../steps/steps.js';
import { StoredState } from '../steps/stored-state.js';

const PASSES_ENTRY = 'passes';
/** @limit Saved builds: `cache-dir` keeps the last {count} passes. */
const MAX_PASSES = 2000;

export class PassStore {
  private constructor(private readonly folder: string) {}

  /** Undefined for a user who has no cache-dir. */
  static async open(steps: Steps): Promise<PassStore | undefined> {
    return steps.leg.cacheDir ? new PassStore(await openSharedEntry(steps, PASSES_ENTRY)) : undefined;
  }

  find(key: string): Pass | undefined {
    return passFormat.safeParse(this.fileOf(key).read()).data;
  }

  add(key: string, pass: Pass): void {
    this.fileOf(key).write(pass);
    const files = pathsIn(this.folder);
    if (files.length <= MAX_PASSES) return;
    const byAge = files.map((file) => ({ file, time: statOf(file)?.mtimeMs ?? 0 }));
    byAge.sort((left, right) => right.time - left.time);
    for (const { file } of byAge.slice(MAX_PASSES)) rmSync(file, { force: true });
  }

  remove(key: string): void {
    this.fileOf(key).remove();
  }

  private fileOf(key: string): StoredState<unknown> {
    return new StoredState(path.join(this.folder, key));
  }
}

/** The pass that the default branch's history has for a key. */
export function passInHistory({ history }: Leg, key: string): Pass | undefined {
  const found = history?.passes?.find((pass) => pass.key === key);
  return found && { commit: found.commit, tests: found.tests };
}

/** Completes "No pass is reused, as …" for a leg that has no key at all. */
export function whyUnkeyed(leg: Leg, { testsWhereBuilt }: { testsWhereBuilt: boolean }): string | undefined {
  const { steps } = leg.settings;
  if (!leg.reusesResults) return 'each commit of a search must be seen to pass';
  if (leg.isFiltered) return 'the input `tests` leaves some tests out';
  if (makesPackages(leg.settings)) return 'a package is always tested';
  if (measuresCoverage(leg)) return 'only tests that run give coverage';
  if (leg.settings.board?.ssh) return 'no digest covers what a board holds';
  if (steps?.after?.length) return 'steps.after may check what the tests leave';
  // On another machine, nothing of those commands arrives but the files and variables that they add to the build.
  if (steps?.before?.length && testsWhereBuilt)
    return 'steps.before can hand the tests what no digest covers';
  return undefined;
}

export function describeReuse(pass: Pass): string {
  return `No test ran, as all that the tests get is unchanged. It reuses ${describePass(pass)}.`;
}
