import { UserError } from '../errors/errors.js';
import { isRefusal } from '../github/errors.js';
import { BODY_LENGTH, TITLE_LENGTH } from '../github/limits.js';
import { fullName } from '../github/repository.js';
import type { Io } from '../io/io.js';
import { clip } from '../text/clip.js';
import { oneLine } from '../text/printable.js';
import { signsWithKey } from './commit-writer.js';
import { type GitHubConnection, usesFork } from './connection.js';
import { markerText } from './markers.js';
import type { Published, PublishPolicy, PullText } from './proposal.js';
import { findOpenPull, headLabel, type Pull, type RemoteBranch } from './remote-branch.js';
import { isVerified } from './sign.js';
import { triage } from './triage.js';

export interface PushedBranch {
  readonly sha: string;
  readonly moved: boolean;
  /** For the marker: the newest commit that has only our work under it. */
  readonly ourTip?: string;
  /** Whether the commits are verified. Undefined when GitHub has not said. */
  readonly verified?: boolean;
  readonly files?: readonly string[];
}

const CHECKS_WAIT =
  "Its workflows wait for approval, since the default token opened it. An App's token starts them at once.";

/** Opens the branch's pull request or brings it up to date, writing only what differs. */
export async function settlePull(
  remote: RemoteBranch,
  wanted: PullText & { readonly onlyWhenOpening?: boolean },
  pushed: PushedBranch,
  policy: PublishPolicy,
  io: Io,
): Promise<Published> {
  const { base: target, branch, open } = remote;
  const { sha, moved, files } = pushed;
  const chooseStatus = (isNew: boolean): Published['status'] =>
    isNew ? 'created' : moved ? 'updated' : 'unchanged';
  if (policy.dryRun) {
    return {
      target,
      branch,
      status: chooseStatus(!open),
      number: open?.number,
      url: open?.html_url,
      sha,
      files,
    };
  }
  const text = fitToLimits(wanted, pushed.ourTip, io);
  const { pull, isNew } = open ? { pull: open, isNew: false } : await create(remote, text, policy);
  if (!wanted.onlyWhenOpening) await reword(remote, pull, text);
  if (moved && policy.draft === 'when-moved' && !pull.draft) await returnToDraft(remote, pull);
  await triage(remote.upstream, pull, policy.triage, isNew || moved ? 'ask' : 'complete', io);
  const maySign = policy.signCommits || signsWithKey(remote);
  const verified = pushed.verified ?? (maySign && (await isVerified(remote, sha, io)));
  const message = isNew && pull.user?.login === 'github-actions[bot]' ? CHECKS_WAIT : undefined;
  const status = chooseStatus(isNew);
  return { target, branch, status, number: pull.number, url: pull.html_url, sha, verified, message };
}

function fitToLimits({ title, body }: PullText, head: string | undefined, { log }: Io): PullText {
  const marker = `\n\n${markerText({ head })}`;
  const room = BODY_LENGTH - marker.length;
  if (body.length > room) log.warn(`The body was cut to GitHub's limit of ${BODY_LENGTH} characters.`);
  return {
    title: clip(oneLine(title), TITLE_LENGTH),
    body: (clip(body.trimEnd(), room) + marker).trimStart(),
  };
}

async function create(
  remote: RemoteBranch,
  text: PullText,
  policy: PublishPolicy,
): Promise<{ pull: Pull; isNew: boolean }> {
  const { upstream, home } = remote;
  const { github, repository } = upstream;
  const request = {
    ...repository,
    ...text,
    base: remote.base,
    head: headLabel(remote, remote.branch),
    head_repo: usesFork(remote) ? fullName(home.repository) : undefined,
    draft: policy.draft !== 'never',
    maintainer_can_modify: policy.maintainerCanModify,
  };
  const find = (): Promise<Pull | undefined> => findOpenPull(remote, remote);
  try {
    const pull = await github.writeOnce(async () => (await github.rest.pulls.create(request)).data, find);
    return { pull, isNew: true };
  } catch (error) {
    if (!isRefusal(error, 422)) throw error;
    const rival = error.reason.includes('already exists') ? await find() : undefined;
    if (rival) return { pull: rival, isNew: false };
    if (/fork.collab/i.test(error.reason))
      throw new UserError(`${error.message} Set \`maintainer-can-modify: false\`.`);
    if (/draft/i.test(error.reason)) throw new UserError(`${error.message} Set \`draft: false\`.`);
    throw error;
  }
}

async function reword({ upstream }: GitHubConnection, pull: Pull, text: PullText): Promise<void> {
  const plain = (value: string | null): string => (value ?? '').replaceAll('\r\n', '\n').trim();
  if (plain(pull.title) === plain(text.title) && plain(pull.body) === plain(text.body)) return;
  const { github, repository } = upstream;
  await github.repeatable(() =>
    github.rest.pulls.update({ ...repository, pull_number: pull.number, ...text }),
  );
}

const TO_DRAFT = `mutation ($pullRequestId: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $pullRequestId }) { pullRequest { isDraft } }
}`;

async function returnToDraft({ upstream: { github } }: GitHubConnection, pull: Pull): Promise<void> {
  try {
    await github.repeatable(() => github.graphql(TO_DRAFT, { pullRequestId: pull.node_id }));
  } catch (error) {
    if (!(error instanceof Error && error.name === 'GraphqlResponseError')) throw error;
    throw new UserError(`Cannot return #${pull.number} to draft. ${oneLine(error.message)}`);
  }
}
