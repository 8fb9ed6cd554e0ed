import { type Block, bullets, code, heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { findProgram } from '../../os/find-program.js';
import { locateProject } from '../../scaffold/repository.js';
import { readInstalledWorkflows } from '../../scaffold/update/installed.js';
import { describeChange } from '../../scaffold/update/merge.js';
import { updateWorkflows, type WorkflowUpdate } from '../../scaffold/update/update.js';
import { WORKFLOWS } from '../../scaffold/workflows/settings.js';
import type { Context } from '../framework/command.js';

const SPLIT_GAIN =
  'As it is, a leg with build-on both builds and tests on runs-on. With the new jobs it compiles once for all its ' +
  'shards, on the other runner, and with tests.data it takes no runner for tests whose bytes have passed.';

/** What to update in the workflows that init wrote for the repository around the working folder. */
export async function adviseOnWorkflows(context: Context): Promise<Block[]> {
  const title = heading("This repository's workflows");
  try {
    const root = findProgram('git', context.env) ? (await locateProject('.', context)).root : context.cwd;
    const installed = await readInstalledWorkflows(root);
    return installed.own.length > 0 ? [title, ...reportUpdates(updateWorkflows(installed))] : [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [title, paragraph(error.message)];
  }
}

function reportUpdates(updates: readonly WorkflowUpdate[]): Block[] {
  const blocks = updates
    .filter(({ changes }) => changes.length > 0)
    .flatMap(({ name, changes }) => [
      paragraph(`${WORKFLOWS}/${name} still works, but is out of date:`),
      bullets(changes.map(describeChange)),
    ]);
  if (updates.some(({ changes }) => changes.some(addsSplitJobs))) blocks.push(paragraph(SPLIT_GAIN));
  if (blocks.length > 0)
    blocks.push(paragraph('To do that, and keep your edits:'), code('runtime-ci init --update', 'sh'));
  const byHand = updates.flatMap(({ conflicts, hazards }) => [...conflicts, ...hazards]);
  if (byHand.length > 0) blocks.push(paragraph('Fix these by hand:'), bullets(byHand));
  return blocks.length > 0 ? blocks : [paragraph('They are up to date.')];
}

function addsSplitJobs({ kind, path }: WorkflowUpdate['changes'][number]): boolean {
  return kind === 'Add' && path.join('/') === 'jobs/split-builds';
}
