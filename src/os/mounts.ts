// Starts a command with mounts of its own, which no other process sees.
import { quote } from 'shlex';
import { capture } from './capture.js';
import type { Environment } from './environment.js';
import { findProgram } from './find-program.js';

export type Mount =
  | { readonly kind: 'empty'; readonly at: string }
  | { readonly kind: 'bind'; readonly at: string; readonly folder: string };

/** What a user can do about a host on which `findMountPrefix` finds nothing. */
export const NAMESPACE_ADVICE: string =
  'That takes a user namespace. On Ubuntu 24.04, set the sysctl kernel.apparmor_restrict_unprivileged_userns to 0.';

/** The words to put before a command. Undefined if the host allows this user no such thing. */
export async function findMountPrefix(
  mounts: readonly Mount[],
  env: Environment,
): Promise<string[] | undefined> {
  const mounting = mounts.map((mount) =>
    mount.kind === 'empty'
      ? `mount -n -t tmpfs none ${quote(mount.at)}`
      : `mount -n --bind ${quote(mount.folder)} ${quote(mount.at)}`,
  );
  const prefixFor = (options: string[], next: string): string[] => [
    findProgram('unshare', env) ?? 'unshare',
    ...options,
    // dash would drop the variables that have a hyphen, as an action's inputs do. With -p, bash reads no BASH_ENV.
    'bash',
    '-pc',
    `(PATH=/usr/bin:/bin:$PATH; ${mounting.join(' && ')}) && exec ${next}"$@"`,
    'sh',
  ];
  const user = process.getuid?.() ?? 0;
  // Only root may mount, so a second namespace gives the command its user back, and that user's rights.
  const asUser = `unshare --map-user=${user} --map-group=${process.getgid?.() ?? 0} -- `;
  const candidates = [
    ...(user === 0 ? [prefixFor(['--mount'], '')] : []),
    prefixFor(['--mount', '--map-root-user'], asUser),
  ];
  for (const prefix of candidates) {
    const { exitCode } = await capture('/bin/sh', ['-c', '"$@"', 'sh', ...prefix, '/bin/sh', '-c', ':'], {
      env,
    });
    if (exitCode === 0) return prefix;
  }
  return undefined;
}
