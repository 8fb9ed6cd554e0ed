// The short workflows, each of which calls the project's matrix workflow or a reusable one of ours.
import { expression as $, flowValue, scalar } from '../yaml/syntax.js';
import { pushBranches } from './matrix.js';
import { reference, type WorkflowSettings, WORKFLOWS } from './settings.js';

export type Permissions = Readonly<Record<string, string>>;

/** The project's matrix workflow, as a caller sees it. */
export interface CalledMatrix {
  readonly file: string;
  /** All that its jobs ask for. */
  readonly permissions: Permissions;
}

/** The lines that go under `on`. */
export const SCHEDULE: string = "  schedule:\n    - cron: '17 4 * * *'\n";

/**
 * @limit Workflows: After 60 quiet days in a public repository, GitHub switches off a workflow that has a schedule,
 * with all its triggers. So the nightly run is a file of its own, which you turn on again in the Actions tab.
 */
export function nightlyWorkflow(matrix: CalledMatrix): string {
  return `# GitHub switches off a scheduled workflow after 60 quiet days. In this file, that stops only the nightly run.
name: runtime-ci nightly

on:
${SCHEDULE}
permissions: {}

jobs:
${callerJob('nightly', matrix)}`;
}

/**
 * A version tag calls the project's own matrix workflow, which can reach its runners and secrets, and then ours.
 * @limit Releases: A private repository has attestations only on Enterprise Cloud, so `init` sets `attest: false` for
 * it.
 * @limit Releases: Packages reach the release as artifacts, so after 7 days a rerun must build them again.
 */
export function releaseWorkflow({ source }: WorkflowSettings, matrix: CalledMatrix): string {
  return `name: Draft release

on:
  push:
    tags: ['v[0-9]*']

permissions: {}

jobs:
${callerJob('matrix', matrix)}
  release:
    needs: matrix
    uses: ${reference(source, '.github/workflows/draft-release.yml')}
    permissions:
      attestations: write
      contents: write
      id-token: write
    with:
      plan: ${$('needs.matrix.outputs.plan')}
      # A private repository has attestations only on Enterprise Cloud. There, set this to true.
      attest: ${$('!github.event.repository.private')}
`;
}

/** A job that calls the project's matrix workflow. */
function callerJob(id: string, { file, permissions }: CalledMatrix): string {
  const grants = Object.entries(permissions).map(
    ([scope, level]) => `      ${scalar(scope)}: ${scalar(level)}\n`,
  );
  return `  ${id}:
    uses: ${scalar(`./${WORKFLOWS}/${file}`)} # zizmor: ignore[secrets-inherit]
    secrets: inherit
    # All that the jobs of that workflow ask for.
    permissions:
${grants.join('')}`;
}

export function rollbacksWorkflow(settings: WorkflowSettings): string {
  return `name: Rollbacks

on:
  push:
    branches: ${flowValue(settings.defaultBranch ? [settings.defaultBranch] : ['main', 'master'])}
  workflow_dispatch:
    inputs:
      commits:
        description: A commit, or a range such as v1.0..main, to catch up on.

permissions: {}

jobs:
  rollbacks:
    uses: ${reference(settings.source, '.github/workflows/rollback-issue.yml')}
    permissions:
      contents: read
      issues: write
      pull-requests: write
    with:
      commits: ${$('inputs.commits')}
`;
}

export function cherryPickWorkflow(settings: WorkflowSettings): string {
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
    uses: ${reference(settings.source, '.github/workflows/cherry-pick.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      cherry-pick: ${$('inputs.cherry-pick')}
      target-branches: ${$('inputs.target-branches')}
`;
}

export function presubmitWorkflow(settings: WorkflowSettings): string {
  return `name: Presubmit

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  presubmit:
    uses: ${reference(settings.source, '.github/workflows/presubmit.yml')}
    permissions:
      contents: read
      pull-requests: read
    with:
      path: ${scalar(settings.path)}
`;
}

export function requirementsWorkflow(settings: WorkflowSettings): string {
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
    uses: ${reference(settings.source, '.github/workflows/requirements.yml')}
    permissions:
      contents: write
      pull-requests: write
    with:
      requirements: ${scalar(settings.requirements ?? 'requirements.in')}
      upgrade: ${$("inputs.upgrade || 'all'")}
`;
}
