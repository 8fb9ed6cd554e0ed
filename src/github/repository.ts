import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import type { Environment } from '../os/environment.js';

/** Named as Octokit's parameters are, so that it can be spread into a call. */
export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

type RepositoryIo = Pick<Io, 'env' | 'cwd' | 'signal'>;

const HOST = /^(?:[a-z][a-z+]*:\/\/[^/]+\/|[^/:]+:\/?|github\.com\/)/i;
const OWNER_AND_NAME = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/;

/** Reads `owner/name`, or a repository's web, HTTPS or SSH address. */
export function repositoryIn(text: string): Repository | undefined {
  const path = text.replace(HOST, '').replace(/(?:\.git)?\/?$/, '');
  const [, owner, repo] = OWNER_AND_NAME.exec(path) ?? [];
  return owner && repo ? { owner, repo } : undefined;
}

export function parseRepository(text: string): Repository {
  const repository = repositoryIn(text);
  if (!repository) throw new UserError('Write it as owner/name.');
  return repository;
}

export function fullName({ owner, repo }: Repository): string {
  return `${owner}/${repo}`;
}

export function sameRepository(left: Repository, right: Repository): boolean {
  return fullName(left).toLowerCase() === fullName(right).toLowerCase();
}

/** The workflow's repository, or else the one that `origin` points to. */
export async function currentRepository(io: RepositoryIo): Promise<Repository | undefined> {
  return repositoryIn(io.env.GITHUB_REPOSITORY ?? '') ?? (await originOf(io));
}

export async function findRepository(given: Repository | undefined, io: RepositoryIo): Promise<Repository> {
  const repository = given ?? (await currentRepository(io));
  if (repository) return repository;
  throw new UserError(
    'Cannot tell which repository this is: no origin remote points to one. Pass --repo owner/name.',
  );
}

export async function originOf({ cwd, env, signal }: RepositoryIo): Promise<Repository | undefined> {
  // Every command's options import this file, and most runs never need git.
  const { Git } = await import('../git/git.js');
  const { stdout } = await new Git(cwd, env, signal).attempt(['config', '--get', 'remote.origin.url']);
  return HOST.test(stdout) ? repositoryIn(stdout.trim()) : undefined;
}

/** Where people and git reach GitHub, with no closing slash. */
export function serverUrl(env: Environment): string {
  return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
}

export function webUrl(repository: Repository, env: Environment): string {
  return `${serverUrl(env)}/${fullName(repository)}`;
}
