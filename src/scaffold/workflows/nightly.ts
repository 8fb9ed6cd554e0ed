// The nightly run has a file of its own: after 60 quiet days in a public repository GitHub switches off a workflow
// that has a schedule, with all its other triggers.
import { scalar } from './syntax.js';

export type Permissions = Readonly<Record<string, string>>;

const SCHEDULE = "  schedule:\n    - cron: '17 4 * * *'\n";

/** `schedule` is that key's lines, as they stand under `on`. */
export function scheduleTrigger(schedule: string = SCHEDULE): string {
  return `on:\n${schedule}`;
}

/**
 * `called` is the name of the matrix workflow's file.
 * @limit Workflows: After 60 quiet days in a public repository, GitHub switches off a workflow that has a schedule,
 * with all its triggers. So the nightly run is a file of its own, which you turn on again in the Actions tab.
 */
export function nightly(called: string, permissions: Permissions, schedule?: string): string {
  return `# GitHub switches off a scheduled workflow after 60 quiet days. In this file, that stops only the nightly run.
name: runtime-ci nightly

${scheduleTrigger(schedule)}
permissions: {}

jobs:
${callerJob('nightly', called, permissions)}`;
}

/** A job that calls the project's matrix workflow. */
export function callerJob(id: string, called: string, permissions: Permissions): string {
  const grants = Object.entries(permissions).map(
    ([scope, level]) => `      ${scalar(scope)}: ${scalar(level)}\n`,
  );
  return `  ${id}:
    uses: ${scalar(`./.github/workflows/${called}`)} # zizmor: ignore[secrets-inherit]
    secrets: inherit
    # All that the jobs of that workflow ask for.
    permissions:
${grants.join('')}`;
}
