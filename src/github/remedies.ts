// What to change when GitHub refuses a call.
import type { FailedCall } from './errors.js';

/** By the answer's status and words. The first match counts. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^401 /, 'The token is wrong or has expired. Check the `token` input, or GITHUB_TOKEN in a terminal.'],
  [
    /^410 .*issues.*disabled/i,
    "Turn on Issues in the repository's Settings > General > Features. A fork starts with them off.",
  ],
  [/^4(00|10) .*version/i, 'This server does not offer the API version that we use. Update runtime-ci.'],
  [
    /^403 .*not permitted to create or approve pull requests/i,
    'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, ' +
      "for the repository and its organization, or pass an App's or a personal token.",
  ],
  [/^403 .*archived/i, 'Unarchive the repository in Settings > General.'],
  [/^403 .*SAML/, 'Authorize the token for the organization, under "Configure SSO" in its settings.'],
  [
    /^403 .*IP allow list/i,
    "Add this machine's address to the IP allow list, in the organization's Settings > Authentication security.",
  ],
  [
    /^403 .*OAuth App access restrictions/i,
    "Approve the token's app in the organization's Settings > OAuth app policy.",
  ],
  [
    /^403 .*forbids access via/i,
    "Pass a token of the kind that the organization's Settings > Personal access tokens allow.",
  ],
  [/^403 .*suspended/i, "Unsuspend the token's App or account, or pass another token."],
  [/^403 .*is locked/i, 'Unlock the conversation.'],
  [/^4(03|22) .*permission to create labels/i, 'Create the label, or give the token `issues: write`.'],
  [
    /^4(03|22) .*interactions? .*(restricted|limited)/i,
    "Lift the limit in Settings > Moderation options > Interaction limits, or pass a collaborator's token.",
  ],
  [
    /^403 .*must have (admin|push|write)/i,
    "Give the token's user the Write role, in Settings > Collaborators.",
  ],
  [
    /^422 .*immutable release/i,
    'A published release is frozen by "Enable release immutability" in Settings > General. Release under a new tag.',
  ],
  [
    /^4(03|09|22) .*(rule violations|protected (branch|ref|tag))/i,
    "A protection rule covers it. Add the token's App or user to the rule's bypass list, in Settings > Rules.",
  ],
  [
    /^422 .*draft pull requests are not supported/i,
    "This repository's plan has no drafts. Turn `draft` off.",
  ],
  [/^422 .*milestone.*invalid/i, 'Set `milestone` to the number of one that exists.'],
  [/^451 /, 'GitHub has blocked the repository. Only its support can lift that.'],
  [/^5\d\d /, 'The fault is on its side: run this again later.'],
];

/** The permission that each part of a repository's API asks for. Any other part asks for `contents`. */
const SCOPES: readonly (readonly [RegExp, string])[] = [
  [/^\/pulls|\/pulls$/, 'pull-requests'],
  [/^\/(issues|labels|assignees|milestones)/, 'issues'],
  [/^\/actions/, 'actions'],
  [/^\/check-/, 'checks'],
  [/^\/collaborators|^$/, 'metadata'],
];

const WORKFLOWS_REMEDY =
  "GITHUB_TOKEN can never write workflows, so pass an App's or a personal token that may.";

export function remedyFor(failure: FailedCall): string {
  const { status, reason } = failure;
  if (status === undefined) return 'Check the network, GITHUB_API_URL and https_proxy.';
  const known = REMEDIES.find(([pattern]) => pattern.test(`${status} ${reason}`))?.[1];
  if (known) return known;
  if (status !== 403 && status !== 404) return '';
  const remedy = permissionRemedy(failure);
  if (!isReleaseCreation(failure)) return remedy;
  // GitHub's answer does not say which of its two rules refused the release.
  return (
    `${remedy} If the token has that already, the release's workflows differ from the default branch's. ` +
    `${WORKFLOWS_REMEDY} Or make the tag's draft by hand, and run this again.`
  );
}

function permissionRemedy(failure: FailedCall): string {
  const { status, reason } = failure;
  const needed = permissionFor(failure);
  if (needed.includes('workflows: write')) return `The call needs ${needed}. ${WORKFLOWS_REMEDY}`;
  if (status === 404)
    return `GitHub also says this of a private repository, or to a token that lacks ${needed}.`;
  if (/not accessible by integration/i.test(reason)) {
    const readOnly = needed.includes('write')
      ? " A fork's or Dependabot's pull request may get no write access."
      : '';
    return `Add ${needed} under \`permissions\` in the workflow, or grant it to the App whose token this is.${readOnly}`;
  }
  return /not accessible by/i.test(reason) ? `Grant the token ${needed}.` : `The call needs ${needed}.`;
}

function isReleaseCreation({ method, url }: FailedCall): boolean {
  return method === 'POST' && new URL(url).pathname.endsWith('/releases');
}

function permissionFor({ method, url, headers }: FailedCall): string {
  // GitHub lists the sets of permissions that would do, as in `issues=write; pull_requests=write`.
  const [accepted] = String(headers['x-accepted-github-permissions'] ?? '').split(';');
  if (accepted)
    return `\`${accepted.replaceAll('_', '-').replaceAll('=', ': ').replace(/, ?/g, '` and `')}\``;
  // Only a classic token's answer lists scopes.
  if ('x-oauth-scopes' in headers) return 'the scope `repo`';
  const { pathname } = new URL(url);
  // Our only GraphQL calls change a pull request.
  const path = pathname.endsWith('/graphql') ? '/pulls' : pathname.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '');
  const scope = SCOPES.find(([pattern]) => pattern.test(path))?.[1] ?? 'contents';
  return `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``;
}
