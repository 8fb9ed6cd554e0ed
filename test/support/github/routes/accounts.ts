import { found, ok, Refusal, type Routes } from '../route.js';
import { repositoryView, userView } from '../views.js';

export const routes: Routes = {
  'repos/get'({ repository }) {
    const { parent } = repository.settings;
    const origin = parent && repositoryView(parent);
    return ok({ ...repositoryView(repository), parent: origin, source: origin });
  },

  /** `permission` shows maintain as write and triage as read. Anyone may read a public repository. */
  'repos/get-collaborator-permission-level'({ github, repository, params }) {
    const role = repository.roleOf(params.username);
    const user = role ? github.user(params.username) : found(github.findUser(params.username));
    const name = role ?? (repository.settings.private ? 'none' : 'read');
    const permission = { maintain: 'write', triage: 'read' }[name] ?? name;
    return ok({ permission, role_name: name, user: { ...userView(user), role_name: name } });
  },

  'users/get-authenticated'({ token }) {
    if (token.user.type === 'Bot') throw new Refusal(403, 'Resource not accessible by integration');
    return ok(userView(token.user));
  },

  'users/get-by-username': ({ github, params }) => ok(userView(found(github.findUser(params.username)))),
};
