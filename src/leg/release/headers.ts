// Compiles an unpacked archive's headers, as a user's program would.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { isInside, walk } from '../../os/files.js';
import { clipStart } from '../../text/clip.js';
import { splitWords } from '../../text/split.js';
import { ProjectFailure } from '../model/failure.js';
import { workFolder } from '../model/packaging.js';
import type { Steps } from '../steps/steps.js';
import { entryHeaders, finderAmong, headersIn, isHidden, prerequisitesIn, readIncludes } from './includes.js';
import { librariesIn, libraryName } from './libraries.js';
import { findUnmetInclude, type Program } from './unmet-includes.js';

/**
 * @limit Packages: Without `library.check`, a leg compiles up to {count} headers. It fails if one needs a file of the
 * project's that the archive lacks, if the one named like the library does not compile, or if none does. Another that
 * does not compile may be for another system, and is only named in the log.
 */
const MAX_TRIED = 40;
const NOT_FOUND = /fatal error: (?:'(.+)' file not found|(.+): No such file or directory)/;
/** The header itself says that its user must define something first. */
const REFUSES = /error: #error |\| *# *error |^# *error /m;
/** What a build folder holds of CMake's own, and of dependencies. */
const NOT_THE_PROJECTS = /\/(CMakeFiles|_deps|subprojects)$/;
const OWN_CHECK = 'To check the archive with a program of your own, set library.check.';

interface Trial extends Program {
  readonly header: string;
  /** What the compiler said, if it failed. */
  readonly complaint?: string;
  /** The file that the compiler could not find. */
  readonly lacks?: string;
}

/**
 * Returns a program that includes one of the headers, if any can be compiled here.
 * Archives hold headers for other systems and for optional dependencies, so not every one has to compile.
 */
export async function checkHeaders(
  steps: Steps,
  unpacked: string,
  buildFolder: string,
): Promise<Program | undefined> {
  const headers = headersIn(unpacked);
  const hasCxx = (await steps.executor.locate(splitWords(steps.leg.compilers.cxx).slice(0, 1))).size > 0;
  const includes = readIncludes(headers);
  const trials: Trial[] = [];
  for (const [at, header] of entryHeaders(includes).slice(0, MAX_TRIED).entries()) {
    const trial = await tryHeader(steps, { unpacked, headers, hasCxx }, header, `header-${at}`);
    if (trial) trials.push(trial);
  }
  const nameOf = (header: string): string => path.relative(unpacked, header);
  const failure = (message: string, complaint: string = ''): ProjectFailure =>
    new ProjectFailure(`${message} ${OWN_CHECK}`, { output: clipStart(complaint, 4000) });
  const lacking = (header: string, name: string = ''): string =>
    `${nameOf(header)} needs ${name}, which the archive lacks. Install it too.`;

  const failed = trials.filter(({ complaint }) => complaint !== undefined);
  const projectFiles = [
    ...walk(steps.leg.source, isHidden),
    ...walk(buildFolder, (folder) => NOT_THE_PROJECTS.test(folder)),
  ];
  const isProjects = finderAmong(projectFiles);
  const incomplete = failed.find(({ lacks }) => lacks && isProjects(lacks));
  if (incomplete) throw failure(lacking(incomplete.header, incomplete.lacks), incomplete.complaint);

  const working = trials.filter(({ complaint }) => complaint === undefined);
  const libraries = librariesIn(unpacked).map(libraryName);
  const isIndispensable = ({ header, complaint = '' }: Trial): boolean =>
    working.length === 0 || (hasCxx && isMainHeader(header, libraries) && !REFUSES.test(complaint));
  const broken = failed
    .filter(isIndispensable)
    .find(({ lacks, complaint }) => !lacks || !complaint?.includes(`<${lacks}>`));
  if (broken) {
    throw failure(
      `No program compiles with ${nameOf(broken.header)}. For flags that it needs, set library.link-args.`,
      broken.complaint,
    );
  }
  const unmet = await findUnmetInclude(steps, { unpacked, includes, projectFiles, hasCxx }, working);
  if (unmet) throw failure(lacking(unmet.header, unmet.name));

  for (const { header, lacks } of failed)
    steps.buildLog.write(
      `${nameOf(header)} does not compile on its own here${lacks ? `: it needs ${lacks}` : ''}.\n`,
    );
  return working[0];
}

/** Whether a header is named like a library, or like its own folder, as `k/k.h` is. */
function isMainHeader(header: string, libraries: readonly (string | undefined)[]): boolean {
  const stem = path.parse(header).name.toLowerCase();
  return (
    libraries.includes(stem.replace(/^lib/, '')) || header.toLowerCase().includes(`/include/${stem}/${stem}.`)
  );
}

/** As C, then as C++, then as a later C++ than the compiler's default. Undefined if no compiler here could tell. */
async function tryHeader(
  steps: Steps,
  { unpacked, headers, hasCxx }: { unpacked: string; headers: readonly string[]; hasCxx: boolean },
  header: string,
  name: string,
): Promise<Trial | undefined> {
  const { compilers, env, settings } = steps.leg;
  const c = { extension: 'c', compiler: `${compilers.cc} ${env.CFLAGS ?? ''}`, standard: [] };
  const cxx = { extension: 'cc', compiler: `${compilers.cxx} ${env.CXXFLAGS ?? ''}`, standard: [] };
  const dialects = [
    ...(header.endsWith('.h') ? [c] : []),
    ...(hasCxx ? [cxx, { ...cxx, standard: ['-std=gnu++20'] }] : []),
  ];
  const folders = new Set<string>();
  let trial: Trial | undefined;
  for (const { extension, compiler, standard } of dialects) {
    const file = workFolder(steps, `${name}.${extension}`);
    // Some old headers expect these two before them.
    const lines = ['<stdint.h>', '<stdio.h>', `"${path.relative(path.dirname(file), header)}"`];
    writeFileSync(
      file,
      `${lines.map((line) => `#include ${line}\n`).join('')}int main(void) { return 0; }\n`,
    );
    for (let known = -1; known < folders.size;) {
      known = folders.size;
      const flags = [...standard, ...[...folders].flatMap((folder) => ['-idirafter', folder])];
      const command = [
        ...splitWords(compiler),
        ...flags,
        `-I${unpacked}/include`,
        '-fsyntax-only',
        '-MMD',
        '-MF',
        '-',
        '-w',
        file,
      ];
      const { exitCode, stdout, stderr } = await steps.probe(
        [...command, ...(settings.library?.['link-args'] ?? [])],
        {
          cwd: unpacked,
          env: { LC_ALL: 'C' },
        },
      );
      const borrowed = borrowedIn(steps, stdout);
      if (borrowed) return { header, file, flags, complaint: '', lacks: borrowed };
      if (exitCode === 0) return { header, file, flags };
      const lacks = NOT_FOUND.exec(stderr)?.slice(1).join('');
      // A user gets such a folder from pkg-config or CMake.
      const elsewhere = lacks && headers.find((other) => other.endsWith(`/${lacks}`));
      if (elsewhere) folders.add(elsewhere.slice(0, -lacks.length));
      trial = { header, file, flags, complaint: stderr, lacks };
    }
  }
  return trial;
}

/** A header of the project's that the compiler took from outside the archive, as a flag or `CPATH` can make it. */
function borrowedIn(steps: Steps, dependencies: string): string | undefined {
  const { source, settings } = steps.leg;
  const allowed = (settings.library?.['link-args'] ?? []).map((arg) => arg.replace(/^-I/, ''));
  const elsewhere = [workFolder(steps, ''), ...allowed.filter((arg) => path.isAbsolute(arg))];
  const file = prerequisitesIn(dependencies).find(
    (each) =>
      path.isAbsolute(each) && isInside(each, source) && !elsewhere.some((folder) => isInside(each, folder)),
  );
  return file && path.relative(source, file);
}
