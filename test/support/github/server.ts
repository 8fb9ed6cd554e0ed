import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import path from 'node:path';
import { scratch } from '../scratch.js';
import { emailOf } from './bare-repository.js';
import type { Fault } from './faults.js';
import { GIT_PATH, serveGit } from './git-http.js';
import { type Permissions, sameName, type Token, type User } from './model.js';
import { Repository, type RepositorySettings } from './repository.js';
import { discoverRoutes, serveApi } from './rest.js';
import type { Routes } from './route.js';

export const ACTIONS_BOT = 'github-actions[bot]';

export interface ApiRequest {
  operation: string;
  method: string;
  params;
  body;
  headers: IncomingHttpHeaders;
  status?: number;
}

export interface GitRequest {
  operation: 'git-fetch' | 'git-push';
  /** The repository's. */
  name: string;
  endpoint: string;
  /** Every Authorization header, as sent. */
  authorizations: string[];
  status?: number;
  /** The size of the answer. */
  bytes?: number;
}

/** A stateful GitHub on loopback: the REST API, and git over HTTP. See README.md. */
export class LocalGitHub {
  url: string;
  readonly users: User[] = [];
  readonly tokens = new Map<string, Token>();
  readonly repositories: Repository[] = [];
  readonly requests: ApiRequest[] = [];
  readonly gitRequests: GitRequest[] = [];
  /** Traffic that GitHub's description does not allow, and routes that threw. `stop` fails on any. */
  readonly violations: string[] = [];
  private readonly faults: (Fault & { operation: string })[] = [];
  private lastId = 1000;
  private readonly server = createServer((request, response) => {
    (GIT_PATH.test(request.url) ? serveGit : serveApi)(this, request, response).catch((error) => {
      if (request.complete) this.violations.push(`${request.method} ${request.url}: ${error.stack}`);
      // Not a 5xx, which the client would retry.
      if (!response.headersSent) response.writeHead(418, { 'content-type': 'text/plain' });
      response.end(error.message);
    });
  });

  private constructor(
    readonly routes: Routes,
    private readonly folder: string,
  ) {}

  /** `routes` add to, or replace, those in routes/. `folder` holds the repositories. */
  static async start({ routes = {}, folder = scratch() }: { routes?: Routes; folder?: string } = {}) {
    const github = new LocalGitHub({ ...(await discoverRoutes()), ...routes }, folder);
    // A client may rest longer than Node's five seconds, and must not then write to a closing socket.
    github.server.keepAliveTimeout = 0;
    await once(github.server.listen(0, '127.0.0.1'), 'listening');
    github.url = `http://127.0.0.1:${(github.server.address() as { port: number }).port}`;
    return github;
  }

  async stop() {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
    if (this.violations.length > 0) throw new Error(`The local GitHub saw:\n${this.violations.join('\n')}`);
  }

  nextId() {
    return ++this.lastId;
  }

  findUser(login: string) {
    return this.users.find((user) => sameName(user.login, login));
  }

  /** The account, made on first use. A login that ends in `[bot]` is a bot. */
  user(login: string): User {
    const type = login.endsWith('[bot]') ? 'Bot' : 'User';
    if (!this.findUser(login)) this.users.push({ id: this.nextId(), login, type, email: emailOf(login) });
    return this.findUser(login);
  }

  /** By default a workflow's GITHUB_TOKEN, with all that `permissions` can grant. */
  addToken({ login = ACTIONS_BOT, permissions }: { login?: string; permissions?: Permissions } = {}) {
    const user = this.user(login);
    const value = `${user.type === 'Bot' ? 'ghs' : 'ghp'}_local${this.nextId()}`;
    permissions ??= { actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' };
    this.tokens.set(value, { value, user, permissions });
    return value;
  }

  repository(fullName: string) {
    return this.repositories.find((repository) => sameName(repository.fullName, fullName));
  }

  /** A fork starts with its parent's branches. */
  addRepository(fullName = 'acme/runtime', settings: RepositorySettings = {}) {
    const gitDir = path.join(this.folder, `${this.nextId()}.git`);
    const repository = new Repository(this, fullName, gitDir, settings);
    if (settings.parent) repository.git(['fetch', '-q', settings.parent.gitDir, 'refs/heads/*:refs/heads/*']);
    this.repositories.push(repository);
    return repository;
  }

  canSee({ user }: Token, repository: Repository) {
    return !repository.settings.private || user.type === 'Bot' || repository.roleOf(user.login) !== undefined;
  }

  /** The variables with which a runner points an action at this server. */
  env(repository: Repository = this.repositories[0]) {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
      GITHUB_SERVER_URL: this.url,
      GITHUB_REPOSITORY: repository.fullName,
    };
  }

  /** `operation` is an operation id, `graphql`, `git-push`, `git-fetch`, or `*` for any API call. */
  inject(operation: string, fault: Fault) {
    this.faults.push({ times: 1, ...fault, operation });
  }

  takeFault(request: ApiRequest | GitRequest) {
    const names = [request.operation, 'method' in request && '*'];
    const fault = this.faults.find(
      ({ operation, times, when }) => times > 0 && names.includes(operation) && (when?.(request) ?? true),
    );
    if (fault) fault.times--;
    return fault;
  }

  /** The API calls that were not reads. */
  get writes() {
    return this.requests.filter(({ method }) => method !== 'GET');
  }

  callsTo(operation: string) {
    return this.requests.filter((request) => request.operation === operation);
  }
}
