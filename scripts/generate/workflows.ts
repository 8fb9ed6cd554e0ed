import { DEFAULT_FORCE_LABEL } from '../../src/config/workflow-names.js';
import { MATRIX_OUTPUTS, matrixJobs, matrixTriggers } from '../../src/scaffold/workflows/matrix.js';
import { SCHEDULE } from '../../src/scaffold/workflows/callers.js';
import { expression as $ } from '../../src/scaffold/yaml/syntax.js';
import { NOTE } from './markdown.js';

const HEADER = `# ${NOTE}, from the same source as the workflow that \`runtime-ci init\` writes.`;

const MANUAL_INPUTS = `      legs: ${$('inputs.legs')}
      profiles: ${$('inputs.profiles')}
`;

/** The workflows that share their text with the one that `runtime-ci init` writes, by path. */
export function workflowFiles(): [string, string][] {
  return [
    ['.github/workflows/matrix.yml', reusableMatrix()],
    ['.github/workflows/example.yml', example('Example', matrixTriggers('main'), MANUAL_INPUTS)],
    ['.github/workflows/example-nightly.yml', example('Example nightly', `on:\n${SCHEDULE}`, '')],
  ];
}

function reusableMatrix(): string {
  const jobs = matrixJobs({
    action: (name) => `$/actions/${name}`,
    label: { operand: 'inputs.label', value: $('inputs.label') },
    path: $('inputs.path'),
    isReusable: true,
  });
  return `${HEADER}
name: Matrix

on:
  workflow_call:
    inputs:
      path:
        description: The folder that holds runtime-ci.yml.
        type: string
        default: .
      label:
        description: The pull request label that starts every leg.
        type: string
        default: ${DEFAULT_FORCE_LABEL}
      legs:
        description: Legs to run. Empty means all that apply.
        type: string
      profiles:
        description: Profiles to add to each leg.
        type: string
${MATRIX_OUTPUTS}
# Every job but the legs takes the caller's permissions, so that a caller that grants less still starts.

${jobs}`;
}

function example(name: string, triggers: string, inputs: string): string {
  return `${HEADER}
name: ${name}

${triggers}
permissions: {}

jobs:
  example:
    uses: ./.github/workflows/matrix.yml
    permissions:
      actions: write
      contents: write
      issues: write
      pull-requests: write
    with:
      path: examples/tensor-runtime
${inputs}`;
}
