// Compiles an unpacked archive's headers, as a user's program would.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { isInside, walk } from '../../os/files.js';
import { clip, clipStart } from '../../text/clip.js';
import { splitWords } from '../../text/split.js';
import { ProjectFailure } from '../model/failure.js';
import { workFolder } from '../model/packaging.js';
import type { Workspace } from '../workspace/workspace.js';
import { entryHeaders, finderAmong, headersIn, type Includes, isHidden, readIncludes } from './includes.js';

/**
 * @limit Packages: Without `library.check`, a leg compiles up to {count} headers. It fails if one needs a file of the
 * project's that the archive lacks, or if none compiles. Any other failure is a warning.
 */
const MOST_TRIED = 40;
const NOT_FOUND = /fatal error: (?:'(.+)' file not found|(.+): No such file or directory)/;
/** Projects keep copies of these for old compilers. */
const STANDARD = /(^|\/)(std[a-z]+|inttypes)\.h$/;
const OWN_CHECK = 'To check the archive with a program of your own, set library.check.';

/** A source file, and the flags with which it compiles against the archive. */
export interface Program {
  readonly file: string;
  readonly flags: readonly string[];
}

interface Trial extends Program {
  readonly header: string;
  /** What the compiler said, if it failed. */
  readonly complaint?: string;
  /** The file that the compiler could not find. */
  readonly lacks?: string;
}

/**
 * Returns a program that includes one of the headers, if any can be compiled here.
 * Archives hold headers for other systems and for optional dependencies, so one that fails is only a warning,
 * unless it lacks a file of the project's.
 */
export async function checkHeaders(workspace: Workspace, unpacked: string): Promise<Program | undefined> {
  const headers = headersIn(unpacked);
  const hasCxx =
    (await workspace.executor.locate(splitWords(workspace.leg.compilers.cxx).slice(0, 1))).size > 0;
  const includes = readIncludes(headers);
  const trials: Trial[] = [];
  for (const [at, header] of entryHeaders(includes).slice(0, MOST_TRIED).entries()) {
    const trial = await tryHeader(workspace, { unpacked, headers, hasCxx }, header, `header-${at}`);
    if (trial) trials.push(trial);
  }
  const nameOf = ({ header }: Trial): string => path.relative(unpacked, header);
  const failure = (trial: Trial, message: string): ProjectFailure =>
    new ProjectFailure(`${message} ${OWN_CHECK}`, { output: clipStart(trial.complaint ?? '', 4000) });

  const failed = trials.filter(({ complaint }) => complaint !== undefined);
  const isProjects = finderAmong(walk(workspace.leg.source, isHidden));
  const incomplete = failed.find(({ lacks }) => lacks && isProjects(lacks));
  if (incomplete)
    throw failure(
      incomplete,
      `${nameOf(incomplete)} needs ${incomplete.lacks ?? ''}, which the archive lacks. Install it too.`,
    );
  const working = trials.find(({ complaint }) => complaint === undefined);
  const broken = failed.find(({ lacks, complaint }) => !lacks || !complaint?.includes(`<${lacks}>`));
  if (broken && !working)
    throw failure(
      broken,
      `No program compiles with ${nameOf(broken)}. For flags that it needs, set library.link-args.`,
    );
  if (failed.length > 0) {
    const names = failed.map((trial) => nameOf(trial) + (trial.lacks ? ` (it needs ${trial.lacks})` : ''));
    workspace.journal.warn(
      `These headers do not compile on their own: ${clip(names.join(', '), 500)}. ${OWN_CHECK}`,
    );
  }
  warnOfUnmet(workspace, includes, unpacked, isProjects);
  return working;
}

/** The compiler skips an include under a condition, and may take the machine's own copy of another. */
function warnOfUnmet(
  { journal }: Workspace,
  includes: Includes,
  unpacked: string,
  isProjects: (included: string) => boolean,
): void {
  const isPacked = finderAmong(walk(unpacked));
  const unmet = [...includes].flatMap(([file, names]) =>
    names
      .filter((name) => !isPacked(name) && isProjects(name) && !STANDARD.test(name))
      .map((name) => `${name} (in ${path.relative(unpacked, file)})`),
  );
  if (unmet.length === 0) return;
  journal.warn(
    `The headers can include files of the project's that the archive lacks: ${clip(unmet.join(', '), 500)}. ${OWN_CHECK}`,
  );
}

/** As C, then as C++, then as a later C++ than the compiler's default. Undefined if no compiler here could tell. */
async function tryHeader(
  workspace: Workspace,
  { unpacked, headers, hasCxx }: { unpacked: string; headers: readonly string[]; hasCxx: boolean },
  header: string,
  name: string,
): Promise<Trial | undefined> {
  const { compilers, env, settings } = workspace.leg;
  const c = { extension: 'c', compiler: `${compilers.cc} ${env.CFLAGS ?? ''}`, standard: [] };
  const cxx = { extension: 'cc', compiler: `${compilers.cxx} ${env.CXXFLAGS ?? ''}`, standard: [] };
  const dialects = [
    ...(header.endsWith('.h') ? [c] : []),
    ...(hasCxx ? [cxx, { ...cxx, standard: ['-std=gnu++20'] }] : []),
  ];
  const folders = new Set<string>();
  let trial: Trial | undefined;
  for (const { extension, compiler, standard } of dialects) {
    const file = workFolder(workspace, `${name}.${extension}`);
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
        ...['-fsyntax-only', '-MMD', '-MF', '-'],
        '-w',
        file,
      ];
      const { exitCode, stdout, stderr } = await workspace.probe(
        [...command, ...(settings.library?.['link-args'] ?? [])],
        {
          cwd: unpacked,
          env: { LC_ALL: 'C' },
        },
      );
      const borrowed = borrowedIn(workspace, stdout);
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
function borrowedIn(workspace: Workspace, dependencies: string): string | undefined {
  const { source, settings } = workspace.leg;
  const allowed = (settings.library?.['link-args'] ?? []).map((arg) => arg.replace(/^-I/, ''));
  const elsewhere = [workFolder(workspace, ''), ...allowed.filter((arg) => path.isAbsolute(arg))];
  const file = (dependencies.match(/(?:\\ |\S)+/g) ?? [])
    .map((word) => path.normalize(word.replaceAll('\\ ', ' ')))
    .find(
      (each) =>
        path.isAbsolute(each) &&
        isInside(each, source) &&
        !elsewhere.some((folder) => isInside(each, folder)),
    );
  return file && path.relative(source, file);
}
