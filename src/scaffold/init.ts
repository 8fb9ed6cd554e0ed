// Decides what `runtime-ci init` writes for a project. It reads the project, and writes nothing.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { findProjectFile, parseProject, readProject } from '../config/project-file.js';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { draftUnlessPresent, type FileDraft } from './drafts.js';
import { guessLinters, type Linter } from './project/linters.js';
import { findRequirements } from './project/locks.js';
import { ProjectFiles } from './project/project-files.js';
import { renderProject, renderSection } from './project/project-text.js';
import { type ProjectSurvey, surveyProject } from './project/survey.js';
import { listFiles, locateProject } from './repository.js';
import { parseWorkflow, readInstalledWorkflows, type WorkflowFile } from './update/installed.js';
import { describeMatrix, updateWorkflows } from './update/update.js';
import type { CalledMatrix } from './workflows/callers.js';
import {
  MATRIX_CALLERS,
  MATRIX_FILE,
  type Part,
  PART_FILES,
  PARTS,
  renderWorkflows,
} from './workflows/files.js';
import { MATRIX_OUTPUTS } from './workflows/matrix.js';
import { findSource, type Source, WORKFLOWS } from './workflows/settings.js';

export interface InitRequest {
  /** The project's folder. */
  readonly path: string;
  /** The copy of runtime-ci to call. Undefined means the one that the project's matrix workflow calls. */
  readonly source: Source | undefined;
  /** The copy to call if there is no such workflow either. */
  readonly defaultSource: Source;
  readonly label: string;
  readonly parts: readonly Part[];
  readonly buildOnly: boolean;
}

export interface InitPlan {
  readonly drafts: readonly FileDraft[];
  /** Undefined when the project has a runtime-ci.yml already. */
  readonly survey: ProjectSurvey | undefined;
  /** The checks that go into runtime-ci.yml. */
  readonly checks: readonly Linter[];
  readonly requirements: string | undefined;
  /** The parts that the project could have, and has not. */
  readonly offers: readonly Part[];
  readonly hasLegs: boolean;
  /** Whether `init --update` would change the matrix workflow that the project has. */
  readonly isOutdated: boolean;
  readonly source: Source;
}

const NO_LINTERS =
  '--presubmit found no configuration of pre-commit, nor one of clang-format, Ruff or Pylint with files to check. ' +
  'Run init without it, list your checks under "presubmit" in runtime-ci.yml, and then run this again.';
const NO_LOCKS =
  '--requirements found no requirements.in with requirements_lock_3_N.txt files. For other names, call ' +
  'requirements.yml as docs/requirements.md shows.';

export async function planInit(request: InitRequest, io: Io): Promise<InitPlan> {
  const { parts, label, buildOnly } = request;
  const { folder, root, defaultBranch } = await locateProject(request.path, io);
  const repository = new ProjectFiles(root);
  const matrix = (await readInstalledWorkflows(root)).own.find(({ name }) => name === MATRIX_FILE);
  const source = request.source ?? findSource(matrix?.text ?? '') ?? request.defaultSource;
  const projectFile = findProjectFile(folder);
  const project = projectFile ? await readProject(projectFile, io.cwd) : undefined;
  const survey = project ? undefined : await surveyProject(new ProjectFiles(folder), repository);

  const hasChecks = Boolean(project?.presubmit?.length);
  const linters = hasChecks ? [] : await guessLinters(repository, await listFiles(root, io));
  const requirements = await findRequirements(repository);
  // A part is refused if its workflow would have nothing to work on.
  const refusals: Partial<Record<Part, string>> = {
    ...(!hasChecks && linters.length === 0 && { presubmit: NO_LINTERS }),
    ...(!requirements && { requirements: NO_LOCKS }),
  };
  const refused = parts.flatMap((part) => refusals[part] ?? []);
  if (refused.length > 0) throw new UserError(refused.join('\n'));

  const absent = PARTS.filter((part) => !repository.has(path.join(WORKFLOWS, PART_FILES[part])));
  const added = parts.filter((part) => absent.includes(part));
  const settings = { source, label, defaultBranch, path: path.relative(root, folder) || '.', requirements };
  const workflows = renderWorkflows(settings, parts, matrix && prepareCall(matrix, added));
  const checks = parts.includes('presubmit') ? linters : [];
  const sections = [
    survey && renderProject(survey, source, { buildOnly }),
    renderSection('presubmit', checks),
  ];
  return {
    drafts: [
      projectFile
        ? await appendChecks(projectFile, checks)
        : draftUnlessPresent(path.join(folder, 'runtime-ci.yml'), sections.filter(Boolean).join('\n')),
      ...Object.entries(workflows).map(([name, text]) =>
        draftUnlessPresent(path.join(root, WORKFLOWS, name), text),
      ),
    ],
    survey,
    checks,
    requirements,
    offers: absent.filter((part) => !parts.includes(part) && !refusals[part]),
    hasLegs: !project || Boolean(project.matrix?.length),
    isOutdated: matrix !== undefined && isOutdated(matrix),
    source,
  };
}

/** How the `added` parts call the matrix workflow that the project has. Undefined if none of them calls it. */
function prepareCall(matrix: WorkflowFile, added: readonly Part[]): CalledMatrix | undefined {
  if (!added.some((part) => MATRIX_CALLERS.includes(part))) return undefined;
  const workflow = parseWorkflow(matrix);
  const needed = added.includes('releases')
    ? ['on', 'workflow_call', 'outputs', 'plan']
    : ['on', 'workflow_call'];
  if (workflow.find(...needed)) return describeMatrix(matrix);
  const fault = added.includes('releases')
    ? 'does not hand its plan to a release workflow'
    : 'cannot be called by a nightly workflow';
  const remedy = isOutdated(matrix)
    ? 'Run: runtime-ci init --update'
    : `Put this under its "on":\n  workflow_call:\n${MATRIX_OUTPUTS}`;
  throw new UserError(`${WORKFLOWS}/${matrix.name} ${fault}. ${remedy}`);
}

function isOutdated(matrix: WorkflowFile): boolean {
  return updateWorkflows({ own: [matrix], callers: [], names: [] }).some(({ changes }) => changes.length > 0);
}

/** The user's own runtime-ci.yml, with any checks added to its end. */
async function appendChecks(file: string, checks: readonly Linter[]): Promise<FileDraft> {
  if (checks.length === 0) return { file, text: '', state: 'kept' };
  const before = await readFile(file, 'utf8');
  const lines = renderSection('presubmit', checks);
  const added = `${before.endsWith('\n') ? '' : '\n'}\n${lines}`;
  const text = before.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added;
  try {
    parseProject(before.replace(/^\uFEFF/, '') + text, file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`Cannot add to the end of ${file}. Put this in it, and run this again:\n${lines}`);
  }
  return { file, text, state: 'extended' };
}
