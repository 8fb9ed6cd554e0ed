// `runtime-ci init --update`: every workflow is brought up to date, or none is touched.
import path from 'node:path';
import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import { type Block, bullets, code, heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { showDifference } from '../../scaffold/difference.js';
import { type FileDraft, writeDrafts } from '../../scaffold/drafts.js';
import { locateProject } from '../../scaffold/repository.js';
import { readInstalledWorkflows } from '../../scaffold/update/installed.js';
import { describeChange } from '../../scaffold/update/merge.js';
import { updateWorkflows, type WorkflowUpdate } from '../../scaffold/update/update.js';
import { PARTS } from '../../scaffold/workflows/files.js';
import { findSource, PLACEHOLDER, WORKFLOWS } from '../../scaffold/workflows/settings.js';
import type { Context, Outcome } from '../framework/command.js';
import type { InitOptions } from './options.js';

export async function update(options: InitOptions, context: Context): Promise<Outcome> {
  const other = options.label === DEFAULT_FORCE_LABEL ? PARTS.find((part) => options[part]) : 'label';
  if (other) throw new UserError(`--update keeps the project's choices, so it does not take --${other}.`);
  const { root } = await locateProject(options.path, context);
  const folder = path.join(root, WORKFLOWS);
  const installed = await readInstalledWorkflows(root);
  if (installed.own.length === 0)
    throw new UserError(`${folder} has no workflow that init wrote. Run it without --update.`);

  const updates = updateWorkflows(installed, options.uses);
  if (!options.uses) updates.forEach(refuseOldPin);
  const conflicts = updates.flatMap((each) => each.conflicts);
  if (conflicts.length > 0)
    throw new UserError(`Nothing was changed. Edit these, and run this again:\n${conflicts.join('\n')}`);
  const hazards = updates.flatMap((each) => each.hazards);
  for (const hazard of hazards) context.log.warn(hazard);
  const changed = updates.filter(({ before, after }) => before !== after);
  if (changed.length === 0)
    return {
      report: [paragraph(hazards.length > 0 ? 'Nothing was changed.' : 'The workflows are up to date.')],
    };

  const difference = await showDifference(changed, context);
  const drafts = changed.map(({ name, before, after }): FileDraft => ({
    file: path.join(folder, name),
    text: after,
    state: before === undefined ? 'new' : 'replaced',
  }));
  // A schedule's new file is written before the one that it leaves, so that a failed write cannot lose it.
  if (!options['dry-run']) await writeDrafts(drafts.toReversed());
  const names = changed.map(({ name }) => name).join(', ');
  return {
    report: [
      code(difference),
      heading(`${options['dry-run'] ? 'Would update' : 'Updated'} ${names}`),
      ...changed.flatMap(listInferredChanges),
    ],
  };
}

/** An older release would ignore the new inputs, and with `needs` that is a false green. */
function refuseOldPin({ name, after, changes }: WorkflowUpdate): void {
  const { repository, ref } = findSource(after) ?? PLACEHOLDER;
  if (changes.length === 0 || ref === PLACEHOLDER.ref) return;
  throw new UserError(
    `${WORKFLOWS}/${name} calls runtime-ci at ${ref}, which may be older than the updated workflow needs. ` +
      `Name this release or a later one: --uses ${repository}@<ref>`,
  );
}

function listInferredChanges({ name, changes, isInferred }: WorkflowUpdate): Block[] {
  if (!isInferred || changes.length === 0) return [];
  return [
    paragraph(
      `${name} did not record what init wrote, so these changes rest on a rule. If one undoes an edit of yours, ` +
        'make the edit again: later updates will keep it.',
    ),
    bullets(changes.map(describeChange)),
  ];
}
