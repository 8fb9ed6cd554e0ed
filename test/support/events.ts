// Events as GitHub sends them to a workflow, for the state of a local GitHub.
import type { Issue } from './github/model.js';
import type { Repository } from './github/repository.js';
import { pullSummaryView, repositoryView, userView } from './github/views.js';

export interface Event {
  name: string;
  payload;
  /** GITHUB_SHA and GITHUB_REF. */
  sha: string;
  ref: string;
}

export const FORCE_LABEL = 'kokoro:force-run';
export const NO_COMMIT = '0'.repeat(40);

/** The push that brought the branch's tip. */
export function pushEvent(repository: Repository, branch = 'main', fields = {}): Event {
  const ref = `refs/heads/${branch}`;
  const [tip] = repository.log(['-1', ref]);
  const commit = { id: tip.sha, message: tip.message, author: tip.author, distinct: true };
  const payload = {
    ref,
    before: tip.parents[0] ?? NO_COMMIT,
    after: tip.sha,
    created: tip.parents.length === 0,
    deleted: false,
    forced: false,
    commits: [commit],
    head_commit: commit,
    repository: repositoryView(repository),
    ...fields,
  };
  return { name: 'push', payload, sha: tip.sha, ref };
}

/** Puts an annotated tag on the default branch's tip, and gives its push. */
export function tagEvent(repository: Repository, tag: string): Event {
  const { sha, payload } = pushEvent(repository, repository.defaultBranch);
  const env = { GIT_COMMITTER_NAME: 'author', GIT_COMMITTER_EMAIL: 'author@example.com' };
  repository.git(['tag', '--force', '--message', tag, tag, sha], { env });
  const ref = `refs/tags/${tag}`;
  const after = repository.git(['rev-parse', tag]);
  return {
    name: 'push',
    sha,
    ref,
    payload: { ...payload, ref, after, before: NO_COMMIT, created: true, commits: [] },
  };
}

export function manualEvent(repository: Repository, inputs = {}, name = 'workflow_dispatch'): Event {
  const ref = `refs/heads/${repository.defaultBranch}`;
  return {
    name,
    payload: { ref, inputs, repository: repositoryView(repository) },
    sha: repository.resolve(ref),
    ref,
  };
}

/** GitHub starts no run for a conflict, so a test that has one gets its markers. */
export function testMerge(repository: Repository, base: string, head: string) {
  const options = ['--write-tree', '--allow-unrelated-histories'];
  const [tree] = repository.attempt(['merge-tree', ...options, base, head]).stdout.split('\n');
  const identity = ['-c', 'user.name=GitHub', '-c', 'user.email=noreply@example.com'];
  return repository.git([...identity, 'commit-tree', '-m', 'Merge', '-p', base, '-p', head, tree]);
}

export function pullEvent(
  repository: Repository,
  pull: Issue,
  action = 'synchronize',
  sender = 'author',
): Event {
  const view = pullSummaryView(repository, pull);
  // GitHub keeps a pull request's commits in the base repository, and a test merge that is not its head.
  repository.git([
    'fetch',
    '-q',
    pull.pull.headRepository.gitDir,
    `+${view.head.sha}:refs/pull/${pull.number}/head`,
  ]);
  const merge = testMerge(repository, view.base.sha, view.head.sha);
  repository.git(['update-ref', `refs/pull/${pull.number}/merge`, merge]);
  const payload = {
    action,
    number: pull.number,
    pull_request: { ...view, merged: Boolean(view.merged_at) },
    sender: userView(repository.github.user(sender)),
    repository: repositoryView(repository),
  };
  return { name: 'pull_request', payload, sha: merge, ref: `refs/pull/${pull.number}/merge` };
}

/** Adds the label to the pull request, too. */
export function labelEvent(repository: Repository, pull: Issue, sender: string, name = FORCE_LABEL): Event {
  if (!pull.labels.includes(name)) pull.labels.push(repository.ensureLabel(name));
  const actor = repository.github.user(sender);
  pull.events.push({ event: 'labeled', actor, createdAt: pull.updatedAt, label: name });
  const event = pullEvent(repository, pull, 'labeled', sender);
  return { ...event, payload: { ...event.payload, label: { name } } };
}
