// Opens the cherry-picks that the labels of merged pull requests ask for.
import { createHash } from 'node:crypto';
import { code, paragraph } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { UserError } from '../../errors/errors.js';
import { parseBranch } from '../../git/branch-name.js';
import { hasWriteAccess } from '../../github/access.js';
import { isRefusal } from '../../github/errors.js';
import type { WorkflowEvent } from '../../github/event.js';
import { BODY_LENGTH, PAGE_SIZE } from '../../github/limits.js';
import { trustOf } from '../../github/trust.js';
import { quoted } from '../../text/clip.js';
import type { TargetResult } from '../proposal.js';
import type { Publisher } from '../publisher.js';
import { type BackportLabel, findBackportLabels } from './backport-labels.js';
import { proposeCherryPicks } from './cherry-pick.js';
import { resolvePicks } from './resolve.js';
import type { Wording } from './transplant.js';

export interface BackportRequest {
  readonly event: WorkflowEvent | undefined;
  /** The word that starts a label such as `backport r2.20`. */
  readonly word: string;
  readonly wording: Wording;
}

export async function proposeBackports(
  publisher: Publisher,
  { event, word, wording }: BackportRequest,
): Promise<TargetResult[]> {
  const readOnly = event?.name === 'pull_request' && trustOf(event).fork !== undefined;
  const results: TargetResult[] = [];
  for (const request of await findBackportLabels(publisher.connection, event, word)) {
    for (const result of await backport(publisher, request, wording)) {
      results.push(readOnly && result.status === 'error' ? withForkAdvice(request, result) : result);
      if (!publisher.policy.dryRun && ['conflict', 'error', 'refused'].includes(result.status))
        await commentOnFailure(publisher, request.pull, result);
    }
  }
  return results;
}

async function backport(
  publisher: Publisher,
  { pull, label, by, target, isAmbiguous }: BackportLabel,
  wording: Wording,
): Promise<TargetResult[]> {
  const { connection, io } = publisher;
  if (isAmbiguous && !(await connection.upstream.remote.tips([target])).has(target)) {
    io.log.info(`The label ${quoted(label)} on #${pull} names no branch, so it asks for no backport.`);
    return [];
  }
  // Triage rights, an issue template and a labelling bot can all add a label, so the label alone is no permission.
  const { github, repository } = connection.upstream;
  if (!by || !(await hasWriteAccess(github, { ...repository, username: by }))) {
    const who = by ? `by ${by}, who has no write access` : 'by someone whom GitHub does not name';
    const message = `The label ${quoted(label)} was added to #${pull} ${who}. Someone who has can remove it and add it again.`;
    io.log.warn(message);
    return [{ target, branch: '', status: 'refused', message }];
  }
  try {
    const targets = [parseBranch(target)];
    return await proposeCherryPicks(publisher, await resolvePicks(connection, [{ pull }]), targets, wording);
  } catch (error) {
    if (!(error instanceof UserError) || io.signal.aborted) throw error;
    return [{ target, branch: '', status: 'error', message: error.message }];
  }
}

function withForkAdvice({ pull, target }: BackportLabel, result: TargetResult): TargetResult {
  const advice =
    "On the pull_request event of a fork's pull request, GitHub's token may only read. " +
    `Run the workflow by hand, with cherry-pick "#${pull}" and target-branches ${target}.`;
  return { ...result, message: `${result.message ?? ''}\n${advice}` };
}

/** Nobody watches the run that a label starts, so a backport that was not made gets one comment on its pull request. */
async function commentOnFailure(
  { connection, io }: Publisher,
  pull: number,
  result: TargetResult,
): Promise<void> {
  const { github, repository } = connection.upstream;
  const { target, status, message = '', commands } = result;
  const key = createHash('sha256').update(`${status} ${target}`).digest('hex').slice(0, 16);
  const marker = `<!-- runtime-ci:backport v1 ${key} -->`;
  const blocks = [
    paragraph('This was not backported to ', { code: target }, '.'),
    code(message),
    ...(commands ? [paragraph('To finish by hand:'), code(commands.join('\n'), 'sh')] : []),
  ];
  const body = `${toMarkdown(blocks, BODY_LENGTH - marker.length - 1)}\n${marker}`;
  const issue = { ...repository, issue_number: pull };
  const find = async (): Promise<unknown> => {
    const comments = await github.paginate(github.rest.issues.listComments, {
      ...issue,
      per_page: PAGE_SIZE,
    });
    return comments.find((comment) => comment.body?.endsWith(marker));
  };
  try {
    if (!(await find()))
      await github.writeOnce(() => github.rest.issues.createComment({ ...issue, body }), find);
  } catch (error) {
    if (!isRefusal(error, 403)) throw error;
    io.log.warn(`Cannot comment on #${pull}. ${error.message}`);
  }
}
