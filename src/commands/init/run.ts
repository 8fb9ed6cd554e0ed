import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { findProjectFile, parseProject, type Project, readProject } from '../../config/project-file.js';
import { UserError } from '../../errors/errors.js';
import type { Context, Outcome } from '../framework/command.js';
import { type Draft, unlessPresent, writeDrafts } from './drafts.js';
import { type Linter, lintersOf } from '../../scaffold/project/linters.js';
import { requirementsOf } from '../../scaffold/project/locks.js';
import type { InitOptions } from './options.js';
import { ProjectFiles } from '../../scaffold/project/project-files.js';
import { projectText, section } from '../../scaffold/project/project-text.js';
import { initReport } from './report.js';
import { locateProject } from '../../scaffold/repository.js';
import { ownSource } from './own-source.js';
import { PLACEHOLDER } from '../../scaffold/workflows/source.js';
import { survey } from '../../scaffold/project/survey.js';
import { MATRIX_FILE, type Part, PART_FILES, PARTS, workflowsFor } from '../../scaffold/workflows/files.js';
import { installedWorkflows, sourceIn, WORKFLOWS } from '../../scaffold/workflows/installed.js';
import { drafterOf } from '../../scaffold/workflows/releases.js';
import { nightlyFor, releasesFor, updateWorkflow } from '../../scaffold/workflows/update.js';

export async function init(options: InitOptions, context: Context): Promise<Outcome> {
  const { folder, root, defaultBranch } = await locateProject(options.path, context);
  const repository = new ProjectFiles(root);
  const matrix = (await installedWorkflows(root)).find(({ name }) => name === MATRIX_FILE);
  const source = options.uses ?? sourceIn(matrix?.text ?? '') ?? (await ownSource(context)) ?? PLACEHOLDER;
  const existing = findProjectFile(folder);
  const kept = existing ? await readProject(existing, context.cwd) : undefined;
  const findings = kept ? undefined : await survey(new ProjectFiles(folder), repository);

  const linters = kept?.presubmit?.length ? [] : await lintersOf(repository);
  const requirements = await requirementsOf(repository);
  const obstacles = obstaclesTo(kept, linters, requirements);
  const parts = PARTS.filter((part) => options[part]);
  const refusals = parts.flatMap((part) => obstacles[part] ?? []);
  if (refusals.length > 0) throw new UserError(refusals.join('\n'));

  const settings = { source, label: options.label, defaultBranch, path: path.relative(root, folder) || '.' };
  const workflows = workflowsFor({ ...settings, parts, requirements });
  if (matrix && options.nightly && !repository.has(path.join(WORKFLOWS, PART_FILES.nightly)))
    workflows[PART_FILES.nightly] = nightlyFor(matrix);
  if (matrix && options.releases && !repository.has(path.join(WORKFLOWS, PART_FILES.releases)))
    workflows[PART_FILES.releases] = releasesFor(matrix, drafterOf(source));
  const checks = options.presubmit ? linters : [];
  const newText =
    findings &&
    [
      projectText(findings, source, { buildOnly: options['build-only'] }),
      section('presubmit', checks),
    ].filter(Boolean);
  const drafts = [
    existing
      ? await withChecks(existing, checks)
      : unlessPresent(path.join(folder, 'runtime-ci.yml'), newText?.join('\n') ?? ''),
    ...Object.entries(workflows).map(([name, text]) => unlessPresent(path.join(root, WORKFLOWS, name), text)),
  ];
  if (!options['dry-run']) await writeDrafts(drafts);

  const isAbsent = (part: Part): boolean => !repository.has(path.join(WORKFLOWS, PART_FILES[part]));
  return {
    report: initReport({
      ...{ drafts, findings, checks, requirements, source, options, cwd: realpathSync(context.cwd) },
      hasLegs: !kept || Boolean(kept.matrix?.length),
      isOutdated: matrix !== undefined && updateWorkflow(matrix).reasons.length > 0,
      offers: PARTS.filter((part) => !options[part] && !obstacles[part] && isAbsent(part)),
    }),
  };
}

/** Why a part's workflow would have nothing to work on. */
function obstaclesTo(
  kept: Project | undefined,
  linters: readonly Linter[],
  requirements: string | undefined,
): Partial<Record<Part, string>> {
  return {
    ...(linters.length === 0 &&
      !kept?.presubmit?.length && {
        presubmit:
          '--presubmit found no configuration of pre-commit, clang-format, Ruff or Pylint. Run init without it, list your checks under "presubmit" in runtime-ci.yml, and then run this again.',
      }),
    ...(!requirements && {
      requirements:
        '--requirements found no requirements.in with requirements_lock_3_N.txt files. For other names, call requirements.yml as docs/requirements.md shows.',
    }),
  };
}

/** The user's own runtime-ci.yml, with any checks added to its end. */
async function withChecks(file: string, checks: readonly Linter[]): Promise<Draft> {
  if (checks.length === 0) return { file, text: '', state: 'kept' };
  const [before, lines] = [await readFile(file, 'utf8'), section('presubmit', checks)];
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
