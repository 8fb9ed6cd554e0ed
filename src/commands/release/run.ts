import { type Block, heading, paragraph, table } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { GitHub } from '../../github/client.js';
import { TagRelease } from '../../github/releases.js';
import { findRepository } from '../../github/repository.js';
import type { Plan } from '../../matrix/plan-format.js';
import { type DraftedRelease, fillDraft, findReleaseGaps } from '../../matrix/release/draft.js';
import { checkVersions, collectPackages, formatChecksums } from '../../matrix/release/packages.js';
import { countedReports } from '../../matrix/verdict/outcomes.js';
import { judgeRun, NO_JOBS } from '../../matrix/verdict/verdict.js';
import { byteSize, count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import { historyOpener } from '../shared/past-runs.js';
import { readPlannedRun } from '../shared/planned-run.js';
import type { ReleaseOptions } from './options.js';

export async function draftRelease(
  options: ReleaseOptions,
  context: Context,
): Promise<Outcome<'url' | 'added'>> {
  const tag = chooseTag(options, context);
  if (!options.plan && context.host === 'actions') {
    throw new UserError(
      'There is no plan. The matrix workflow must have the output `plan`, which `runtime-ci init --update` adds.',
    );
  }
  const { plan, files } = await readPlannedRun(options, context);
  const openHistory = historyOpener(plan, { token: options.token, mustRead: true }, context);
  const verdict = await judgeRun(plan, files, NO_JOBS, openHistory, context);
  const gaps = findReleaseGaps(verdict);
  if (gaps.length > 0) {
    const message = `Nothing is released. ${gaps.join(' ')}`;
    return {
      failure: { exitCode: 1, message },
      report: [heading(`No release for ${tag}`), paragraph(message)],
    };
  }
  const packages = await collectPackages(countedReports(verdict.outcomes), context.signal);
  await checkVersions(packages, tag);

  const github = new GitHub(options.token, context);
  const target = new TagRelease(github, await findRepository(options.repo, context), tag);
  const dryRun = options['dry-run'];
  const drafted = await fillDraft(target, { commit: plan.sha, packages, dryRun }, context);
  return {
    outputs: { url: drafted.release?.html_url ?? '', added: formatChecksums(drafted.added) },
    report: releaseReport(drafted, plan, { tag, dryRun }),
  };
}

function chooseTag({ tag }: ReleaseOptions, { env }: Context): string {
  const name = tag?.replace(/^refs\/tags\//, '') ?? /^refs\/tags\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1];
  if (name) return name;
  throw new UserError('This run is not for a tag. Run it when a tag is pushed, or set `tag`.');
}

function releaseReport(
  { release, files, added }: DraftedRelease,
  { skipped }: Plan,
  { tag, dryRun }: { tag: string; dryRun: boolean },
): Block[] {
  const done = dryRun ? 'would add' : 'added';
  const rows = files.map((file) => [
    { code: file.name },
    file.leg,
    byteSize(file.bytes),
    added.includes(file) ? done : 'already there',
  ]);
  const blocks = [heading(`Release ${tag}${dryRun ? ' (dry run: nothing was written)' : ''}`)];
  if (release?.draft)
    blocks.push(paragraph('Review and publish ', { link: release.html_url, text: 'the draft' }, '.'));
  blocks.push(table(['File', 'Leg', 'Size', 'State'], rows));
  if (skipped > 0)
    blocks.push(paragraph(`The plan skipped ${count(skipped, 'leg')}, and its summary says why.`));
  return blocks;
}
