// How the matrix workflow differs from those that earlier releases wrote. A key's new value is the template's, and a
// test fails until every change to the template has a row here.
import type { KeyPath } from './yaml-text.js';

export interface Change {
  readonly keys: KeyPath;
  /** What we wrote there, with LABEL and PATH for the label and the folder. Undefined if the key is new. */
  readonly was?: string | readonly string[];
  /** The user's own value stays, but stops the update if it has this fault too. */
  readonly fault?: RegExp;
  /** The update stops if the job or step that holds the key is gone. */
  readonly isRequired?: boolean;
  /** The new key would override this one, so the update stops if the user has put something there. */
  readonly overrides?: KeyPath;
  /** We wrote this key together with the new one, so a user who has it took the new one out. */
  readonly unless?: KeyPath;
}

export interface Fix {
  /** What goes wrong without it. */
  readonly reason: string;
  readonly changes: readonly Change[];
}

const UNRELATED = "github.event.action == 'labeled' && github.event.label.name != LABEL";
const fault = /'labeled'/;

export const PLAN_STEP: KeyPath = ['jobs', 'plan', 'steps', '/actions/plan-matrix@'];
const VERDICT_STEP = ['jobs', 'verdict', 'steps', '/actions/verdict@'];
const RECORDS = ['jobs', 'plan', 'outputs', 'records'];
const legStep = (text: string, ...keys: string[]): KeyPath => ['jobs', 'legs', 'steps', text, ...keys];

export const OLD_RUNNER: string = 'ubuntu-latest';

export const SCHEDULE_REASON: string =
  'After 60 quiet days GitHub switches off a workflow that has a schedule, for pull requests too.';

export const FIXES: readonly Fix[] = [
  {
    reason: 'Any unrelated label on a pull request leaves the required check waiting for good.',
    changes: [
      {
        keys: ['concurrency', 'group'],
        was: `runtime-ci \${{ github.workflow }} PATH \${{ ${UNRELATED} && github.run_id || github.event.pull_request.number || github.run_id }}`,
        fault,
      },
      { keys: ['concurrency', 'cancel-in-progress'], was: 'true', fault: /^(?!false$|.*'labeled')/s },
      { keys: ['jobs', 'plan', 'if'], was: `\${{ !(${UNRELATED}) }}`, fault, isRequired: true },
      { keys: ['jobs', 'plan', 'permissions', 'actions'] },
      { keys: ['jobs', 'plan', 'outputs', 'repeats'], isRequired: true },
      { keys: [...PLAN_STEP, 'with', 'repeat-verdict'], isRequired: true },
      {
        keys: ['jobs', 'verdict', 'if'],
        was: `\${{ always() && !(${UNRELATED}) }}`,
        fault,
        isRequired: true,
      },
      { keys: ['jobs', 'verdict', 'permissions'], overrides: ['permissions'] },
      { keys: ['jobs', 'verdict', 'permissions', 'actions'] },
      { keys: [...VERDICT_STEP, 'name'], isRequired: true },
    ],
  },
  {
    reason: 'A manual run can pass the required check without the legs that a pull request needs.',
    changes: [
      {
        keys: ['jobs', 'verdict', 'name'],
        was: [`${UNRELATED} || `, ''].map(
          (start) => `\${{ (${start}inputs.legs || inputs.profiles) && 'partial verdict' || 'verdict' }}`,
        ),
        fault,
      },
    ],
  },
  {
    reason: 'A pull request that moves to another base keeps the verdict that it had for the old one.',
    changes: [
      {
        keys: ['on', 'pull_request', 'types'],
        was: '["opened","synchronize","reopened","labeled"]',
        fault: /^(?!.*edited)/s,
      },
      {
        keys: ['concurrency', 'cancel-in-progress'],
        was: `\${{ !(${UNRELATED}) }}`,
        fault: /^(?!.*'edited').*'labeled'/s,
      },
      {
        keys: [...VERDICT_STEP, 'name'],
        was: "${{ needs.plan.outputs.repeats == 'true' && 'Repeat the commit''s verdict' || 'Judge the results' }}",
      },
    ],
  },
  {
    reason: "A job of your own among the verdict's needs can fail, and leave the verdict green.",
    changes: [{ keys: [...VERDICT_STEP, 'with', 'needs'] }],
  },
  {
    reason: 'A leg with allow-failure still turns the verdict red.',
    changes: [
      { keys: ['jobs', 'legs', 'name'], was: 'leg ${{ matrix.name }}' },
      { keys: legStep('/actions/runtime-build@', 'continue-on-error') },
    ],
  },
  {
    reason: "Artifacts stay for 90 days, and once they fill the account's quota every verdict is red.",
    changes: [
      { keys: legStep('runtime-ci-result-', 'with', 'retention-days') },
      { keys: legStep('runtime-ci-output-', 'with', 'retention-days') },
      { keys: legStep('runtime-ci-output-', 'continue-on-error') },
    ],
  },
  {
    reason: "On a hosted runner, a scheduled run's cold build does not replace the cache.",
    changes: ['actions/cache/restore@', 'actions/cache/save@'].map((step) => ({
      keys: legStep(step, 'with', 'key'),
      was: 'runtime-ci/${{ matrix.name }}/${{ needs.plan.outputs.sha }}',
    })),
  },
  {
    reason: 'A nightly or release workflow cannot call this one.',
    changes: [{ keys: ['on', 'workflow_call'] }],
  },
  {
    reason:
      'Nothing records the default branch, so a breakage or a flaky test gets no issue, and shards are not balanced.',
    changes: [
      { keys: ['jobs', 'plan', 'outputs', 'history'] },
      { keys: RECORDS },
      { keys: legStep('/actions/runtime-build@', 'with', 'history') },
      { keys: ['jobs', 'record'], unless: RECORDS },
    ],
  },
  {
    reason:
      "The plan checks out a pull request's head, and so has to ask GitHub for the merge that the legs build.",
    changes: [
      {
        keys: ['jobs', 'plan', 'steps', 'actions/checkout@', 'with', 'ref'],
        was: '${{ github.event.pull_request.head.sha || github.sha }}',
      },
    ],
  },
  {
    reason: 'Some jobs run on ubuntu-latest, which GitHub moves to a new release unasked.',
    changes: ['plan', 'verdict', 'record'].map((job) => ({
      keys: ['jobs', job, 'runs-on'],
      was: OLD_RUNNER,
    })),
  },
];

/** A comment that the first fix makes untrue. */
export const OLD_CONCURRENCY_COMMENT: string =
  "# A pull request's newer run cancels its older one. Pushes and unrelated labels each get a group of their own.\n";
