import { BareRepository } from './bare-repository.js';
import { type Issue, type Pull, type Role, sameName, timestamp } from './model.js';
import type { LocalGitHub } from './server.js';

export interface RepositorySettings {
  defaultBranch?: string;
  private?: boolean;
  archived?: boolean;
  hasIssues?: boolean;
  /** The repository that this is a fork of. */
  parent?: Repository;
  /** Collaborators by login. */
  roles?: Record<string, Role>;
  /** Settings that only some routes know. */
  [other: string]: unknown;
}

type NewIssue = Partial<Omit<Issue, 'user'>> & { author?: string };
type NewPull = Omit<NewIssue, 'pull'> & Partial<Pull>;

export class Repository extends BareRepository {
  readonly owner: string;
  readonly name: string;
  readonly roles: Record<string, Role>;
  /** Pull requests too, oldest first. */
  readonly issues: Issue[] = [];
  readonly labels: { name: string; description?: string; color?: string }[] = [];

  constructor(
    readonly github: LocalGitHub,
    readonly fullName: string,
    gitDir: string,
    readonly settings: RepositorySettings,
  ) {
    super(gitDir, settings.defaultBranch ?? 'main');
    [this.owner, this.name] = fullName.split('/');
    this.roles = { ...settings.roles };
    for (const login of Object.keys(this.roles)) github.user(login);
  }

  /** Its web page, and what git clones. */
  get url() {
    return `${this.github.url}/${this.fullName}`;
  }

  roleOf(login: string): Role | undefined {
    if (sameName(login, this.owner)) return 'admin';
    return Object.entries(this.roles).find(([name]) => sameName(name, login))?.[1];
  }

  issue(number: number): Issue | undefined {
    return this.issues.findLast((issue) => issue.number === number);
  }

  /** Issues that are no pull requests. */
  get plainIssues() {
    return this.issues.filter((issue) => !issue.pull);
  }

  get pulls() {
    return this.issues.filter((issue) => issue.pull);
  }

  label(name: string) {
    return this.labels.find((label) => sameName(label.name, name));
  }

  /** Creates the label if need be, as GitHub does for one that an issue is given, and returns its name. */
  ensureLabel(name: string) {
    if (!this.label(name)) this.labels.push({ name });
    return this.label(name).name;
  }

  addIssue({ author = 'author', labels = [], ...fields }: NewIssue = {}): Issue {
    const createdAt = fields.createdAt ?? timestamp();
    const issue: Issue = {
      number: (this.issues.at(-1)?.number ?? 0) + 1,
      title: 'Untitled',
      body: null,
      user: this.github.user(author),
      state: 'open',
      stateReason: null,
      locked: false,
      labels: labels.map((name) => this.ensureLabel(name)),
      assignees: [],
      comments: [],
      events: [],
      createdAt,
      updatedAt: createdAt,
      closedAt: null,
      ...fields,
    };
    this.issues.push(issue);
    return issue;
  }

  addPull(fields: NewPull = {}): Issue {
    const pull: Pull = {
      base: this.defaultBranch,
      head: 'topic',
      headRepository: this,
      headSha: undefined,
      baseSha: undefined,
      draft: false,
      maintainerCanModify: false,
      mergedAt: null,
      landed: [],
      reviews: [],
      requestedReviewers: [],
      requestedTeams: [],
    };
    const rest = {};
    for (const [key, value] of Object.entries(fields)) (key in pull ? pull : rest)[key] = value;
    return this.addIssue({ ...rest, pull });
  }

  /** Records that the `landed` commits, which the test has put on the base branch, merged this pull request. */
  markMerged(issue: Issue, landed: string[]) {
    const { pull } = issue;
    const now = timestamp();
    pull.headSha ??= pull.headRepository.resolve(`refs/heads/${pull.head}`) ?? landed.at(-1);
    pull.baseSha ??= this.resolve(`${landed[0]}^`);
    Object.assign(pull, { landed, mergedAt: now });
    Object.assign(issue, { state: 'closed', closedAt: now, updatedAt: now });
    const actor = this.github.user('maintainer');
    issue.events.push({ event: 'merged', actor, createdAt: now, commit: landed.at(-1) });
    this.attempt(['update-ref', `refs/pull/${issue.number}/head`, pull.headSha]);
  }

  addComment(issue: Issue, author: string, body: string) {
    issue.updatedAt = timestamp();
    const user = this.github.user(author);
    issue.comments.push({ id: this.github.nextId(), user, body, createdAt: issue.updatedAt });
    return issue.comments.at(-1);
  }
}
