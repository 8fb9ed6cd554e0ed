import { isSigned } from '../pull-rules.js';
import type { Repository } from '../repository.js';
import { created, found, need, ok, Refusal, type Routes } from '../route.js';

function gitCommitView(repository: Repository, id: string) {
  const [{ sha, tree, parents, author, committer, message }] = repository.log(['-1', id]);
  const verified = isSigned(repository, sha);
  const verification = { verified, reason: verified ? 'valid' : 'unsigned' };
  return {
    sha,
    message,
    author,
    committer,
    verification,
    tree: { sha: tree },
    parents: parents.map((parent) => ({ sha: parent })),
  };
}

export const routes: Routes = {
  /** Signs for a bot that names no author or committer. The signature is only a header of the right name. */
  'git/create-commit'(call) {
    const { repository, token } = call;
    const {
      tree,
      parents = [],
      message,
      author = { name: token.user.login, email: token.user.email },
    } = call.body;
    need(call, 'contents: write');
    for (const id of [tree, ...parents]) {
      if (repository.attempt(['cat-file', '-e', id]).status !== 0)
        throw new Refusal(422, `${id} does not exist`);
    }
    const signs = token.user.type === 'Bot' && !call.body.author && !call.body.committer;
    const committer = signs
      ? { name: 'GitHub', email: 'noreply@github.com' }
      : (call.body.committer ?? author);
    const now = `${Math.floor(Date.now() / 1000)} +0000`;
    const headers = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${author.name} <${author.email}> ${now}`,
      `committer ${committer.name} <${committer.email}> ${now}`,
      ...(signs ? ['gpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----'] : []),
    ];
    const input = `${headers.join('\n')}\n\n${message}`;
    return created(
      gitCommitView(repository, repository.git(['hash-object', '-w', '-t', 'commit', '--stdin'], { input })),
    );
  },

  'git/get-commit'(call) {
    need(call, 'contents: read');
    return ok(gitCommitView(call.repository, found(call.repository.resolve(call.params.commit_sha))));
  },
};
