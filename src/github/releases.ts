// A tag's release and its assets. Nothing here publishes a release, or replaces an asset.
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub } from './client.js';
import { isRefusal, unlessMissing } from './errors.js';
import { PAGE_SIZE } from './limits.js';
import type { Repository } from './repository.js';

export type Release = RestEndpointMethodTypes['repos']['listReleases']['response']['data'][number];
export type Asset = Release['assets'][number];

export interface DraftRelease {
  readonly body: string;
  readonly prerelease: boolean;
}

export interface AssetFile {
  readonly name: string;
  readonly file: string;
  readonly bytes: number;
}

export class TagRelease {
  constructor(
    private readonly github: GitHub,
    private readonly repository: Repository,
    readonly tag: string,
  ) {}

  /** The commit that the tag is on now, if there is such a tag. */
  async commit(): Promise<string | undefined> {
    const where = { ...this.repository, ref: `tags/${this.tag}`, per_page: 1 };
    return (await unlessMissing(this.github.rest.repos.getCommit(where), 422))?.sha;
  }

  /** The published release, or else the oldest draft. Only a list shows drafts, and only to a token that may write. */
  async find(): Promise<Release | undefined> {
    const { listReleases } = this.github.rest.repos;
    const releases = await this.github.paginate(
      listReleases,
      { ...this.repository, per_page: PAGE_SIZE },
      ({ data }) => data.filter(({ tag_name: tag }) => tag === this.tag),
    );
    return releases.sort((left, right) => Number(left.draft) - Number(right.draft) || left.id - right.id)[0];
  }

  /**
   * The tag must exist, so that the draft need not name a commit. GitHub refuses one whose workflows differ from the
   * default branch's, unless the token may write workflows, which GITHUB_TOKEN never may.
   */
  draft({ body, prerelease }: DraftRelease): Promise<Release> {
    const fields = { ...this.repository, tag_name: this.tag, name: this.tag, body, prerelease, draft: true };
    return this.github.writeOnce(
      async () => (await this.github.rest.repos.createRelease(fields)).data,
      () => this.find(),
    );
  }

  /** The whole assets, by their names in lower case. */
  async assets(release: Release): Promise<Map<string, Asset>> {
    const whole = (await this.list(release)).filter(({ state }) => state === 'uploaded');
    return new Map(whole.map((asset) => [asset.name.toLowerCase(), asset]));
  }

  /** Returns the asset of that name, which is another's if a racing run came first. */
  async upload(release: Release, { name, file, bytes }: AssetFile): Promise<Asset> {
    const url = new URL(release.upload_url.replace(/\{.*\}$/, ''));
    url.searchParams.set('name', name);
    const find = async (): Promise<Asset | undefined> => (await this.assets(release)).get(name.toLowerCase());
    const send = async (): Promise<Asset> => {
      await this.clearBrokenUpload(release, name);
      return (await this.github.upload(url, { file, bytes })) as Asset;
    };
    try {
      return await this.github.writeOnce(send, find);
    } catch (error) {
      const taken = isRefusal(error, 422) && (await find());
      if (taken) return taken;
      throw error;
    }
  }

  /** An upload that breaks off leaves an asset with no content, which holds the name. */
  private async clearBrokenUpload(release: Release, name: string): Promise<void> {
    const broken = (await this.list(release)).find(
      (asset) => asset.name === name && asset.state !== 'uploaded',
    );
    if (!broken) return;
    await unlessMissing(
      this.github.rest.repos.deleteReleaseAsset({ ...this.repository, asset_id: broken.id }),
    );
  }

  private list({ id }: Release): Promise<Asset[]> {
    const where = { ...this.repository, release_id: id, per_page: PAGE_SIZE };
    return this.github.paginate(this.github.rest.repos.listReleaseAssets, where);
  }
}
