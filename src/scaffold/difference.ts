import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Git } from '../git/git.js';
import type { Io } from '../io/io.js';
import { type FileDraft, writeDrafts } from './drafts.js';
import type { WorkflowUpdate } from './update/update.js';
import { WORKFLOWS } from './workflows/settings.js';

/** The updates as a unified diff. */
export async function showDifference(
  updates: readonly WorkflowUpdate[],
  { env, signal }: Io,
): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), 'runtime-ci-update-'));
  const draft = (side: string, name: string, text: string | undefined): FileDraft[] =>
    text === undefined ? [] : [{ file: path.join(folder, side, WORKFLOWS, name), text, state: 'new' }];
  try {
    await writeDrafts(updates.flatMap(({ name, before }) => draft('a', name, before)));
    await writeDrafts(updates.flatMap(({ name, after }) => draft('b', name, after)));
    const args = ['diff', '--no-index', '--no-prefix', '--no-color', '--no-ext-diff', 'a', 'b'];
    const { stdout } = await new Git(folder, env, signal).attempt(args);
    return stdout.replace(/^(diff --git|index|new file mode) .*\n|\r/gm, '');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
