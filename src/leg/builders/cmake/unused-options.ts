// CMake lists the `-D` options that it did not use. Healthy ones are among them, such as an option that only another
// leg's conditions reach, so an option is refused only if nothing that CMake could read has its name.
import { realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { isFolder, isInside } from '../../../os/files.js';
import { quoted } from '../../../text/clip.js';
import { literalPattern } from '../../../text/name-pattern.js';
import { readBuildFiles } from '../../build-systems/build-files.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';
import type { Step } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { cacheEntries, type CmakeCacheEntry } from '../../build-systems/cmake/cmake-cache.js';
import { isNamedInFiles } from './name-search.js';
import { OptionNames } from './option-names.js';
import type { CmakeProject } from './project.js';

const UNUSED = /Manually-specified variables were not used by the project:\s*\n((?: {4}.*\r?\n)+)/g;
/** CMake prints that list last but for a line or two. */
const OUTPUT_KEPT = 64 * 1024;

/** The names of CMake, its package managers, `find_package` and GoogleTest, which any project may leave unread. */
const STANDARD =
  /^(CMAKE|BUILD|CTEST|CPACK|FETCHCONTENT|CPM|VCPKG|CONAN|ANDROID|gtest|gmock)_|^INSTALL_GTEST$|_(ROOT|DIR|EXECUTABLE|LIBRARY|LIBRARIES|INCLUDE_DIRS)$/;

/** These files pass options or record them, and define none. */
const NOT_DEFINITIONS = {
  files: ['*.yml', '*.yaml', '*.json', '*.log', 'junit.xml', 'CMakeCache.txt'],
  folders: ['.git', '.github', 'CMakeFiles', DEFAULT_OUTPUT_ROOT],
};

/**
 * Runs the configure step, and refuses the options of the leg or its preset that can do nothing.
 * @limit CMake: An unused `-D` option is no error if any file of the project names it, or if it is of a standard kind,
 * such as `CMAKE_*`, `BUILD_*` or `*_DIR`. A slip in such a name gets only CMake's own warning, in the log.
 */
export async function configureCheckingOptions(
  steps: Steps,
  project: CmakeProject,
  step: Step,
  folder: string,
): Promise<void> {
  let output = '';
  await steps.run(withOwnDefinitionsRead(steps, project, step), (text) => {
    output = (output + text).slice(-OUTPUT_KEPT);
  });
  const unused: string[] = [...output.matchAll(UNUSED)].at(-1)?.[1]?.match(/\S.*/g) ?? [];
  const suspects = unused.filter((name) => !STANDARD.test(name));
  // The search for a culprit visits commits from before an option was added.
  if (suspects.length === 0 || !steps.leg.checksNames) return;

  // The project may run a second CMake, whose list is about another cache.
  const cache = cacheEntries(folder);
  const given = suspects.filter((name) => cache.some((entry) => entry.name === name));
  const unnamed = await unnamedAmong(steps, given, folder, cache);
  if (unnamed.length === 0) return;
  const files = await readBuildFiles('cmake', [steps.leg.repository, ...dependencyFolders(steps, cache)]);
  const names = new OptionNames(
    files,
    cache.filter(({ name }) => !unused.includes(name)),
  );
  const faults = unnamed
    .filter((name) => !names.mayHold(name))
    .map(
      (name) =>
        `CMake did not use the option ${quoted(name)}, and no file of the project names it.${names.hint(name)}`,
    );
  if (faults.length === 0) return;
  const places = project.preset ? 'cmake.args, cmake-args or the preset' : 'cmake.args or cmake-args';
  throw new UserError(
    `${faults.join('\n')}\nMend or remove ${faults.length > 1 ? 'them' : 'it'} in ${places}.`,
  );
}

/** A script that reads our own definitions keeps them out of CMake's list, which is then about the user's alone. */
function withOwnDefinitionsRead({ scratch }: Steps, { args }: CmakeProject, step: Step): Step {
  const own = step.command
    .filter((word) => !args.includes(word))
    .flatMap((word) => /^-D(\w+)[:=]/.exec(word)?.[1] ?? []);
  const script = path.join(scratch, 'own-definitions.cmake');
  writeFileSync(script, own.map((name) => `if(${name})\nendif()\n`).join(''));
  return { ...step, command: [...step.command, '-C', script] };
}

/** The names that are in no file of the project, of what it fetched or found, of its toolchain or of CMake's modules. */
async function unnamedAmong(
  steps: Steps,
  names: readonly string[],
  folder: string,
  cache: readonly CmakeCacheEntry[],
): Promise<string[]> {
  const valueOf = (variable: string): string[] =>
    cache.flatMap(({ name, value }) => (name === variable && value) || []);
  const places = [
    steps.leg.repository,
    folder,
    ...dependencyFolders(steps, cache),
    ...valueOf('CMAKE_TOOLCHAIN_FILE'),
  ];
  const modules = valueOf('CMAKE_ROOT').map((root) => path.join(root, 'Modules'));
  const unnamed: string[] = [];
  for (const name of names) {
    // The modules' options have a prefix, and their prose has every plain word.
    if (!(await isNamed(steps, name, name.includes('_') ? [...places, ...modules] : places)))
      unnamed.push(name);
  }
  return unnamed;
}

/** It searches where the steps run, since a container has its own CMake and packages. */
async function isNamed(steps: Steps, name: string, places: readonly string[]): Promise<boolean> {
  if (steps.leg.host.os) return isNamedInFiles(name, places, NOT_DEFINITIONS);
  const excluded = [
    ...NOT_DEFINITIONS.files.map((file) => `--exclude=${file}`),
    ...NOT_DEFINITIONS.folders.map((folder) => `--exclude-dir=${folder}`),
  ];
  const pattern = `(-D *)?${literalPattern(name)}`;
  const search = ['grep', '-rIhoswE', ...excluded, '-e', pattern, '--', ...places];
  const { stdout, stderr } = await steps.probeIfPresent(search);
  // An image whose grep cannot search like this gives no evidence against the option.
  return stderr !== '' || stdout.split('\n').includes(name);
}

/** The sources that CMake added from outside the repository, and the folders of the packages that it found. */
function dependencyFolders({ leg }: Steps, cache: readonly CmakeCacheEntry[]): string[] {
  const folders = cache
    .filter(
      ({ name, value }) => name.endsWith('_SOURCE_DIR') || (name.endsWith('_DIR') && /\/cmake\b/.test(value)),
    )
    .filter(({ type, value }) => type !== 'UNINITIALIZED' && path.isAbsolute(value))
    .map(({ value }) => (isFolder(value) ? realpathSync(value) : value));
  return [...new Set(folders)].filter((folder) => !isInside(folder, leg.repository));
}
