import type { Token } from './model.js';
import type { Repository } from './repository.js';
import type { LocalGitHub } from './server.js';

export interface Call {
  github: LocalGitHub;
  /** The one in the path, for an operation under /repos. */
  repository: Repository;
  token: Token;
  /** Path and query parameters, typed as the description says. */
  params;
  body;
  url: URL;
}

export interface Reply {
  status: number;
  /** Required fields that it lacks are filled in from the description. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Handlers by operation id. The one id outside the description is `graphql`. */
export type Routes = Record<string, (call: Call) => Reply | Promise<Reply>>;

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const created = (body: unknown): Reply => ({ status: 201, body });
export const noContent = (): Reply => ({ status: 204 });

/** Thrown by a route to answer with an error. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(
    status: number,
    message: string,
    extra: { errors?: unknown[]; headers?: Reply['headers'] } = {},
  ) {
    super(message);
    const body = { message, errors: extra.errors, documentation_url: 'https://docs.github.com/rest' };
    this.reply = { status, body, headers: extra.headers };
  }
}

export function invalid(error: { resource: string; code: string; field?: string; message?: string }) {
  return new Refusal(422, 'Validation Failed', { errors: [error] });
}

export function found<Value>(value: Value | undefined): Value {
  if (!value) throw new Refusal(404, 'Not Found');
  return value;
}

/** Whether the token has a permission such as `issues: write`. A person's token is also bound by their role. */
export function permits(token: Token, repository: Repository, permission: string) {
  const [scope, level] = permission.split(': ');
  if (level === 'read') return !repository.settings.private || token.permissions[scope] !== undefined;
  const canPush = ['write', 'maintain', 'admin'].includes(repository.roleOf(token.user.login));
  const needsPush = token.user.type === 'User' && ['contents', 'workflows'].includes(scope);
  return token.permissions[scope] === 'write' && (canPush || !needsPush);
}

/** Refuses the call unless the token has one of these permissions. */
export function need({ token, repository }: Call, ...permissions: string[]) {
  if (repository.settings.archived && permissions[0].endsWith('write')) {
    throw new Refusal(403, 'Repository was archived so is read-only.');
  }
  if (permissions.some((permission) => permits(token, repository, permission))) return;
  const accepted = permissions.map((permission) => permission.replace(': ', '=').replace('-', '_'));
  const holder = token.user.type === 'Bot' ? 'integration' : 'personal access token';
  throw new Refusal(403, `Resource not accessible by ${holder}`, {
    headers: { 'x-accepted-github-permissions': accepted.join('; ') },
  });
}

/** The page that the call asks for, with GitHub's sizes and Link header. */
export function paged<Item>({ params, url }: Call, items: Item[], render: (item: Item) => unknown) {
  const size = Math.min(params.per_page ?? 30, 100);
  const page = params.page ?? 1;
  const last = Math.ceil(items.length / size);
  const link = (rel: string, number: number) => {
    const target = new URL(url);
    target.searchParams.set('page', String(number));
    return `<${target}>; rel="${rel}"`;
  };
  const links = [
    ...(page < last ? [link('next', page + 1), link('last', last)] : []),
    ...(page > 1 ? [link('prev', page - 1), link('first', 1)] : []),
  ];
  const body = items.slice((page - 1) * size, page * size).map((item) => render(item));
  return { status: 200, body, headers: links.length > 0 ? { link: links.join(', ') } : {} };
}
