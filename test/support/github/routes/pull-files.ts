import { found, need, paged, type Routes } from '../route.js';
import { changedFilesView } from '../views.js';

export const routes: Routes = {
  /** From the merge base to the head as it is now, and 3,000 at most. */
  'pulls/list-files'(call) {
    const { repository, params } = call;
    need(call, 'pull-requests: read');
    const pull = found(repository.issue(params.pull_number)?.pull);
    const head = pull.headSha ?? pull.headRepository.resolve(`refs/heads/${pull.head}`);
    repository.git(['fetch', '--quiet', pull.headRepository.gitDir, head]);
    const mergeBase = repository.git(['merge-base', pull.baseSha ?? `refs/heads/${pull.base}`, head]);
    return paged(call, changedFilesView(repository, mergeBase, head).slice(0, 3000), (file) => file);
  },
};
