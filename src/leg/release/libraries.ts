// An archive's libraries, and the faults in them that a program which calls nothing would not meet.
import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { pathsIn, walk } from '../../os/files.js';
import { ProjectFailure } from '../model/failure.js';
import type { Steps } from '../steps/steps.js';
import { headersIn, isHidden } from './includes.js';

export const SHARED: RegExp = /\.so(\.\d+)*$/;

const LIBRARY_NAME = /^lib(.+?)\.(a|so(\.\d+)*)$/;
/** A line of readelf's for a symbol that is defined, and not by the linker itself. */
const EXPORT = /\b(GLOBAL|WEAK|UNIQUE) .* \d+ (?!(_init|_fini|_e(data|nd)|_+bss_\w+|__end__)$)\S+$/m;

/** The libraries that a user would link, without the links to them and without plug-ins in subfolders. */
export function librariesIn(root: string): string[] {
  const top = ['lib', 'lib64', 'usr/lib', 'usr/lib64'].flatMap((name) => pathsIn(path.join(root, name)));
  return [...top, ...top.filter((place) => /-linux-\w+$/.test(place)).flatMap(pathsIn)]
    .filter((file) => (SHARED.test(file) || file.endsWith('.a')) && lstatSync(file).isFile())
    .sort();
}

/** `k` for `libK.so.1`, and undefined for a file that is no library. */
export function libraryName(file: string): string | undefined {
  return LIBRARY_NAME.exec(path.basename(file))?.[1]?.toLowerCase();
}

/** An archive may be all headers, but not when the build made a library with the project's or a header's name. */
export function refuseForgottenLibrary(
  root: string,
  project: string | undefined,
  builtIn: readonly string[],
): void {
  if ([...walk(root)].some(libraryName)) return;
  const parts = headersIn(root).flatMap((file) =>
    path
      .relative(root, file)
      .replace(/\.\w+$/, '')
      .split('/'),
  );
  const names = new Set([project ?? '', ...parts].map((name) => name.toLowerCase().replace(/^lib/, '')));
  const built = builtIn.flatMap((folder) => [...walk(folder, isHidden)]);
  const forgotten = built.find((file) => names.has(libraryName(file) ?? '/'));
  if (!forgotten) return;
  throw new ProjectFailure(
    `The build made ${path.basename(forgotten)}, and installed no library. Install it, or if the headers do without it, show so with library.check.`,
  );
}

export async function checkLibraries(steps: Steps, unpacked: string): Promise<void> {
  const libraries = librariesIn(unpacked);
  const nameOf = (file: string): string => path.relative(unpacked, file);
  for (const file of libraries.filter((each) => each.endsWith('.a'))) {
    if ((await steps.probe(['head', '--bytes=7', file])).stdout !== '!<thin>') continue;
    throw new ProjectFailure(`${nameOf(file)} is a thin archive, whose objects stay in the build folder.`);
  }
  const [first] = libraries;
  if (!first || steps.leg.settings.library?.headers === false) return;
  if (!libraries.every((file) => SHARED.test(file))) return;

  const exports = async (file: string): Promise<boolean> => {
    const { exitCode, stdout } = await steps.probe(['readelf', '--dyn-syms', '--wide', file], {
      env: { LC_ALL: 'C' },
    });
    return exitCode !== 0 || EXPORT.test(stdout.replace(/ \(\d+\)$/gm, ''));
  };
  if (!(await Promise.all(libraries.map(exports))).includes(true))
    throw new ProjectFailure(
      `${nameOf(first)} exports no symbol, so no program can call it. Check its visibility settings.`,
    );
  const linkNames = libraries.map((file) => file.replace(/(-[\d.]+)?\.so(\.\d+)*$/, '.so'));
  if ([...linkNames, ...libraries].some((file) => file.endsWith('.so') && existsSync(file))) return;
  // CMake's find_package links a library by its full name.
  if ([...walk(unpacked)].some((file) => /(Config|-config)\.cmake$/.test(file))) return;
  throw new ProjectFailure(
    `The linker's -l finds no library in the archive, which lacks the link ${nameOf(linkNames[0] ?? '')}. ` +
      'Install it, or set library.headers to false if the archive is only for running programs.',
  );
}
