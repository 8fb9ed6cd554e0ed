// A version tag calls the project's own matrix workflow, which can reach its runners and secrets, and then ours.
import { callerJob, type Permissions } from './nightly.js';
import { expression as $ } from './syntax.js';

export function drafterOf({ repository, ref }: { repository: string; ref: string }): string {
  return `${repository}/.github/workflows/draft-release.yml@${ref}`;
}

/**
 * `called` is the name of the matrix workflow's file, and `drafter` the `uses` of ours.
 * @limit Releases: A private repository has attestations only on Enterprise Cloud, so `init` sets `attest: false` for
 * it.
 * @limit Releases: Packages reach the release as artifacts, so after 7 days a rerun must build them again.
 */
export function releases(called: string, permissions: Permissions, drafter: string): string {
  return `name: Draft release

on:
  push:
    tags: ['v[0-9]*']

permissions: {}

jobs:
${callerJob('matrix', called, permissions)}
  release:
    needs: matrix
    uses: ${drafter}
    permissions:
      attestations: write
      contents: write
      id-token: write
    with:
      plan: ${$('needs.matrix.outputs.plan')}
      # A private repository has attestations only on Enterprise Cloud. There, set this to true.
      attest: ${$('!github.event.repository.private')}
`;
}
