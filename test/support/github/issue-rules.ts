// What GitHub checks and records when an issue or a pull request is written to.
import { type Issue, type IssueEvent, sameName, timestamp } from './model.js';
import type { Repository } from './repository.js';
import { type Call, found, invalid, need, Refusal } from './route.js';

/** The issue or pull request in the path, once the token's permission for that kind is checked. */
export function issueFor(call: Call, level: 'read' | 'write') {
  const issue = found(call.repository.issue(call.params.issue_number ?? call.params.pull_number));
  need(call, `${issue.pull ? 'pull-requests' : 'issues'}: ${level}`);
  if (!issue.pull) needIssuesEnabled(call.repository);
  return issue;
}

export function needIssuesEnabled({ settings }: Repository) {
  if (settings.hasIssues === false) throw new Refusal(410, 'Issues has been disabled in this repository.');
}

export function checkLengths(resource: string, fields: { title?: string; body?: string }) {
  for (const [field, limit] of Object.entries({ title: 256, body: 65_536 })) {
    if ([...(fields[field] ?? '')].length > limit) {
      const message = `${field} is too long (maximum is ${limit} characters)`;
      throw invalid({ resource, code: 'custom', field, message });
    }
  }
  if (fields.title?.trim() === '') throw invalid({ resource, code: 'missing_field', field: 'title' });
}

/** GitHub silently drops the labels and assignees of a caller who may not triage. */
export function mayTriage({ token, repository }: Call) {
  return token.user.type === 'Bot' || (repository.roleOf(token.user.login) ?? 'read') !== 'read';
}

export function isAssignable(repository: Repository, login: string) {
  return !login.endsWith('[bot]') && repository.roleOf(login) !== undefined;
}

export function record({ token }: Call, issue: Issue, event: string, detail: Partial<IssueEvent> = {}) {
  issue.updatedAt = timestamp();
  issue.events.push({ event, actor: token.user, createdAt: issue.updatedAt, ...detail });
}

/** GitHub is known to refuse a whole list for one bad login when creating. We assume the same of every call. */
export function checkAssignees({ repository }: Call, logins: string[]) {
  if (logins.length > 10 || !logins.every((login) => isAssignable(repository, login))) {
    throw invalid({ resource: 'Issue', code: 'invalid', field: 'assignees' });
  }
}

export function assign(call: Call, issue: Issue, logins: string[]) {
  const added = logins.filter((login) => !issue.assignees.some((other) => sameName(login, other)));
  checkAssignees(call, [...issue.assignees, ...added]);
  for (const assignee of added.map((login) => call.github.user(login))) {
    issue.assignees.push(assignee.login);
    record(call, issue, 'assigned', { assignee });
  }
}

export function addLabels(call: Call, issue: Issue, labels: (string | { name: string })[]) {
  for (const given of labels) {
    const label = call.repository.ensureLabel(typeof given === 'string' ? given : given.name);
    if (issue.labels.includes(label)) continue;
    issue.labels.push(label);
    record(call, issue, 'labeled', { label });
  }
}

export function setState(call: Call, issue: Issue, state: Issue['state'], reason?: string) {
  if (state === issue.state) return;
  const closed = state === 'closed';
  issue.state = state;
  issue.stateReason = closed ? (reason ?? 'completed') : 'reopened';
  issue.closedAt = closed ? timestamp() : null;
  record(call, issue, closed ? 'closed' : 'reopened');
}
