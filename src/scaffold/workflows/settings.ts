// What differs from one project's workflows to another's.
import { UserError } from '../../errors/errors.js';
import { fullName, repositoryIn } from '../../github/repository.js';
import { version } from '../../product/version.js';

export const WORKFLOWS: string = '.github/workflows';

export interface WorkflowSettings {
  readonly source: Source;
  readonly label: string;
  readonly defaultBranch: string | undefined;
  /** The project's folder, from the repository's root. */
  readonly path: string;
  /** The path of a requirements.in that has locks. */
  readonly requirements: string | undefined;
}

/** The copy of runtime-ci that a project's workflows call. */
export interface Source {
  readonly repository: string;
  readonly ref: string;
}

const MAJOR_TAG = `v${version.split('.')[0] ?? ''}`;

/** The source to write when none is known, as the documentation spells it. */
export const PLACEHOLDER: Source = { repository: 'OWNER/runtime-ci', ref: MAJOR_TAG };

export function parseSource(text: string): Source {
  const [, address = text, ref = MAJOR_TAG] = /^(.+\/.+)@([^@:]+)$/.exec(text) ?? [];
  const repository = repositoryIn(address);
  if (repository && /^\w[\w./-]*$/.test(ref)) return { repository: fullName(repository), ref };
  throw new UserError('Write it as owner/runtime-ci@v1, with a tag, a branch or a commit after the @.');
}

/** The `uses` of one of our actions or reusable workflows. */
export function reference({ repository, ref }: Source, path: string): string {
  return `${repository}/${path}@${ref}`;
}

const OUR_USE =
  /(uses['"]?:\s*['"]?)([\w.-]+\/[\w.-]+)(\/(?:actions\/(?:plan-matrix|plan-tests|runtime-build|arm-ci|verdict|presubmit|create-pr|rollback-issue|record|culprit|report-culprit|release)|\.github\/workflows\/(?:matrix|presubmit|rollback-issue|cherry-pick|requirements|draft-release)\.yml))@([\w./-]+)(['"]?)( +#.*)?/g;

/** The copy of runtime-ci that a workflow calls. */
export function findSource(text: string): Source | undefined {
  const [[, , repository, , ref] = []] = text.matchAll(OUR_USE);
  return repository && ref ? { repository, ref } : undefined;
}

/** Points every call of that copy at `source`. */
export function replaceSource(text: string, source: Source): string {
  const old = findSource(text);
  return text.replace(OUR_USE, (whole: string, ...parts: string[]) => {
    const [start = '', repository, place = '', ref, quote = ''] = parts;
    const isSame = repository === source.repository && ref === source.ref;
    // A comment after a pin names the old release, so it goes with it.
    return isSame || repository !== old?.repository
      ? whole
      : `${start}${source.repository}${place}@${source.ref}${quote}`;
  });
}
