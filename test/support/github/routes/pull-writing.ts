import { checkLengths, issueFor, setState } from '../issue-rules.js';
import { sameName } from '../model.js';
import { closeEmptiedPulls } from '../pull-rules.js';
import { type Call, created, found, invalid, need, ok, paged, Refusal, type Routes } from '../route.js';
import { ACTIONS_BOT } from '../server.js';
import { commitsOfPull, pullSummaryView, pullView } from '../views.js';

const refuse = (message: string) => invalid({ resource: 'PullRequest', code: 'custom', message });

/** In this shape, the description gives every label a description. */
function summaryOf(repository, issue) {
  const view = pullSummaryView(repository, issue);
  return {
    ...view,
    labels: view.labels.map((label) => ({ ...label, description: label.description ?? '' })),
  };
}

function headOf({ github, repository, body }: Call) {
  const [head, owner = repository.owner] = body.head.split(':').reverse();
  const headRepository = github.repository(body.head_repo ?? `${owner}/${repository.name}`);
  if (headRepository?.resolve(`refs/heads/${head}`)) return { head, headRepository };
  throw invalid({ resource: 'PullRequest', code: 'invalid', field: 'head' });
}

/** Reads the settings `actionsMayOpenPulls`, `noDrafts`, `teams` and, of a fork, `ownedByOrganization`. */
export const routes: Routes = {
  'pulls/list'(call) {
    const { repository, params } = call;
    const { state = 'open', head, base } = params;
    need(call, 'pull-requests: read');
    closeEmptiedPulls(repository);
    const pulls = repository.pulls.filter(
      (issue) =>
        (state === 'all' || issue.state === state) &&
        (!base || issue.pull.base === base) &&
        (!head || sameName(head, `${issue.pull.headRepository.owner}:${issue.pull.head}`)),
    );
    return paged(call, pulls.reverse(), (issue) => summaryOf(repository, issue));
  },

  'pulls/create'(call) {
    const { repository, token } = call;
    const { title, body = null, base, draft = false, maintainer_can_modify: maintainerCanModify } = call.body;
    need(call, 'pull-requests: write');
    if (token.user.login === ACTIONS_BOT && repository.settings.actionsMayOpenPulls === false) {
      throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    checkLengths('Issue', call.body);
    if (!repository.resolve(`refs/heads/${base}`))
      throw invalid({ resource: 'PullRequest', code: 'invalid', field: 'base' });
    const { head, headRepository } = headOf(call);
    closeEmptiedPulls(repository);
    const isRival = ({ state, pull }) =>
      state === 'open' && pull.base === base && pull.head === head && pull.headRepository === headRepository;
    if (repository.pulls.some(isRival)) throw refuse(`A pull request already exists for ${call.body.head}.`);
    if (draft && repository.settings.noDrafts)
      throw refuse('Draft pull requests are not supported in this repository.');
    if (maintainerCanModify && headRepository.settings.ownedByOrganization) {
      throw refuse("fork_collab Fork collab can't be granted by someone without permission");
    }
    const author = token.user.login;
    const issue = repository.addPull({
      title,
      body,
      author,
      base,
      head,
      headRepository,
      draft,
      maintainerCanModify,
    });
    if (commitsOfPull(repository, issue).length === 0) {
      repository.issues.pop();
      throw refuse(`No commits between ${base} and ${head}`);
    }
    return created(pullView(repository, issue));
  },

  'pulls/update'(call) {
    const issue = issueFor(call, 'write');
    const { title = issue.title, body = issue.body, state = issue.state } = call.body;
    checkLengths('Issue', call.body);
    setState(call, Object.assign(issue, { title, body }), state);
    return ok(pullView(call.repository, issue));
  },

  /** One name that cannot be asked fails the whole call. */
  'pulls/request-reviewers'(call) {
    const { repository, token } = call;
    const issue = issueFor(call, 'write');
    const { reviewers = [], team_reviewers: teams = [] } = call.body;
    if (reviewers.some((login) => sameName(login, issue.user.login))) {
      throw new Refusal(422, 'Review cannot be requested from pull request author.');
    }
    const knownTeams =
      token.user.login === ACTIONS_BOT ? [] : ((repository.settings.teams ?? []) as string[]);
    if (
      reviewers.some((login) => !repository.roleOf(login)) ||
      teams.some((slug) => !knownTeams.includes(slug))
    ) {
      throw new Refusal(422, 'Reviews may only be requested from collaborators.');
    }
    const { pull } = issue;
    pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...reviewers])];
    pull.requestedTeams = [...new Set([...pull.requestedTeams, ...teams])];
    return created(summaryOf(repository, issue));
  },

  graphql({ github, body }) {
    if (!body.query.includes('convertPullRequestToDraft')) throw new Error(`Unknown query: ${body.query}`);
    const [name, number] = body.variables.pullRequestId.split('#');
    found(github.repository(name)?.issue(Number(number))).pull.draft = true;
    return ok({ data: { convertPullRequestToDraft: { pullRequest: { isDraft: true } } } });
  },
};
