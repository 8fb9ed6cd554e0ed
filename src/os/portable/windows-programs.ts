// Finds a program as cmd.exe would, and the two that Windows has under other names.
import { statSync } from 'node:fs';
import path from 'node:path';

/** The kinds of file that can be started without an interpreter that the registry names. */
const EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];

/** The path has forward slashes, since CMake and a shell would take backslashes for escapes. */
export function findWindowsProgram(
  name: string,
  searchPath: string,
  isFile: (file: string) => boolean = existsAsFile,
): string | undefined {
  const folders = searchPath
    .split(';')
    .map((folder) => folder.replaceAll('"', ''))
    // The Store puts files there that only offer to install Python.
    .filter((folder) => folder && !/\\Microsoft\\WindowsApps\\?$/i.test(folder));
  const inFolders = (file: string): string[] =>
    (/[\\/]/.test(file) ? [''] : folders).map((folder) => path.win32.resolve(folder, file));
  const hasExtension = EXTENSIONS.includes(path.win32.extname(name).toLowerCase());
  const usual = inFolders(name).flatMap((file) =>
    hasExtension ? file : EXTENSIONS.map((each) => file + each),
  );

  const python = /^python3(?:\.(\d+))?$/.exec(name);
  const hasVersion = (file: string): boolean =>
    !python?.[1] || isFile(path.win32.join(file, '..', `python3${python[1]}.dll`));
  // The bash in System32 runs its commands in WSL, which is Linux. Git's own is not always on PATH.
  const ofGit = (): string[] =>
    inFolders('git.exe')
      .filter(isFile)
      .map((git) => path.win32.join(git, '../../bin/bash.exe'));
  let candidates = usual;
  if (python) candidates = [...inFolders('python.exe').filter(hasVersion), ...usual];
  else if (name === 'bash') candidates = [...ofGit(), ...usual.filter((file) => !/\\System32\\/i.test(file))];
  return candidates.find(isFile)?.replaceAll('\\', '/');
}

function existsAsFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    // It is absent, or in a folder that we may not read.
    return false;
  }
}
