// What GitHub does to pull requests and pushes with no API call: closing, merging and branch rules.
import { emailOf } from './bare-repository.js';
import { type Issue, timestamp } from './model.js';
import type { Repository } from './repository.js';
import { writeFiles } from '../scratch.js';
import { commitsOfPull } from './views.js';

/** GitHub closes a pull request whose branch is deleted, or is pushed back to its base. */
export function closeEmptiedPulls(repository: Repository) {
  for (const issue of repository.pulls.filter(({ state }) => state === 'open')) {
    if (commitsOfPull(repository, issue).length === 0)
      Object.assign(issue, { state: 'closed', closedAt: timestamp() });
  }
}

export function isSigned(repository: Repository, sha: string) {
  return /^gpgsig /m.test(repository.git(['cat-file', 'commit', sha]).split('\n\n')[0]);
}

type Method = 'merge' | 'squash' | 'rebase';

/** Presses one of the three merge buttons, and returns the base's new tip. The branch is left in place. */
export function mergePull(repository: Repository, issue: Issue, method: Method) {
  const base = `refs/heads/${issue.pull.base}`;
  const before = repository.resolve(base);
  const own = commitsOfPull(repository, issue);
  const commit = (source: string, parents: string[], message: string, author) => {
    const tree = repository.git(['merge-tree', '--write-tree', before, source]);
    const env = {
      GIT_AUTHOR_NAME: author.name,
      GIT_AUTHOR_EMAIL: author.email,
      GIT_AUTHOR_DATE: author.date,
      GIT_COMMITTER_NAME: 'GitHub',
      GIT_COMMITTER_EMAIL: 'noreply@github.com',
    };
    return repository.git(['commit-tree', tree, ...parents.flatMap((id) => ['-p', id])], {
      input: message,
      env,
    });
  };
  const person = (login: string) => ({ name: login, email: emailOf(login) });
  const head = own.at(-1).sha;
  const landed: string[] = [];
  if (method === 'merge') {
    landed.push(
      commit(
        head,
        [before, head],
        `Merge pull request #${issue.number}\n\n${issue.title}`,
        person('maintainer'),
      ),
    );
  } else if (method === 'squash') {
    landed.push(commit(head, [before], `${issue.title} (#${issue.number})`, person(issue.user.login)));
  } else {
    for (const { sha, message, author } of own)
      landed.push(commit(sha, [landed.at(-1) ?? before], message, author));
  }
  repository.git(['update-ref', base, landed.at(-1)]);
  repository.markMerged(issue, landed);
  return landed.at(-1);
}

interface PushRules {
  /** Shell patterns of branches that take no push. */
  protect?: string;
  /** Shell patterns of branches that take only signed commits. */
  requireSignatures?: string;
}

/** Refuses pushes in GitHub's words. A change to a workflow always takes the `workflows` permission. */
export function enforcePushRules(
  repository: Repository,
  { protect = '-', requireSignatures = '-' }: PushRules = {},
) {
  const hook = `#!/bin/sh
refuse() { echo "$1"; exit 1; }
while read -r old new ref; do
  case "$new" in *[!0]*) commits=$(git rev-list "$new" --not --branches) ;; *) commits= ;; esac
  case "$ref" in refs/heads/${protect}) refuse "error: GH006: Protected branch update failed for $ref." ;; esac
  for commit in $commits; do
    case "$ref" in refs/heads/${requireSignatures})
      git cat-file commit "$commit" | grep -q '^gpgsig ' ||
        refuse "error: GH013: Repository rule violations found for $ref. Commits must have verified signatures." ;;
    esac
    file=$(git diff-tree -r --name-only --no-commit-id "$commit" -- .github/workflows)
    case "$TOKEN_PERMISSIONS" in *'"workflows":"write"'*) ;; *)
      [ -z "$file" ] || refuse "refusing to allow a GitHub App to create or update workflow $file without workflows permission" ;;
    esac
  done
done
`;
  writeFiles(repository.gitDir, { 'hooks/pre-receive': hook });
}
