// `runtime-ci init --update`: every workflow is brought up to date, or none is touched.
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { bullets, code, heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import type { Context, Outcome } from '../framework/command.js';
import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import { type Draft, writeDrafts } from './drafts.js';
import type { InitOptions } from './options.js';
import { locateProject } from '../../scaffold/repository.js';
import { PLACEHOLDER } from '../../scaffold/workflows/source.js';
import { grantCalled } from '../../scaffold/workflows/callers.js';
import { PARTS } from '../../scaffold/workflows/files.js';
import {
  callingWorkflows,
  installedWorkflows,
  sourceIn,
  withSource,
  type Workflow,
  WORKFLOWS,
} from '../../scaffold/workflows/installed.js';
import { updateWorkflow } from '../../scaffold/workflows/update.js';

export async function update(options: InitOptions, context: Context): Promise<Outcome> {
  const other = options.label === DEFAULT_FORCE_LABEL ? PARTS.find((part) => options[part]) : 'label';
  if (other) throw new UserError(`--update keeps the project's choices, so it does not take --${other}.`);
  const { root } = await locateProject(options.path, context);
  const before = await installedWorkflows(root);
  if (before.length === 0)
    throw new UserError(
      `${path.join(root, WORKFLOWS)} has no workflow that init wrote. Run it without --update.`,
    );

  const { uses } = options;
  const updates = before.map(({ name, text }) => {
    const result = updateWorkflow({ name, text: uses ? withSource(text, uses) : text });
    if (!uses && result.reasons.length > 0) refusePin(name, text);
    return result;
  });
  const called = updates.flatMap(({ workflows: [matrix], reasons }) =>
    matrix && reasons.length > 0 ? matrix : [],
  );
  const others = (await callingWorkflows(root)).filter(
    ({ name }) => !before.some((old) => old.name === name),
  );
  const grants = [
    ...updates
      .flatMap(({ workflows }) => workflows)
      .map((each) => grantCalled(each, called, { isOurs: true })),
    ...others.map((each) => grantCalled(each, called, { isOurs: false })),
  ];
  const after = grants
    .map(({ caller }) => caller)
    .filter(
      ({ name, text }) => ![...before, ...others].some((old) => old.name === name && old.text === text),
    );
  const fileOf = (name: string): string => path.join(root, WORKFLOWS, name);
  const conflicts = [
    ...[...updates, ...grants].flatMap((each) => each.conflicts),
    ...updates
      .flatMap(({ workflows }) => workflows.slice(1))
      .filter(({ name }) => existsSync(fileOf(name)))
      .map(({ name }) => `${WORKFLOWS}/${name} is there already. Move the schedule into it yourself.`),
  ];
  if (conflicts.length > 0)
    throw new UserError(`Nothing was changed. Edit these, and run this again:\n${conflicts.join('\n')}`);
  const hazards = updates.flatMap((each) => each.hazards);
  for (const hazard of hazards) context.log.warn(hazard);
  if (after.length === 0)
    return {
      report: [paragraph(hazards.length > 0 ? 'Nothing was changed.' : 'The workflows are up to date.')],
    };

  const difference = await differenceOf(before, after, context);
  const drafts = after.map(({ name, text }): Draft => ({
    file: fileOf(name),
    text,
    state: existsSync(fileOf(name)) ? 'replaced' : 'new',
  }));
  // The schedule's new file comes first, so that a failed write cannot lose the schedule.
  if (!options['dry-run']) await writeDrafts(drafts.toReversed());
  const reasons = [...new Set(updates.flatMap((each) => each.reasons))];
  return {
    report: [
      code(difference),
      heading(
        `${options['dry-run'] ? 'Would update' : 'Updated'} ${after.map(({ name }) => name).join(', ')}`,
      ),
      ...(reasons.length > 0 ? [paragraph('Until now:'), bullets(reasons)] : []),
    ],
  };
}

/** An older release would ignore the new inputs, and with `needs` that is a false green. */
function refusePin(name: string, text: string): void {
  const { repository, ref } = sourceIn(text) ?? PLACEHOLDER;
  if (ref === PLACEHOLDER.ref) return;
  throw new UserError(
    `${WORKFLOWS}/${name} calls runtime-ci at ${ref}, which may be older than the updated workflow needs. ` +
      `Name this release or a later one: --uses ${repository}@<ref>`,
  );
}

async function differenceOf(
  before: readonly Workflow[],
  after: readonly Workflow[],
  { env, signal }: Context,
): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), 'runtime-ci-update-'));
  const side = (prefix: string, workflows: readonly Workflow[]): Draft[] =>
    workflows.map(({ name, text }) => ({
      file: path.join(folder, prefix, WORKFLOWS, name),
      text,
      state: 'new',
    }));
  try {
    const replaced = before.filter((old) => after.some(({ name }) => name === old.name));
    await writeDrafts([...side('a', replaced), ...side('b', after)]);
    const args = ['diff', '--no-index', '--no-prefix', '--no-color', '--no-ext-diff', 'a', 'b'];
    const { stdout } = await new Git(folder, env, signal).attempt(args);
    return stdout.replace(/^(diff --git|index|new file mode) .*\n|\r/gm, '');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
