import { addLabels, issueFor, mayTriage, record } from '../issue-rules.js';
import { type Issue, sameName } from '../model.js';
import {
  type Call,
  created,
  found,
  invalid,
  need,
  noContent,
  ok,
  paged,
  Refusal,
  type Routes,
} from '../route.js';
import { labelView } from '../views.js';

const labelsOf = ({ repository }: Call, issue: Issue) =>
  issue.labels.map((name) => labelView(repository, name));

function needToManageLabels(call: Call) {
  need(call, 'issues: write', 'pull-requests: write');
  const { login, type } = call.token.user;
  found(type === 'Bot' || ['write', 'maintain', 'admin'].includes(call.repository.roleOf(login)));
}

export const routes: Routes = {
  'issues/get-label': ({ repository, params }) =>
    ok(labelView(repository, found(repository.label(params.name)).name)),

  'issues/create-label'(call) {
    const { repository, body } = call;
    needToManageLabels(call);
    const refuse = (field: string, code: string) => invalid({ resource: 'Label', field, code });
    if (repository.label(body.name)) throw refuse('name', 'already_exists');
    if (body.name.length > 50) throw refuse('name', 'invalid');
    if (body.description?.length > 100) throw refuse('description', 'invalid');
    repository.labels.push(body);
    return created(labelView(repository, body.name));
  },

  'issues/delete-label'(call) {
    const { repository, params } = call;
    needToManageLabels(call);
    const label = found(repository.label(params.name));
    repository.labels.splice(repository.labels.indexOf(label), 1);
    for (const issue of repository.issues) issue.labels = issue.labels.filter((name) => name !== label.name);
    return noContent();
  },

  'issues/list-labels-on-issue': (call) =>
    paged(call, labelsOf(call, issueFor(call, 'read')), (view) => view),

  'issues/add-labels'(call) {
    const issue = issueFor(call, 'write');
    if (!mayTriage(call)) throw new Refusal(403, 'Must have admin rights to Repository.');
    addLabels(call, issue, call.body.labels ?? call.body);
    return ok(labelsOf(call, issue));
  },

  'issues/remove-label'(call) {
    const issue = issueFor(call, 'write');
    const label = issue.labels.find((name) => sameName(name, call.params.name));
    if (!label) throw new Refusal(404, 'Label does not exist');
    issue.labels = issue.labels.filter((name) => name !== label);
    record(call, issue, 'unlabeled', { label });
    return ok(labelsOf(call, issue));
  },
};
