import { sameName } from '../model.js';
import type { Repository } from '../repository.js';
import {
  type Call,
  created,
  found,
  invalid,
  need,
  noContent,
  paged,
  permits,
  Refusal,
  type Routes,
} from '../route.js';

interface Release {
  id: number;
  tag_name: string;
  draft: boolean;
  assets: { id: number; name: string; size: number; digest: string | null; state: string; text?: string }[];
}

/** Oldest first, each with its `assets`. */
export function releasesOf(repository: Repository) {
  return (repository.settings.releases ??= []) as Release[];
}

function releaseView({ repository, github }: Call, release) {
  const api = `${github.url}/repos/${repository.fullName}/releases/${release.id}`;
  const html_url = `${repository.url}/releases/tag/${release.draft ? `untagged-${release.id}` : release.tag_name}`;
  return {
    ...release,
    html_url,
    upload_url: `${api}/assets{?name,label}`,
    assets: release.assets.map(assetView),
  };
}

/** The description's name for the state that the documents call `starter` is `open`. */
const assetView = ({ id, name, size, digest, state }) => ({ id, name, size, digest, state });

const releaseFor = ({ repository, params }: Call) =>
  found(releasesOf(repository).find(({ id }) => id === params.release_id));

export const routes: Routes = {
  /** Only a token that may write sees drafts. */
  'repos/list-releases'(call) {
    need(call, 'contents: read');
    const seesDrafts = permits(call.token, call.repository, 'contents: write');
    const releases = releasesOf(call.repository).filter(({ draft }) => seesDrafts || !draft);
    return paged(call, releases.toReversed(), (release) => releaseView(call, release));
  },

  /** A tag may have any number of drafts. A target with other workflows than the default branch's takes more rights. */
  'repos/create-release'(call) {
    need(call, 'contents: write');
    const { defaultBranch } = call.repository;
    const target = call.body.target_commitish ?? defaultBranch;
    const differing = [
      'diff',
      '--name-only',
      '--diff-filter=d',
      defaultBranch,
      target,
      '--',
      '.github/workflows',
    ];
    if (call.repository.git(differing) && !permits(call.token, call.repository, 'workflows: write')) {
      throw new Refusal(403, 'Resource not accessible by integration', {
        headers: { 'x-accepted-github-permissions': 'contents=write; contents=write,workflows=write' },
      });
    }
    const release = { id: call.github.nextId(), ...call.body, target_commitish: target, assets: [] };
    releasesOf(call.repository).push(release);
    return created(releaseView(call, release));
  },

  'repos/list-release-assets'(call) {
    need(call, 'contents: read');
    return paged(call, releaseFor(call).assets, assetView);
  },

  'repos/upload-release-asset'(call) {
    need(call, 'contents: write');
    const { assets } = releaseFor(call);
    const name = call.params.name.replace(/[^\w.+@-]/g, '.');
    if (assets.some((asset) => sameName(asset.name, name)))
      throw invalid({ resource: 'ReleaseAsset', code: 'already_exists', field: 'name' });
    assets.push({ id: call.github.nextId(), name, state: 'uploaded', ...call.body });
    return created(assetView(assets.at(-1)));
  },

  'repos/delete-release-asset'(call) {
    need(call, 'contents: write');
    const isIt = ({ id }) => id === call.params.asset_id;
    const { assets } = found(releasesOf(call.repository).find((release) => release.assets.some(isIt)));
    assets.splice(assets.findIndex(isIt), 1);
    return noContent();
  },
};
