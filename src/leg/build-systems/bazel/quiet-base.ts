// Bazel prints nothing for an action that its output base holds as up to date, but it does repeat the warnings of one
// that it takes from a cache. So a job trusts an earlier one's output base only if none of its compilers warned.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { removeFolder } from '../../../os/files.js';
import type { Steps } from '../../steps/steps.js';

const QUIET_MARK = 'runtime-ci-quiet';

/**
 * @limit Warnings: After a Bazel leg with `disk_cache` has had a compiler's warning, the next takes its outputs from
 * the disk cache again, and compiles those that no longer fit `cache.max-size`.
 */
export async function forgetActionsUnlessQuiet(outputBase: string): Promise<void> {
  if (!existsSync(path.join(outputBase, QUIET_MARK)))
    await removeFolder(path.join(outputBase, 'action_cache'));
}

/** The mark is away while `command` runs, since a job may be killed before it has seen a warning. */
export async function markingQuiet<Value>(
  outputBase: string,
  { warningLog }: Steps,
  command: () => Promise<Value>,
): Promise<Value> {
  const mark = path.join(outputBase, QUIET_MARK);
  rmSync(mark, { force: true });
  const value = await command();
  if (warningLog?.isEmpty && existsSync(outputBase)) writeFileSync(mark, '');
  return value;
}
