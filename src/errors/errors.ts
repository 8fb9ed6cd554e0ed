import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';

/** A fault that the user can fix. Its message names the cause and the fix, and is shown with no stack trace. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'this user lacks permission',
  EPERM: 'this user is not allowed to',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of that path is a file, where a folder is needed',
  EISDIR: 'it is a folder, where a file is needed',
  EEXIST: 'something of that name is already there',
  ENOTEMPTY: 'the folder is not empty',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: "this user's disk quota is used up",
  EROFS: 'the file system is read-only',
  EMFILE: 'too many files are open. Raise the limit with ulimit -n',
  EXDEV: 'they are on different file systems',
};

/** What each system call was meant to do. */
const VERBS: Readonly<Record<string, string>> = {
  open: 'open',
  read: 'read',
  write: 'write',
  mkdir: 'create the folder',
  mkdtemp: 'create the folder',
  scandir: 'list',
  opendir: 'list',
  rm: 'remove',
  rmdir: 'remove',
  unlink: 'remove',
  rename: 'move',
  copyfile: 'copy',
  cp: 'copy',
  link: 'link',
  symlink: 'link',
  chmod: 'change the permissions of',
  spawn: 'run',
  spawnSync: 'run',
};

type SystemError = NodeJS.ErrnoException & { readonly dest?: string };

/** What to tell the user. Only a fault of our own comes with a stack trace. */
export function explain(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const { name, cause, syscall, stack } = (error ?? {}) as Partial<SystemError>;
  // Node wraps the reason for an abort, such as a time limit, in an AbortError. One of Node's that has no reason
  // comes from a stream that was torn down, and hides another error.
  const isAbort = name === 'AbortError' && (cause !== undefined || codeOf(error) !== 'ABORT_ERR');
  if (isAbort) return cause instanceof UserError ? cause.message : cancellation(cause);
  if (name === 'TimeoutError') return cancellation(error);
  if (syscall !== undefined) return systemSentence(error as SystemError);
  return `This is a bug in runtime-ci. Please report it with these lines:\n${stack ?? messageOf(error)}`;
}

function cancellation(reason: unknown): string {
  return (reason as Error | undefined)?.name === 'TimeoutError'
    ? 'Cancelled: it took too long.'
    : 'Cancelled.';
}

function systemSentence({ code = '', errno = 0, syscall = '', path, dest, message }: SystemError): string {
  if (syscall === 'uv_os_homedir') return 'Cannot find a home folder for this user. Set HOME.';
  // Node 20 has no name for a full quota.
  const known = SYSTEM_CAUSES[errno === -constants.errno.EDQUOT ? 'EDQUOT' : code];
  const cause = known ?? getSystemErrorMap().get(errno)?.[1];
  const verb = VERBS[syscall.split(' ')[0] ?? ''];
  // With no path and another cause, it is about the network, and Node's text has the address.
  if (cause === undefined || (path === undefined && !(known && verb))) return message;
  return `Cannot ${verb ?? 'use'} ${path ?? 'a file'}${dest === undefined ? '' : ` to ${dest}`}: ${cause}.`;
}
