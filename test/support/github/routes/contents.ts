import { found, need, ok, type Routes } from '../route.js';

export const routes: Routes = {
  /** Only plain files. */
  'repos/get-content'(call) {
    const { repository, params } = call;
    need(call, 'contents: read');
    const { status, stdout } = repository.attempt(['cat-file', 'blob', `${params.ref}:${params.path}`]);
    found(status === 0);
    return ok({
      type: 'file',
      path: params.path,
      encoding: 'base64',
      content: Buffer.from(stdout).toString('base64'),
    });
  },

  /** Always recursive. */
  'git/get-tree'(call) {
    const { repository, params } = call;
    need(call, 'contents: read');
    const commit = found(repository.resolve(params.tree_sha));
    const lines = repository
      .git(['ls-tree', '-r', '-t', '-z', commit])
      .matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g);
    const tree = Array.from(lines, ([, mode, type, sha, path]) => ({ mode, type, sha, path }));
    return ok({ tree, truncated: false });
  },

  'git/get-ref'(call) {
    need(call, 'contents: read');
    const ref = `refs/${call.params.ref}`;
    return ok({ ref, object: { type: 'commit', sha: found(call.repository.resolve(ref)) } });
  },
};
