import { type Call, found, need, ok, paged, type Routes } from '../route.js';
import { commitsOfPull, commitView, pullSummaryView, pullView, userView } from '../views.js';

function pullFor(call: Call) {
  need(call, 'pull-requests: read');
  const issue = call.repository.issue(call.params.pull_number);
  return found(issue?.pull && issue);
}

export const routes: Routes = {
  'pulls/get': (call) => ok(pullView(call.repository, pullFor(call))),

  'pulls/list-reviews': (call) =>
    paged(call, pullFor(call).pull.reviews, ({ user, state }) => ({ user: user && userView(user), state })),

  'pulls/list-commits'(call) {
    const commits = commitsOfPull(call.repository, pullFor(call)).slice(0, 250);
    return paged(call, commits, (commit) => commitView(call.repository, commit));
  },

  /** The merged ones that brought the commit, and the open ones that hold it. */
  'repos/list-pull-requests-associated-with-commit'(call) {
    const { repository, params } = call;
    need(call, 'pull-requests: read');
    const sha = repository.resolve(params.commit_sha);
    const pulls = repository.pulls.filter(
      (issue) =>
        issue.pull.landed.includes(sha) ||
        (issue.state === 'open' && commitsOfPull(repository, issue).some((commit) => commit.sha === sha)),
    );
    return paged(call, pulls, (issue) => pullSummaryView(repository, issue));
  },
};
