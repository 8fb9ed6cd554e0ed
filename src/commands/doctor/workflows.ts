import { type Block, bullets, code, heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { findProgram } from '../../os/find-program.js';
import type { Context } from '../framework/command.js';
import { locateProject } from '../../scaffold/repository.js';
import { installedWorkflows, WORKFLOWS } from '../../scaffold/workflows/installed.js';
import { updateWorkflow } from '../../scaffold/workflows/update.js';

/** What to update in the workflows that init wrote for the repository around the working folder, and why. */
export async function workflowAdvice(context: Context): Promise<Block[]> {
  const title = heading("This repository's workflows");
  try {
    const root = findProgram('git', context.env) ? (await locateProject('.', context)).root : context.cwd;
    const workflows = await installedWorkflows(root);
    if (workflows.length === 0) return [];
    const updates = workflows.map((workflow) => ({ name: workflow.name, ...updateWorkflow(workflow) }));
    const hazards = updates.flatMap((each) => each.hazards);
    const byHand = hazards.length > 0 ? [paragraph('Mend these by hand:'), bullets(hazards)] : [];
    const advice = updates.flatMap(({ name, reasons }) => {
      const outdated = paragraph(`${WORKFLOWS}/${name} still works, but is out of date:`);
      return reasons.length > 0 ? [outdated, bullets(reasons)] : [];
    });
    if (advice.length === 0)
      return [title, ...(byHand.length > 0 ? byHand : [paragraph('They are up to date.')])];
    return [
      title,
      ...advice,
      paragraph('To mend that, and keep your edits:'),
      code('runtime-ci init --update', 'sh'),
      ...byHand,
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [title, paragraph(error.message)];
  }
}
