import { heading, paragraph, table } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import { GitHub } from '../../github/client.js';
import { type Asset, type Release, TagRelease } from '../../github/releases.js';
import { findRepository } from '../../github/repository.js';
import { withTextFile } from '../../storage/text-file.js';
import { quoted } from '../../text/clip.js';
import { byteSize, count } from '../../text/quantities.js';
import type { Context, Outcome } from '../framework/command.js';
import { gapsIn } from '../verdict/complete.js';
import { judgeRun, readPlan } from '../verdict/run.js';
import { reportsOf } from '../verdict/judge.js';
import { gapsInRelease } from './gaps.js';
import type { ReleaseOptions } from './options.js';
import { CHECKSUMS, checksumsOf, type Package, packagesOf } from './packages.js';

type Output = 'url' | 'added';

/** Such as `v2.0.0-rc1` and `v2.0b1`. */
const PRERELEASE = /\d[-.]?(?:rc|alpha|beta|dev|pre|[ab]\d)/i;

/** A draft's body names the commit of its files in this, as a tag can move. */
const COMMIT_MARKER = /<!-- runtime-ci:release v1 ([0-9a-f]{40,64}) -->/;

/** @limit Releases: A tag such as `v1.2.0-rc1` gives a pre-release. A published release is never changed. */
export async function draftRelease(options: ReleaseOptions, context: Context): Promise<Outcome<Output>> {
  const tag = tagOf(options, context);
  if (!options.plan && context.host === 'actions') {
    throw new UserError(
      'There is no plan. The matrix workflow must have the output `plan`, which `runtime-ci init --update` adds.',
    );
  }
  const plan = await readPlan(options.plan, context);
  const { outcomes, faults } = await judgeRun(plan, { results: options.results }, context);
  const gaps = faults.length > 0 ? faults : [...gapsIn(plan, outcomes), ...gapsInRelease(plan, outcomes)];
  if (gaps.length > 0) {
    const message = `Nothing is released. ${gaps.join(' ')}`;
    return {
      failure: { exitCode: 1, message },
      report: [heading(`No release for ${tag}`), paragraph(message)],
    };
  }
  const packages = await packagesOf(reportsOf(outcomes), context.signal);

  const github = new GitHub(options.token, context);
  const target = new TagRelease(github, await findRepository(options.repo, context), tag);
  return withTextFile(CHECKSUMS, checksumsOf(packages), async (checksums) => {
    // The checksums come last, so that only a whole set has them.
    const files = [...packages, { ...checksums, leg: '' }];
    const { release, added } = await addTo(target, plan.sha, files, options, context);
    const done = options['dry-run'] ? 'would add' : 'added';
    const rows = files.map((file) => [
      { code: file.name },
      file.leg,
      byteSize(file.bytes),
      added.includes(file) ? done : 'already there',
    ]);
    return {
      outputs: { url: release?.html_url ?? '', added: checksumsOf(added) },
      report: [
        heading(`Release ${tag}${options['dry-run'] ? ' (dry run: nothing was written)' : ''}`),
        ...(release?.draft
          ? [paragraph('Review and publish ', { link: release.html_url, text: 'the draft' }, '.')]
          : []),
        table(['File', 'Leg', 'Size', 'State'], rows),
        ...(plan.skipped > 0
          ? [paragraph(`The plan skipped ${count(plan.skipped, 'leg')}, and its summary says why.`)]
          : []),
      ],
    };
  });
}

function tagOf({ tag }: ReleaseOptions, { env }: Context): string {
  const name = tag?.replace(/^refs\/tags\//, '') ?? /^refs\/tags\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1];
  if (name) return name;
  throw new UserError('This run is not for a tag. Run it when a tag is pushed, or set `tag`.');
}

/** Every check comes before the first write. */
async function addTo(
  target: TagRelease,
  commit: string,
  files: readonly Package[],
  options: ReleaseOptions,
  { log }: Context,
): Promise<{ release: Release | undefined; added: Package[] }> {
  await checkTag(target, commit);
  const found = await target.find();
  const added = found ? await missingFrom(found, target, commit, files) : [...files];
  if (options['dry-run']) return { release: found, added };

  const body =
    `Built from ${commit}. Check a download with \`sha256sum --check --ignore-missing ${CHECKSUMS}\`.\n\n` +
    `<!-- runtime-ci:release v1 ${commit} -->`;
  const release = found ?? (await target.draft({ body, prerelease: PRERELEASE.test(target.tag) }));
  for (const file of added) {
    const asset = await target.upload(release, file);
    // GitHub may not have worked out a new asset's digest yet.
    if (asset.digest ?? asset.size !== file.bytes) checkSame(asset, file, release);
    log.info(`Added ${file.name}`);
  }
  return { release, added };
}

async function checkTag(target: TagRelease, commit: string): Promise<void> {
  const tagged = await target.commit();
  if (tagged === commit) return;
  throw new UserError(
    tagged
      ? `The tag ${quoted(target.tag)} is on ${shortId(tagged)}, but the legs built ${shortId(commit)}. Nothing is released.`
      : `GitHub has no tag ${quoted(target.tag)}. Push it, and check that the token has \`contents: write\`.`,
  );
}

async function missingFrom(
  release: Release,
  target: TagRelease,
  commit: string,
  files: readonly Package[],
): Promise<Package[]> {
  const { html_url: url, target_commitish: named, body, draft } = release;
  const drafted = COMMIT_MARKER.exec(body ?? '')?.[1] ?? named;
  if (draft && /^[0-9a-f]{40,64}$/.test(drafted) && drafted !== commit) {
    throw new UserError(
      `The draft ${url} is of ${shortId(drafted)}, and the tag has since moved. Delete the draft, and run this again.`,
    );
  }
  const assets = await target.assets(release);
  const missing = files.filter((file) => {
    const asset = assets.get(file.name.toLowerCase());
    if (asset) checkSame(asset, file, release);
    return !asset;
  });
  if (draft || missing.length === 0) return missing;
  throw new UserError(
    `${url} is already published, and files go only into a draft. ` +
      'Make it a draft again, or delete it and keep its tag. Then run this again.',
  );
}

function checkSame({ name, digest }: Asset, { sha256 }: Package, { html_url: url }: Release): void {
  if (digest === `sha256:${sha256}`) return;
  const difference = digest ? 'with different bytes' : 'and GitHub gives no digest to compare';
  throw new UserError(
    `${url} already has ${name}, ${difference}. Nothing is ever replaced: to release this run's file, delete that one ` +
      `and any ${CHECKSUMS}, and run this job again.\nthere: ${digest ?? 'unknown'}\nbuilt: sha256:${sha256}`,
  );
}
