// Applies the fixes to a workflow that init wrote and its owner may have edited. It reads and writes no file.
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../errors/errors.js';
import { DEFAULT_FORCE_LABEL } from '../../config/workflow-names.js';
import {
  type Change,
  FIXES,
  OLD_CONCURRENCY_COMMENT,
  OLD_RUNNER,
  PLAN_STEP,
  SCHEDULE_REASON,
} from './changes.js';
import { matrixWorkflow } from './files.js';
import { hazardsIn } from './hazards.js';
import { sourceIn, type Workflow, WORKFLOWS } from './installed.js';
import { CONCURRENCY_COMMENT, MATRIX_OUTPUTS } from './matrix.js';
import { nightly } from './nightly.js';
import { releases } from './releases.js';
import { literal } from './syntax.js';
import { YamlText } from './yaml-text.js';

export interface Update {
  /** The workflow itself, then any that is split off from it. */
  readonly workflows: readonly Workflow[];
  /** What goes wrong with it as it stands. */
  readonly reasons: readonly string[];
  /** The edits that stand in the way, each with its line and what to write there. */
  readonly conflicts: readonly string[];
  /** The edits that break the required check even after the update, each with its line as the file stands. */
  readonly hazards: readonly string[];
}

const SCHEDULE = ['on', 'schedule'];

export function updateWorkflow(workflow: Workflow): Update {
  const source = sourceIn(workflow.text);
  // The search's workflow plans too, but only to find its runner.
  const isMatrix =
    workflow.text.includes('/actions/plan-matrix@') && !workflow.text.includes('/actions/culprit@');
  if (!source || !isMatrix) return { workflows: [workflow], reasons: [], conflicts: [], hazards: [] };
  const original = openWorkflow(workflow);
  const input = (name: string, usual: string): string =>
    textOf(original.get([...PLAN_STEP, 'with', name]) ?? usual);
  const [label, path] = [input('label', DEFAULT_FORCE_LABEL), input('path', '.')];
  const model = withRunnerOf(original, matrixWorkflow({ source, label, path, defaultBranch: undefined }));
  const filledIn = (was: string): string =>
    was.replace(/LABEL|PATH/g, (name) => (name === 'PATH' ? path : literal(label)));

  const hasSchedule = original.get(SCHEDULE) !== undefined;
  const steps = [
    ...FIXES.flatMap(({ reason, changes }) => changes.map((change) => ({ reason, change }))),
    ...(hasSchedule ? [{ reason: SCHEDULE_REASON, change: { keys: SCHEDULE } }] : []),
  ];
  const [reasons, conflicts] = [new Set<string>(), [] as string[]];
  let yaml = original;
  for (const { reason, change } of steps) {
    if ('unless' in change && change.unless && original.get(change.unless) !== undefined) continue;
    const need = change.keys === SCHEDULE ? 'edit' : needOf(change, yaml, model, filledIn);
    if (need === 'none') continue;
    reasons.add(reason);
    const apply = (): YamlText | undefined =>
      change.keys === SCHEDULE ? yaml.cut(SCHEDULE) : yaml.copy(change.keys, model);
    const edited = need === 'edit' ? apply() : undefined;
    if (edited) yaml = edited;
    else
      conflicts.push(
        `${WORKFLOWS}/${workflow.name}:${original.lineOf(change.keys)}: ${byHand(change, model)}`,
      );
  }

  const text = yaml.text.replace(OLD_CONCURRENCY_COMMENT, () => CONCURRENCY_COMMENT);
  const split = {
    name: workflow.name.replace(/\.ya?ml$/, '-nightly.yml'),
    text: nightly(workflow.name, permissionsOf(yaml), original.commentedLinesOf(SCHEDULE, 2)),
  };
  return {
    workflows: [
      reasons.size > 0 ? { ...workflow, text: savedLike(workflow.text, text) } : workflow,
      ...(hasSchedule ? [split] : []),
    ],
    reasons: [...reasons],
    conflicts,
    hazards: hazardsIn(yaml).map(
      ({ keys, advice }) => `${WORKFLOWS}/${workflow.name}:${original.lineOf(keys)}: ${advice}`,
    ),
  };
}

/** A new job runs where the verdict does, since a project may have no hosted runners. */
function withRunnerOf(original: YamlText, model: string): YamlText {
  const keys = ['jobs', 'verdict', 'runs-on'];
  if (original.get(['jobs', 'record']) !== undefined || original.get(keys) === OLD_RUNNER)
    return new YamlText(model);
  const runner = original.linesOf(keys, 4);
  return new YamlText(
    model.replace(
      /(\n {2}record:\n[^]*?)( {4}runs-on: .*\n)/,
      (_, start: string, usual: string) => start + (runner || usual),
    ),
  );
}

/** The nightly caller of a matrix workflow that the project has already. */
export function nightlyFor(workflow: Workflow): string {
  const yaml = openWorkflow(workflow);
  if (yaml.get(['on', 'workflow_call']) !== undefined) return nightly(workflow.name, permissionsOf(yaml));
  throw new UserError(
    `${WORKFLOWS}/${workflow.name} cannot be called by a nightly workflow. Run: runtime-ci init --update`,
  );
}

/** The release workflow for such a matrix workflow. `drafter` is the `uses` of ours. */
export function releasesFor(workflow: Workflow, drafter: string): string {
  const yaml = openWorkflow(workflow);
  if (yaml.get(['on', 'workflow_call', 'outputs', 'plan']) !== undefined)
    return releases(workflow.name, permissionsOf(yaml), drafter);
  const remedy =
    yaml.get(['on', 'workflow_call']) === undefined
      ? 'Run: runtime-ci init --update'
      : `Put this under its workflow_call:\n${MATRIX_OUTPUTS}`;
  throw new UserError(
    `${WORKFLOWS}/${workflow.name} does not hand its plan to a release workflow. ${remedy}`,
  );
}

function needOf(
  { keys, was, fault, isRequired, overrides }: Change,
  yaml: YamlText,
  model: YamlText,
  filledIn: (was: string) => string,
): 'none' | 'edit' | 'hand' {
  const parent = yaml.get(keys.slice(0, -1));
  if (typeof parent !== 'object') return isRequired ? 'hand' : 'none';
  const value = yaml.get(keys);
  if (isDeepStrictEqual(value, model.get(keys))) return 'none';
  if (value === undefined && overrides && !isDeepStrictEqual(yaml.get(overrides), model.get(overrides)))
    return 'hand';
  if (value === undefined) return was === undefined ? 'edit' : 'none';
  const squeezed = (text: string): string => text.replace(/\$\{\{|\}\}|\s/g, '');
  if ([was ?? []].flat().some((old) => squeezed(textOf(value)) === squeezed(filledIn(old)))) return 'edit';
  return fault?.test(textOf(value)) ? 'hand' : 'none';
}

function byHand({ keys, fault, overrides }: Change, model: YamlText): string {
  const place = keys.join(' > ');
  const lines = model.linesOf(keys, 4).trimEnd();
  if (!lines) return fault ? `take the test of the label out of ${place}.` : `remove ${place}.`;
  return `${place} should be as follows${fault || overrides ? ', with any edit of yours' : ''}:\n${lines}`;
}

/** A caller must grant all that the jobs ask for, and a job that asks for nothing takes the workflow's. */
export function permissionsOf(yaml: YamlText): Record<string, string> {
  const jobs = Object.keys(yaml.get(['jobs']) ?? {});
  const grants = [['permissions'], ...jobs.map((job) => ['jobs', job, 'permissions'])]
    .map((keys) => yaml.get(keys))
    .flatMap((value) => (typeof value === 'object' ? Object.entries<string>({ ...value }) : []));
  grants.sort(
    ([scope, level], [other, otherLevel]) => scope.localeCompare(other) || rankOf(level) - rankOf(otherLevel),
  );
  return Object.fromEntries(grants);
}

export function rankOf(level: string): number {
  return ['none', 'read', 'write'].indexOf(level);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function openWorkflow({ name, text }: Workflow): YamlText {
  try {
    return new YamlText(text.replace(/^\uFEFF|\r(?=\n)/g, '').replace(/\n?$/, '\n'));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`Cannot read ${WORKFLOWS}/${name}. ${error.message}`);
  }
}

/** Gives `text` the byte order mark and the line ends of `original`. */
export function savedLike(original: string, text: string): string {
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}
