import type { Environment } from '../../os/environment.js';
import { secretsInValue } from '../../os/secret-variables.js';
import { Secrets } from '../../text/secrets.js';
import { authorizationOf, type Sharing } from './sharing.js';

const WITH_URLS = ['RUNTIME_CI_REMOTE_CACHE', 'CCACHE_REMOTE_STORAGE', 'CCACHE_SECONDARY_STORAGE'];

/** The credentials that a leg knows of: those of the job, which are `held`, and those in its own settings. */
export function collectSecrets(
  { cache, executor }: Partial<Sharing>,
  args: readonly string[],
  env: Environment,
  held: readonly string[],
): string[] {
  const logins = [cache?.login, executor?.login, env.RUNTIME_CI_CACHE_LOGIN?.trim()].flatMap((login) =>
    login ? [login.slice(login.indexOf(':') + 1), authorizationOf(login).replace(/^\w+ /, '')] : [],
  );
  const embedded = secretsAmong([...args, ...WITH_URLS.map((name) => env[name] ?? '')]);
  return [...new Set([...[...logins, ...embedded].flatMap(secretsInValue), ...held])];
}

/** Passwords in URLs, ccache's tokens, and the values of Bazel's header options. */
export function secretsAmong(args: readonly string[]): string[] {
  return args.flatMap((arg, at) => {
    const option = /^--\w+_header$/.test(args[at - 1] ?? '') ? `${args[at - 1] ?? ''}=${arg}` : arg;
    const found = option.matchAll(
      /:\/\/[^\s/:@]*:([^\s/@]+)@|bearer-token=([^\s|]+)|^--\w+_header=[^=]+=(?:\w+ )?(.+)/g,
    );
    return [...found].map(([, password, token, header]) => password ?? token ?? header ?? '');
  });
}

export function hiding(values: readonly string[]): (text: string) => string {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return (text) => secrets.hide(text);
}
