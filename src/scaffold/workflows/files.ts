// The workflows that `runtime-ci init` writes into a project.
import { SEARCH_WORKFLOW } from '../../config/workflow-names.js';
import { culpritWorkflow } from './culprit.js';
import { MATRIX_OUTPUTS, matrixJobs, matrixTriggers, pushBranches } from './matrix.js';
import { nightly } from './nightly.js';
import { drafterOf, releases } from './releases.js';
import { expression as $, flowList, literal, scalar } from './syntax.js';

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

export const PART_FILES: Readonly<Record<Part, string>> = {
  nightly: 'runtime-ci-nightly.yml',
  presubmit: 'runtime-ci-presubmit.yml',
  culprit: SEARCH_WORKFLOW,
  rollbacks: 'runtime-ci-rollbacks.yml',
  'cherry-picks': 'runtime-ci-cherry-pick.yml',
  requirements: 'runtime-ci-requirements.yml',
  releases: 'runtime-ci-release.yml',
};

export interface WorkflowSettings {
  /** The copy of runtime-ci that the workflows call. */
  readonly source: { readonly repository: string; readonly ref: string };
  readonly label: string;
  readonly defaultBranch: string | undefined;
  /** The project's folder, from the repository's root. */
  readonly path: string;
}

interface Choices extends WorkflowSettings {
  readonly parts: readonly Part[];
  /** The path of a requirements.in that has locks. */
  readonly requirements: string | undefined;
}

/**
 * Each file's text, by its name under .github/workflows.
 * @limit Workflows: Reusable workflows find their actions through `uses: $/…`, which needs runner 2.336.0 and which
 * GitHub Enterprise Server lacks.
 * @limit Workflows: Another owner's reusable workflow cannot use your self-hosted runners, so `init` writes the
 * matrix's jobs out. `matrix.yml` takes no secrets. If one run calls it twice, the legs need different names.
 * @limit Workflows: A private copy of runtime-ci must allow your repositories to use it, in its Settings > Actions >
 * General > Access.
 */
export function workflowsFor(choices: Choices): Record<string, string> {
  const permissions = { actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' };
  const texts: Record<Part, string> = {
    nightly: nightly(MATRIX_FILE, permissions),
    presubmit: presubmit(choices),
    culprit: culpritWorkflow((name) => ours(choices, `actions/${name}`), choices.path),
    rollbacks: rollbacks(choices),
    'cherry-picks': cherryPick(choices),
    requirements: requirements(choices, choices.requirements ?? 'requirements.in'),
    releases: releases(MATRIX_FILE, permissions, drafterOf(choices.source)),
  };
  return {
    [MATRIX_FILE]: matrixWorkflow(choices),
    ...Object.fromEntries(choices.parts.map((part) => [PART_FILES[part], texts[part]])),
  };
}

function ours({ source }: WorkflowSettings, path: string): string {
  return `${source.repository}/${path}@${source.ref}`;
}

export function matrixWorkflow(settings: WorkflowSettings): string {
  const { label, path } = settings;
  const action = (name: string): string => ours(settings, `actions/${name}`);
  return `# Written by \`runtime-ci init\`. What runs, where and when is in runtime-ci.yml.
name: runtime-ci

${matrixTriggers(settings.defaultBranch)}  workflow_call: # For the nightly and release workflows.
${MATRIX_OUTPUTS}
${matrixJobs({ action, label: { operand: literal(label), value: label }, path })}`;
}

function rollbacks(settings: WorkflowSettings): string {
  return `name: Rollbacks

on:
  push:
    branches: ${flowList(settings.defaultBranch ? [settings.defaultBranch] : ['main', 'master'])}
  workflow_dispatch:
    inputs:
      commits:
        description: A commit, or a range such as v1.0..main, to catch up on.

permissions: {}

jobs:
  rollbacks:
    uses: ${ours(settings, '.github/workflows/rollback-issue.yml')}
    permissions:
      contents: read
      issues: write
      pull-requests: write
    with:
      commits: ${$('inputs.commits')}
`;
}

function cherryPick(settings: WorkflowSettings): string {
  return `name: Cherry-pick

# A label such as "backport r2.20" opens a cherry-pick, on the push that merges its pull request or when it is added later.
on:
  push:
    branches: ${pushBranches(settings.defaultBranch)}
  pull_request:
    types: [labeled]
  workflow_dispatch:
    inputs:
      cherry-pick:
        description: 'Commits, or merged pull requests as #123.'
        required: true
      target-branches:
        description: The release branches. Each gets a pull request.
        required: true

permissions: {}

jobs:
  cherry-pick:
    if: github.event_name != 'pull_request' || github.event.pull_request.merged
    uses: ${ours(settings, '.github/workflows/cherry-pick.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      cherry-pick: ${$('inputs.cherry-pick')}
      target-branches: ${$('inputs.target-branches')}
`;
}

function presubmit(settings: WorkflowSettings): string {
  return `name: Presubmit

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  presubmit:
    uses: ${ours(settings, '.github/workflows/presubmit.yml')}
    permissions:
      contents: read
      pull-requests: read
    with:
      path: ${scalar(settings.path)}
`;
}

function requirements(settings: WorkflowSettings, file: string): string {
  return `name: Requirements

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:
    inputs:
      upgrade:
        description: The pins that may move. Give none, all or a list of packages.
        default: all

permissions: {}

jobs:
  requirements:
    uses: ${ours(settings, '.github/workflows/requirements.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      requirements: ${scalar(file)}
      upgrade: ${$("inputs.upgrade || 'all'")}
`;
}
