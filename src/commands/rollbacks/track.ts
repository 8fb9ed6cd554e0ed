// `rollback-issue`: turns the inputs and the event into a request for the engine.
import { GitHub } from '../../github/client.js';
import { findRepository, fullName, webUrl } from '../../github/repository.js';
import { CommitLister } from '../../rollbacks/history/ranges.js';
import { trackRollbacks } from '../../rollbacks/track.js';
import { BLAME_MARKERS } from '../../watch/issues/marker.js';
import type { Context, Outcome } from '../framework/command.js';
import { listEventCommits, readBranch } from './event-commits.js';
import { type IssueOptions, rulesFrom } from './options.js';
import { toOutcome } from './report.js';

export async function runRollbackIssue(options: IssueOptions, context: Context): Promise<Outcome<'issues'>> {
  const repository = await findRepository(options.repo, context);
  const github = new GitHub(options.token, context);
  const lister = new CommitLister(github, repository);
  const commits = await (options.commits.length > 0
    ? lister.inRanges(options.commits)
    : listEventCommits(lister, context.env));
  const dryRun = options['dry-run'];
  const request = {
    repository,
    commits,
    branch: await readBranch(context.env),
    rules: rulesFrom(options, fullName(repository)),
    templates: { title: options.title, body: options.body },
    labels: options.labels,
    blameMarkers: BLAME_MARKERS,
    maxRollbacks: options['max-rollbacks'],
    dryRun,
  };
  const tracking = await trackRollbacks(github, request, context);
  return toOutcome(tracking, {
    read: commits.length,
    repositoryUrl: webUrl(repository, context.env),
    dryRun,
  });
}
