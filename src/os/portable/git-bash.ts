// The bash of Git for Windows reads its command line, and spells paths, unlike the rest of Windows.
import path from 'node:path';

const COMMANDS_VARIABLE = 'RUNTIME_CI_COMMANDS';
/** A folder in a list with either separator. The colon of a drive separates nothing. */
const LISTED_FOLDER = /(?:[A-Za-z]:(?=[\\/]))?[^:;]+/g;
const ON_A_DRIVE = /^\/([A-Za-z])(?:\/|$)/;
const TEMPORARY = /^\/tmp(?:\/|$)/;
/** An option of MSVC's starts with a slash too, so of the other variables only these values count as paths. */
const SURELY_A_PATH = /^\/([a-z]\/|tmp(\/|$))/;

/** Where that bash has its `/` and its `/tmp`. */
export interface BashFolders {
  readonly root: string;
  readonly temporary: string;
}

/**
 * That bash halves the backslashes of an argument, and cuts it off at 8 KiB. So the text of `bash -c` goes in a
 * variable, which the commands themselves do not inherit.
 */
export function withCommandsInVariable(command: readonly string[]): {
  command: readonly string[];
  env: Readonly<NodeJS.ProcessEnv>;
} {
  if (command[0] !== 'bash' || command.at(-2) !== '-c') return { command, env: {} };
  return {
    command: [...command.slice(0, -1), `eval "unset ${COMMANDS_VARIABLE}; $${COMMANDS_VARIABLE}"`],
    env: { [COMMANDS_VARIABLE]: command.at(-1) },
  };
}

export function foldersOfBash(bash: string, { TMP, TEMP }: Readonly<NodeJS.ProcessEnv>): BashFolders {
  return { root: bash.replace(/(\/usr)?\/bin\/[^/]+$/i, ''), temporary: TMP ?? TEMP ?? '' };
}

/** A variable's value as that bash would pass it to a program of Windows, with `D:/a` for `/d/a`. */
export function toWindowsValue(name: string, value: string, folders: BashFolders): string {
  const listed = name.endsWith('PATH') ? (value.match(LISTED_FOLDER) ?? []) : [];
  if (listed.some((folder) => folder.startsWith('/')))
    return listed.map((folder) => path.win32.normalize(toWindowsPath(folder, folders))).join(';');
  return SURELY_A_PATH.test(value) ? toWindowsPath(value, folders) : value;
}

function toWindowsPath(file: string, { root, temporary }: BashFolders): string {
  if (!/^\/(?!\/)/.test(file)) return file;
  if (ON_A_DRIVE.test(file))
    return file.replace(ON_A_DRIVE, (_, drive: string) => `${drive.toUpperCase()}:/`);
  if (TEMPORARY.test(file)) return temporary + file.slice('/tmp'.length);
  return root + file.replace(/^\/bin(?=\/|$)/, '/usr/bin');
}
