// Edits of the matrix workflow that break the required check. They are the owner's, so an update only names them.
import { JUDGE_STEP } from '../../config/workflow-names.js';
import { actionName, childValue, type Outline } from '../yaml/outline.js';
import type { KeyProblem } from './merge.js';

const PULL_REQUEST = ['on', 'pull_request'];
const VERDICT = ['jobs', 'verdict'];
const CANCEL = ['concurrency', 'cancel-in-progress'];

export function findHazards(workflow: Outline): KeyProblem[] {
  const has = (...path: string[]): boolean => workflow.find(...path) !== undefined;
  const text = (...path: string[]): string => JSON.stringify(workflow.find(...path)?.value ?? '');
  const condition = (...path: string[]): string =>
    text(...path)
      .replace(/\$\{\{|\}\}|\\n|[\s"]/g, '')
      .toLowerCase();
  const verdictStep = workflow
    .find(...VERDICT, 'steps')
    ?.children.find((step) => actionName(childValue(step, 'uses')) === 'verdict');
  const checks = [
    {
      applies: has(...VERDICT) && condition(...VERDICT, 'if') !== 'always()',
      path: [...VERDICT, 'if'],
      advice:
        'The verdict can be skipped, and GitHub counts a skipped check as passed. Write `if: always()`.',
    },
    {
      applies:
        has(...VERDICT) &&
        has('on', 'workflow_dispatch') &&
        !text(...VERDICT, 'name').includes('workflow_dispatch'),
      path: [...VERDICT, 'name'],
      advice:
        'A manual run can pass the required check untested. Give the job another name when ' +
        "`github.event_name == 'workflow_dispatch'`.",
    },
    {
      applies: verdictStep !== undefined && !text(...verdictStep.path, 'name').includes(JUDGE_STEP),
      path: verdictStep?.path ?? VERDICT,
      advice:
        'A pull request that moves to another base can keep its old verdict, since the name of this step no longer ' +
        'records the base. Give it the name that init writes.',
    },
    {
      applies: has(...CANCEL) && !/^false$|'labeled'/.test(condition(...CANCEL)),
      path: CANCEL,
      advice:
        'Any label on a pull request cancels its build. Write `false`, or add your condition to the one that init writes.',
    },
    ...['paths', 'paths-ignore'].map((filter) => ({
      applies: has(...PULL_REQUEST, filter),
      path: [...PULL_REQUEST, filter],
      advice: `A pull request that \`${filter}\` leaves out never gets the required check. Move it to the legs.`,
    })),
    {
      applies: has(...PULL_REQUEST) && !has(...PULL_REQUEST, 'types'),
      path: PULL_REQUEST,
      advice:
        'Neither the label nor a new base starts a run. Write `types: [opened, synchronize, reopened, labeled, edited]`.',
    },
  ];
  return checks.filter(({ applies }) => applies);
}
