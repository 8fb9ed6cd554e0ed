// The workflows that `runtime-ci init` writes into a project.
import { SEARCH_WORKFLOW } from '../../config/workflow-names.js';
import {
  type CalledMatrix,
  cherryPickWorkflow,
  nightlyWorkflow,
  presubmitWorkflow,
  releaseWorkflow,
  requirementsWorkflow,
  rollbacksWorkflow,
} from './callers.js';
import { culpritWorkflow } from './culprit.js';
import { matrixWorkflow } from './matrix.js';
import { recordOrigin } from './origin.js';
import type { WorkflowSettings } from './settings.js';

export const MATRIX_FILE: string = 'runtime-ci.yml';

/** The workflows beside the matrix. Each is written only for the flag of its name. */
export const PARTS = [
  'nightly',
  'presubmit',
  'culprit',
  'rollbacks',
  'cherry-picks',
  'requirements',
  'releases',
] as const;
export type Part = (typeof PARTS)[number];

/** The parts that call the project's matrix workflow. */
export const MATRIX_CALLERS: readonly Part[] = ['nightly', 'releases'];

export const PART_FILES: Readonly<Record<Part, string>> = {
  nightly: 'runtime-ci-nightly.yml',
  presubmit: 'runtime-ci-presubmit.yml',
  culprit: SEARCH_WORKFLOW,
  rollbacks: 'runtime-ci-rollbacks.yml',
  'cherry-picks': 'runtime-ci-cherry-pick.yml',
  requirements: 'runtime-ci-requirements.yml',
  releases: 'runtime-ci-release.yml',
};

export type WorkflowKind = Part | 'matrix';

/** Today's text of each workflow, without the record of its origin. */
export const TEMPLATES: Readonly<
  Record<WorkflowKind, (settings: WorkflowSettings, matrix: CalledMatrix) => string>
> = {
  matrix: matrixWorkflow,
  nightly: (_, matrix) => nightlyWorkflow(matrix),
  presubmit: presubmitWorkflow,
  culprit: culpritWorkflow,
  rollbacks: rollbacksWorkflow,
  'cherry-picks': cherryPickWorkflow,
  requirements: requirementsWorkflow,
  releases: releaseWorkflow,
};

/** The matrix workflow as init writes it. */
export const UNEDITED_MATRIX: CalledMatrix = {
  file: MATRIX_FILE,
  permissions: { actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' },
};

/**
 * The text of the matrix workflow and of each of the `parts`, by its name under .github/workflows.
 * @limit Workflows: Reusable workflows find their actions through `uses: $/…`, which needs runner 2.336.0 and which
 * GitHub Enterprise Server lacks.
 * @limit Workflows: Another owner's reusable workflow cannot use your self-hosted runners, so `init` writes the
 * matrix's jobs out. `matrix.yml` takes no secrets. If one run calls it twice, the legs need different names.
 * @limit Workflows: A private copy of runtime-ci must allow your repositories to use it, in its Settings > Actions >
 * General > Access.
 */
export function renderWorkflows(
  settings: WorkflowSettings,
  parts: readonly Part[],
  matrix: CalledMatrix = UNEDITED_MATRIX,
): Record<string, string> {
  const render = (kind: WorkflowKind): string => recordOrigin(TEMPLATES[kind](settings, matrix));
  return {
    [MATRIX_FILE]: render('matrix'),
    ...Object.fromEntries(parts.map((part) => [PART_FILES[part], render(part)])),
  };
}
