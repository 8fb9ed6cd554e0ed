// A header that compiles may still need a file that the archive lacks: under a condition, such as one for C++, or
// because this machine has a copy of its own from an earlier release.
import path from 'node:path';
import { isInside, walk } from '../../os/files.js';
import { splitWords } from '../../text/split.js';
import type { Steps } from '../steps/steps.js';
import { finderAmong, type Includes, prerequisitesIn } from './includes.js';

/** Projects keep copies of these for old compilers. */
const STANDARD = /(^|\/)(std[a-z]+|inttypes)\.h$/;

/** A source file, and the flags with which it compiles against the archive. */
export interface Program {
  readonly file: string;
  readonly flags: readonly string[];
}

export interface UnmetInclude {
  readonly header: string;
  /** As the header spells it. */
  readonly name: string;
}

export interface Headers {
  readonly unpacked: string;
  readonly includes: Includes;
  /** The files of the source, and those that the build made. */
  readonly projectFiles: readonly string[];
  readonly hasCxx: boolean;
}

/** An include of a project's file that the archive lacks, and that one of the `programs` reaches on this system. */
export async function findUnmetInclude(
  steps: Steps,
  { unpacked, includes, projectFiles, hasCxx }: Headers,
  programs: readonly Program[],
): Promise<UnmetInclude | undefined> {
  const isPacked = finderAmong(walk(unpacked));
  const isProjects = finderAmong(projectFiles);
  const suspects = [...includes].flatMap(([header, names]) =>
    names
      .filter((name) => !isPacked(name) && isProjects(name) && !STANDARD.test(name))
      .map((name) => ({ header, name })),
  );
  if (suspects.length === 0) return undefined;

  const { compilers, env, settings } = steps.leg;
  const read = new Set<string>();
  for (const { file, flags } of programs) {
    const commands = [
      ...(file.endsWith('.c') ? [`${compilers.cc} ${env.CFLAGS ?? ''}`] : []),
      ...(hasCxx ? [`${compilers.cxx} ${env.CXXFLAGS ?? ''} -xc++`] : []),
    ];
    for (const command of commands) {
      // With -MG, the compiler lists a file that it cannot find under the name that was included.
      const listing = [...flags, `-I${unpacked}/include`, '-M', '-MG', '-w', file];
      const { stdout } = await steps.probe(
        [...splitWords(command), ...listing, ...(settings.library?.['link-args'] ?? [])],
        { cwd: unpacked },
      );
      for (const prerequisite of prerequisitesIn(stdout)) read.add(prerequisite);
    }
  }
  const isOnMachine = finderAmong(
    [...read].filter((file) => path.isAbsolute(file) && !isInside(file, unpacked)),
  );
  return suspects.find(
    (suspect) =>
      read.has(suspect.header) &&
      (read.has(path.normalize(suspect.name)) ||
        (isOnMachine(suspect.name) && liesBeside(suspect, projectFiles))),
  );
}

/**
 * Whether the project keeps the included file with the header. One that it keeps elsewhere stands in for a
 * system's header or a dependency's, and users are meant to have their own.
 */
function liesBeside({ header, name }: UnmetInclude, projectFiles: readonly string[]): boolean {
  const folders = projectFiles
    .filter((file) => path.basename(file) === path.basename(header))
    .map((file) => path.dirname(file));
  const beside = new Set(folders.map((folder) => path.join(folder, path.basename(name))));
  return finderAmong(projectFiles.filter((file) => beside.has(file)))(name);
}
