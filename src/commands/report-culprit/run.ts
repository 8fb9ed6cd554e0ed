// This job holds the write token, so it runs none of the project's code.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { requireProject } from '../../config/locate.js';
import { historyRefOf } from '../../config/watch.js';
import { type Block, heading, paragraph, type Span } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { UserError } from '../../errors/errors.js';
import { openCheckout, pathInRepository } from '../../git/checkout.js';
import { subjectOf } from '../../git/commits.js';
import { shortId } from '../../git/short-id.js';
import { GitHub } from '../../github/client.js';
import { BODY_LENGTH } from '../../github/limits.js';
import { findRepository, webUrl } from '../../github/repository.js';
import { unsharded } from '../../result/series.js';
import { clip } from '../../text/clip.js';
import { describeFinding } from '../../watch/culprit/describe.js';
import { type CulpritFinding, culpritOf, progressFormat, readFinding } from '../../watch/culprit/finding.js';
import { withHistoryStore } from '../../watch/history/open.js';
import { type Breakage, type State, withBreakage } from '../../watch/history/state.js';
import type { HistoryStore } from '../../watch/history/store.js';
import { readCulprit } from '../../watch/issues/culprit.js';
import { startSearches } from '../../watch/issues/start-searches.js';
import { syncIssues } from '../../watch/issues/sync.js';
import { whatBroke } from '../../watch/issues/texts.js';
import type { Context, Outcome } from '../framework/command.js';
import type { ReportOptions } from './options.js';
import { type ReportJob, revertCulprit, type RevertOutcome } from './revert.js';

type ReportOutput = 'issue-url' | 'pull-request-url';

/** What becomes of the breakage, and what the report says. */
interface IssueUpdate extends Omit<RevertOutcome, 'blocks'> {
  readonly blocks: readonly Block[];
  readonly changes: Partial<Breakage>;
}

export async function reportCulprit(
  options: ReportOptions,
  context: Context,
): Promise<Outcome<ReportOutput>> {
  const file = path.resolve(context.cwd, options.finding);
  const finding = existsSync(file) ? await readFinding(file) : undefined;
  const { project, file: config } = await requireProject(options, context.cwd);
  const checkout = await openCheckout(options.path, { anyOwner: context.host === 'actions' }, context);
  const repository = await findRepository(undefined, context);
  const github = new GitHub(options.token, context);
  const tracker = { github, repository, webUrl: webUrl(repository, context.env) };
  const { default_branch: branch } = (await github.rest.repos.get({ ...repository })).data;
  if (checkout.branch !== branch)
    throw new UserError(
      `Only a search on the default branch is reported. Run this with ${branch} checked out.`,
    );

  const ref = historyRefOf(project, pathInRepository(checkout, config));
  return withHistoryStore({ ref, token: options.token, folder: checkout.root }, context, async (store) => {
    const breakage = (await store.readState())?.breakages.find(({ id }) => id === options.breakage);
    if (!breakage) throw new UserError(`${ref} holds no breakage ${options.breakage}.`);
    const job = { options, context, checkout, project, tracker, branch, breakage };
    const { blocks, changes, pull, error } = await prepareUpdate(job, finding);
    const state = await applyUpdate(store, job, changes);
    const issue = state.breakages.find(({ id }) => id === breakage.id)?.issue;
    return {
      failure: error ? { exitCode: 2, message: error } : undefined,
      outputs: { 'issue-url': issue?.url ?? '', 'pull-request-url': pull?.url ?? '' },
      report: [
        heading(issue ? ['Reported in ', { link: issue.url, text: `#${issue.number}` }] : 'Reported'),
        ...blocks,
      ],
    };
  });
}

async function prepareUpdate(job: ReportJob, finding: CulpritFinding | undefined): Promise<IssueUpdate> {
  const { options, project, tracker, breakage } = job;
  // A rerun that comes late, or fails, must not take back what the issue says.
  if (breakage.finding && (!finding || (breakage.finding.culprit && breakage.mendedAt)))
    return { blocks: [paragraph('The issue keeps the earlier finding.')], changes: {} };
  if (!finding) return searchFailed(job);

  const id = culpritOf(finding);
  const culprit = id ? await readCulprit(tracker, id, breakage) : undefined;
  const goesOn = options.search !== undefined && hasAdvanced(finding, breakage);
  const revert =
    culprit && project.watch?.revert && !goesOn ? await revertCulprit(job, finding, culprit) : undefined;
  const next = goesOn ? [paragraph('Another job goes on with the search.')] : (revert?.blocks ?? []);
  const blocks = [
    ...describeFinding(finding, next, tracker.webUrl),
    paragraph(linkToRun(job), " keeps each commit's log for a time."),
  ];
  const [part] = breakage.parts;
  const subject = culprit && clip(subjectOf(culprit.message), 100);
  return {
    ...revert,
    blocks,
    changes: {
      search: finding.progress,
      searched: !goesOn,
      finding: {
        culprit: id,
        subject,
        author: culprit?.author,
        revert: revert?.pull ?? (breakage.finding?.culprit === id ? breakage.finding?.revert : undefined),
        isPartial: finding.unexplained.length > 0 || undefined,
        title:
          culprit &&
          `${unsharded(part.series)}: ${whatBroke(part)} since ${shortId(culprit.id)}: ${subject ?? ''}`,
        markdown: toMarkdown(blocks, BODY_LENGTH / 3),
      },
    },
  };
}

/** A search that learns nothing in all its time would run for ever. */
function hasAdvanced({ isOutOfTime, progress }: CulpritFinding, { search, mendedAt }: Breakage): boolean {
  const earlier = progressFormat.safeParse(search).data;
  const known = earlier?.question === progress?.question ? (earlier?.observations.length ?? 0) : 0;
  return Boolean(isOutOfTime) && !mendedAt && (progress?.observations.length ?? 0) > known;
}

function linkToRun({ tracker, context: { env } }: ReportJob): Span {
  const text = 'The search for the culprit';
  return env.GITHUB_RUN_ID ? { link: `${tracker.webUrl}/actions/runs/${env.GITHUB_RUN_ID}`, text } : text;
}

function searchFailed(job: ReportJob): IssueUpdate {
  const blocks = [paragraph(linkToRun(job), ' failed, so nobody is blamed.')];
  return { blocks, changes: { finding: { markdown: toMarkdown(blocks) } } };
}

async function applyUpdate(store: HistoryStore, job: ReportJob, changes: Partial<Breakage>): Promise<State> {
  const { options, context, tracker, branch, breakage } = job;
  const changed = await store.changeState((now) =>
    withBreakage(now, breakage.id, (each) => ({ ...each, ...changes })),
  );
  const state = await syncIssues(store, tracker, context, changed);
  if (options.search && changes.searched === false)
    await startSearches(store, tracker, { workflow: options.search, branch }, state);
  return state;
}
