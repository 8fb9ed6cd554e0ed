// The workflows that `runtime-ci init` once wrote into a repository, as they stand now.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../../errors/errors.js';
import type { WorkflowSettings } from './files.js';

export const WORKFLOWS: string = '.github/workflows';

export interface Workflow {
  /** Its name under `WORKFLOWS`. */
  readonly name: string;
  readonly text: string;
}

type Source = WorkflowSettings['source'];

const HEADER = 'Written by `runtime-ci init`';
const OUR_USE =
  /(uses['"]?:\s*['"]?)([\w.-]+\/[\w.-]+)(\/(?:actions\/(?:plan-matrix|runtime-build|arm-ci|verdict|presubmit|create-pr|rollback-issue|record|culprit|report-culprit|release)|\.github\/workflows\/(?:matrix|presubmit|rollback-issue|cherry-pick|requirements|draft-release)\.yml))@([\w./-]+)(['"]?)( +#.*)?/g;

/**
 * Those that have one of init's names or, if they were renamed, its header.
 * @limit Workflows: `init --update` looks at the workflows whose names start with `runtime-ci`, or that have `init`'s
 * first line. A `record` job that you took out stays out.
 */
export function installedWorkflows(root: string): Promise<Workflow[]> {
  return workflowsIn(root, (name, bytes) => name.startsWith('runtime-ci') || bytes.includes(HEADER));
}

/** Those that call any workflow of the same repository. */
export function callingWorkflows(root: string): Promise<Workflow[]> {
  return workflowsIn(root, (_, bytes) => bytes.includes(`./${WORKFLOWS}/`));
}

async function workflowsIn(
  root: string,
  isWanted: (name: string, bytes: Buffer) => boolean,
): Promise<Workflow[]> {
  const folder = path.join(root, WORKFLOWS);
  if (!existsSync(folder + path.sep)) return [];
  try {
    const workflows: Workflow[] = [];
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const { name } = entry;
      if (!entry.isFile() || !/\.ya?ml$/.test(name)) continue;
      const bytes = await readFile(path.join(folder, name));
      if (!isWanted(name, bytes)) continue;
      const text = bytes.toString();
      if (!bytes.equals(Buffer.from(text))) throw new Error(`${name} is not UTF-8 text`);
      workflows.push({ name, text });
    }
    return workflows;
  } catch (error) {
    throw new UserError(`Cannot read the workflows in ${folder}: ${messageOf(error)}.`);
  }
}

/** The copy of runtime-ci that a workflow calls. */
export function sourceIn(text: string): Source | undefined {
  const [[, , repository, , ref] = []] = text.matchAll(OUR_USE);
  return repository && ref ? { repository, ref } : undefined;
}

export function withSource(text: string, source: Source): string {
  const old = sourceIn(text);
  return text.replace(OUR_USE, (whole: string, ...parts: string[]) => {
    const [start = '', repository, place = '', ref, quote = ''] = parts;
    const isSame = repository === source.repository && ref === source.ref;
    // A comment after a pin names the old release, so it goes with it.
    return isSame || repository !== old?.repository
      ? whole
      : `${start}${source.repository}${place}@${source.ref}${quote}`;
  });
}
