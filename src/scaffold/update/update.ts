// Brings the workflows that init wrote up to date, with their owner's edits. It reads and writes no file.
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import { type CalledMatrix, nightlyWorkflow, SCHEDULE } from '../workflows/callers.js';
import { MATRIX_CALLERS, PARTS, TEMPLATES, UNEDITED_MATRIX, type WorkflowKind } from '../workflows/files.js';
import { Origin, recordOrigin } from '../workflows/origin.js';
import {
  findSource,
  PLACEHOLDER,
  replaceSource,
  type Source,
  type WorkflowSettings,
  WORKFLOWS,
} from '../workflows/settings.js';
import { commentLines, YamlEditor } from '../yaml/editor.js';
import { actionName, childValue, Outline, type YamlEntry } from '../yaml/outline.js';
import { flowValue } from '../yaml/syntax.js';
import { InferredAuthorship, RecordedAuthorship } from './authorship.js';
import { findHazards } from './hazards.js';
import {
  encodeLike,
  type InstalledWorkflows,
  parseWorkflow,
  readingFile,
  type WorkflowFile,
} from './installed.js';
import { type KeyChange, type KeyProblem, mergeWorkflow, runsSameAction } from './merge.js';
import { calledFile, collectPermissions, findMissingPermissions } from './permissions.js';

export interface WorkflowUpdate {
  readonly name: string;
  /** Undefined for a file that the update creates. */
  readonly before: string | undefined;
  readonly after: string;
  /** Empty if at most comments, pins of ours or the record of its origin change. */
  readonly changes: readonly KeyChange[];
  /** Whether the file had no record of its origin, so that a rule decided which values were init's. */
  readonly isInferred: boolean;
  /** The edits that stop the update, each with its file, its line and what to do. */
  readonly conflicts: readonly string[];
  /** The edits that break the required check even after the update, in the same form. */
  readonly hazards: readonly string[];
}

/**
 * What becomes of each workflow that init wrote, of any that is split off from one, and of the user's
 * callers, which stay but may be in the way. `source` is another copy of runtime-ci for them to call.
 */
export function updateWorkflows(installed: InstalledWorkflows, source?: Source): WorkflowUpdate[] {
  // A caller grants what the matrix workflow asks for after its update, so that one goes first.
  const matrices = installed.own
    .filter(isMatrix)
    .map((file) => updateWorkflow(file, source, []))
    .flatMap((update) => moveSchedule(update, installed.names));
  const called = matrices.map(({ name, after }) => describeMatrix({ name, text: after }));
  const others = installed.own
    .filter((file) => !isMatrix(file))
    .map((file) => updateWorkflow(file, source, called));

  const changed = called.filter(({ file }) =>
    matrices.some(({ name, changes }) => name === file && changes.length > 0),
  );
  const callers = [...others, ...installed.callers.map(leaveAlone)].map((caller) => ({
    ...caller,
    conflicts: [...caller.conflicts, ...checkGrants(caller, changed)],
  }));
  return [...matrices, ...callers];
}

export function describeMatrix(file: WorkflowFile): CalledMatrix {
  return { file: file.name, permissions: collectPermissions(parseWorkflow(file)) };
}

/** The search for a culprit plans too, but only to find its runner. */
function isMatrix({ text }: { readonly text: string }): boolean {
  return text.includes('/actions/plan-matrix@') && !text.includes('/actions/culprit@');
}

function leaveAlone({ name, text }: WorkflowFile): WorkflowUpdate {
  return { name, before: text, after: text, changes: [], isInferred: false, conflicts: [], hazards: [] };
}

function updateWorkflow(
  file: WorkflowFile,
  source: Source | undefined,
  matrices: readonly CalledMatrix[],
): WorkflowUpdate {
  const { name } = file;
  const text = source ? replaceSource(file.text, source) : file.text;
  const installed = parseWorkflow({ name, text });
  const settings = readSettings(installed);
  const today = renderToday(installed, settings, matrices);
  if (!today) return { ...leaveAlone(file), after: text };

  const origin = readingFile(name, () => Origin.read(installed.text));
  const authorship = origin
    ? new RecordedAuthorship(origin, today)
    : new InferredAuthorship(installed, settings.label);
  const { text: mergedText, changes, conflicts } = mergeWorkflow(installed, today, authorship);
  const merged = new Outline(shareRunners(new Outline(mergedText), installed, today));
  const after = recordOrigin(merged.text, today.text);
  const hazards = isMatrix(file) && conflicts.length === 0 ? findHazards(merged) : [];
  const locate = ({ path, advice }: KeyProblem): string =>
    `${WORKFLOWS}/${name}:${installed.lineNear(path)}: ${advice}`;
  return {
    name,
    before: file.text,
    after: after === installed.text ? text : encodeLike(text, after),
    changes,
    isInferred: !origin,
    conflicts: conflicts.map(locate),
    hazards: hazards.map(locate),
  };
}

/** Today's text of the workflow that `installed` is an edited copy of, if it is one. */
function renderToday(
  installed: Outline,
  settings: WorkflowSettings,
  matrices: readonly CalledMatrix[],
): Outline | undefined {
  const callees = listJobs(installed).map(calledFile);
  const matrix = matrices.find(({ file }) => callees.includes(file));
  const render = (kind: WorkflowKind): Outline =>
    new Outline(TEMPLATES[kind](settings, matrix ?? UNEDITED_MATRIX));
  if (isMatrix(installed)) return render('matrix');
  // What a caller must grant is known only while it calls a matrix workflow that init wrote.
  const kinds = PARTS.filter((kind) => matrix ?? !MATRIX_CALLERS.includes(kind));
  return kinds.map(render).find((template) => sharesLastJob(installed, template));
}

/** The choices that a workflow was written with. Its branches need no reading, as an update leaves them alone. */
function readSettings(workflow: Outline): WorkflowSettings {
  // The choices are in the inputs of the plan's step, or of the one job that calls a reusable workflow with some.
  const planSteps = workflow.find('jobs', 'plan', 'steps')?.children ?? [];
  const call =
    planSteps.find((step) => actionName(childValue(step, 'uses')) === 'plan-matrix') ??
    workflow.find('jobs', 'presubmit') ??
    workflow.find('jobs', 'requirements');
  const inputs = (childValue(call, 'with') ?? {}) as Record<string, unknown>;
  const input = (key: string): string | undefined => {
    const value = inputs[key];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  };
  const label = input('label');
  return {
    source: findSource(JSON.stringify(call?.value ?? '')) ?? findSource(workflow.text) ?? PLACEHOLDER,
    // The label also goes inside an expression, which cannot hold another.
    label: label === undefined || label.includes('${{') ? DEFAULT_FORCE_LABEL : label,
    defaultBranch: undefined,
    path: input('path') ?? '.',
    requirements: input('requirements'),
  };
}

function listJobs(workflow: Outline): readonly YamlEntry[] {
  return workflow.find('jobs')?.children ?? [];
}

/** A workflow is known by its last job, which has the same name and ends with the same action as the template's. */
function sharesLastJob(installed: Outline, template: Outline): boolean {
  const wanted = listJobs(template).at(-1);
  const job = wanted && installed.find(...wanted.path);
  return wanted !== undefined && job !== undefined && runsSameAction(job, wanted);
}

/** A new job runs where a job that it waits for does, since a project may have no hosted runners. */
function shareRunners(merged: Outline, installed: Outline, today: Outline): string {
  const editor = new YamlEditor(merged);
  for (const job of listJobs(merged).filter(({ path }) => !installed.find(...path))) {
    const own = merged.find(...job.path, 'runs-on');
    const isSameByDefault = (id: string): boolean =>
      isDeepStrictEqual(own?.value, today.find('jobs', id, 'runs-on')?.value);
    const needed = [childValue(job, 'needs')].flat().map(String).findLast(isSameByDefault);
    const shared = needed && merged.find('jobs', needed, 'runs-on');
    if (own && shared) editor.replace(own, `${' '.repeat(own.column)}runs-on: ${flowValue(shared.value)}\n`);
  }
  return editor.finish();
}

/** GitHub switches off a scheduled workflow after 60 quiet days, so a schedule moves to a nightly workflow. */
function moveSchedule(update: WorkflowUpdate, takenNames: readonly string[]): WorkflowUpdate[] {
  const file = { name: update.name, text: update.after };
  const matrix = parseWorkflow(file);
  const schedule = matrix.find('on', 'schedule');
  if (!schedule || !matrix.find('on', 'workflow_call')) return [update];

  const name = update.name.replace(/\.ya?ml$/, '-nightly.yml');
  const changes: KeyChange[] = [...update.changes, { kind: 'Remove', path: schedule.path }];
  if (takenNames.includes(name) || !schedule.isEditable) {
    const conflict = takenNames.includes(name)
      ? `${WORKFLOWS}/${name} is there already. Move the schedule of ${update.name} into it yourself.`
      : `${WORKFLOWS}/${update.name}:${schedule.line}: on > schedule is in braces or has an anchor. Write it plainly, so that it can move to ${name}.`;
    return [{ ...update, changes, conflicts: [...update.conflicts, conflict] }];
  }

  const withoutSchedule = new YamlEditor(matrix);
  withoutSchedule.setCommentsAbove(schedule, []);
  withoutSchedule.replace(schedule, '');
  const comments = matrix.commentsAbove(schedule).map(({ text }) => text);
  const template = nightlyWorkflow(describeMatrix(file));
  const lines = commentLines(comments, 2) + matrix.linesAt(schedule, 2);
  const nightly = recordOrigin(
    template.replace(SCHEDULE, () => lines),
    template,
  );
  return [
    { ...update, changes, after: encodeLike(update.after, withoutSchedule.finish()) },
    { ...leaveAlone({ name, text: nightly }), before: undefined },
  ];
}

/** The merge raises the grants that init wrote. Any other job is never given more, so the update names what it lacks. */
function checkGrants({ name, after }: WorkflowUpdate, matrices: readonly CalledMatrix[]): string[] {
  if (!matrices.some(({ file }) => after.includes(file))) return [];
  const caller = parseWorkflow({ name, text: after });
  return listJobs(caller).flatMap((job) => {
    const matrix = matrices.find(({ file }) => file === calledFile(job));
    const missing = matrix ? findMissingPermissions(caller, job, matrix.permissions) : [];
    if (missing.length === 0) return [];
    const path = [...job.path, 'permissions'];
    const grants = missing.map((grant) => `\`${grant}\``).join(', ');
    return `${WORKFLOWS}/${name}:${caller.lineNear(path)}: ${path.join(' > ')} needs ${grants}.`;
  });
}
