import { updateWorkflows } from '../../../src/scaffold/update/update.js';
import { filesOf } from '../../support/act/act.js';
import { runCommand } from '../../support/in-process.js';
import { ROOT, scratch } from '../../support/scratch.js';

export const MATRIX = 'runtime-ci.yml';

/** What the first release wrote. */
export const RELEASED = filesOf(`${ROOT}/test/fixtures/released/workflows`, '*');
/** What a later release wrote, with no record of its origin yet, for a project of these choices. */
export const UNRECORDED = filesOf(`${ROOT}/test/fixtures/workflows/unrecorded`, '*');
/** The first matrix workflow that had such a record, for the same project. */
export const RECORDED = filesOf(`${ROOT}/test/fixtures/workflows/recorded`, '*')[MATRIX];
export const CHOICES = {
  source: { repository: 'acme/ci', ref: 'v1' },
  label: "ci: it's (on)",
  defaultBranch: 'trunk',
  path: 'lib/core',
  requirements: 'lib/requirements.in',
};

export const withoutRecord = (text: string) => text.replace(/\r?\n# With these digests.*\r?\n.*\r?\n/, '');

export const mapTexts = (files: Record<string, string>, edit: (text: string) => string) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, edit(text)]));

/** The updates of one matrix workflow, with no files. */
export const updateText = (text: string) =>
  updateWorkflows({ own: [{ name: MATRIX, text }], callers: [], names: [MATRIX] });

export const repositoryOf = (workflows: Record<string, string>) =>
  scratch(
    Object.fromEntries(Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text])),
  );

export async function update(workflows: Record<string, string>, inputs = {}) {
  const cwd = repositoryOf(workflows);
  const run = await runCommand('init', { update: 'true', ...inputs }, { cwd, host: 'terminal' });
  return { ...run, files: filesOf(`${cwd}/.github/workflows`, '*') };
}
