// Puts the packages of a whole, green matrix into a draft release.
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import type { Asset, Release, TagRelease } from '../../github/releases.js';
import type { Io } from '../../io/io.js';
import { withTextFile } from '../../storage/text-file.js';
import { clip, quoted } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import { findMatrixGaps } from '../verdict/complete.js';
import { countedReports } from '../verdict/outcomes.js';
import type { Verdict } from '../verdict/verdict.js';
import { CHECKSUMS, formatChecksums, type ReleaseFile } from './packages.js';

/** The tags of pre-releases look like `v2.0.0-rc1` and `v2.0b1`. */
const PRERELEASE = /\d[-.]?(?:rc|alpha|beta|dev|pre|[ab]\d)/i;

/** A draft's body names the commit of its files in this, as a tag can move. */
const COMMIT_MARKER = /<!-- runtime-ci:release v1 ([0-9a-f]{40,64}) -->/;

export interface DraftRequest {
  /** The commit that the legs built. */
  readonly commit: string;
  readonly packages: readonly ReleaseFile[];
  readonly dryRun: boolean;
}

export interface DraftedRelease {
  /** A dry run that finds no release has none. */
  readonly release: Release | undefined;
  /** The packages, and then the file of their checksums. */
  readonly files: readonly ReleaseFile[];
  /** Those of `files` that the release lacked. */
  readonly added: readonly ReleaseFile[];
}

/**
 * Gives a sentence for each thing that keeps a run from being released.
 * @limit Releases: Nothing is released if a `build_only` leg made a package, or if the plan is of a branch and left
 * out legs for their `branches`.
 */
export function findReleaseGaps({ plan, outcomes, faults }: Verdict): readonly string[] {
  if (faults.length > 0) return faults;
  const gaps = findMatrixGaps(plan, outcomes);
  if (plan.offBranch) {
    gaps.push(
      `The plan left out ${count(plan.offBranch, 'leg')} of other branches. Plan for the tag, which runs those too.`,
    );
  }
  const untested = countedReports(outcomes)
    .filter(({ status, artifacts }) => status === 'built' && artifacts.length > 0)
    .map(({ leg }) => leg);
  if (untested.length > 0) {
    gaps.push(
      `These legs made packages and ran no test: ${clip(untested.join(', '), 300)}. ` +
        'Take build_only or `package` out of each.',
    );
  }
  return gaps;
}

/** @limit Releases: A tag such as `v1.2.0-rc1` gives a pre-release. A published release is never changed. */
export function fillDraft(target: TagRelease, request: DraftRequest, io: Io): Promise<DraftedRelease> {
  return withTextFile(CHECKSUMS, formatChecksums(request.packages), async (checksums) => {
    // The checksums come last, so that only a whole set has them.
    const files = [...request.packages, { ...checksums, leg: '' }];
    return { files, ...(await addFiles(target, files, request, io)) };
  });
}

/** Every check comes before the first write. */
async function addFiles(
  target: TagRelease,
  files: readonly ReleaseFile[],
  { commit, dryRun }: DraftRequest,
  { log }: Io,
): Promise<Omit<DraftedRelease, 'files'>> {
  await checkTag(target, commit);
  const found = await target.find();
  const added = found ? await findMissingFiles(found, target, commit, files) : [...files];
  if (dryRun) return { release: found, added };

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

async function findMissingFiles(
  release: Release,
  target: TagRelease,
  commit: string,
  files: readonly ReleaseFile[],
): Promise<ReleaseFile[]> {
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

function checkSame({ name, digest }: Asset, { sha256 }: ReleaseFile, { html_url: url }: Release): void {
  if (digest === `sha256:${sha256}`) return;
  const difference = digest ? 'with different bytes' : 'and GitHub gives no digest to compare';
  throw new UserError(
    `${url} already has ${name}, ${difference}. Nothing is ever replaced: to release this run's file, delete that one ` +
      `and any ${CHECKSUMS}, and run this job again.\nthere: ${digest ?? 'unknown'}\nbuilt: sha256:${sha256}`,
  );
}
