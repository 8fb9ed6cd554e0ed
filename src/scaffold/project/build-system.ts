// Guesses how a project is built and tested, from its files. Nothing of the project's is run.
import path from 'node:path';
import { BAZEL_MARKERS } from '../../config/kinds.js';
import { UserError } from '../../errors/errors.js';
import { bazel } from './bazel.js';
import { cmake } from './cmake.js';
import type { BuildSystem } from './findings.js';
import { make } from './make.js';
import { meson } from './meson.js';
import type { ProjectFiles } from './project-files.js';
import { tfciLayers } from './tfci.js';

const MAKE_MARKERS = ['configure', 'configure.ac', 'Makefile', 'makefile', 'GNUmakefile'];
const MARKERS = ['CMakeLists.txt', ...BAZEL_MARKERS, 'meson.build', ...MAKE_MARKERS];
/** Folders whose build files serve something else than the project itself. */
const ASIDE = /(^|\/)(docs?|examples?|samples?|tests?|bench\w*|contrib|fuzz\w*)(\/|$)/i;

export async function buildSystemOf(files: ProjectFiles): Promise<BuildSystem> {
  const tfci = files.has(...BAZEL_MARKERS) ? await tfciLayers(files) : undefined;
  if (tfci) return tfci;
  if (files.has('CMakeLists.txt')) return cmake(files);
  if (files.has(...BAZEL_MARKERS)) return bazel(files);
  return files.has('meson.build') ? meson(files) : make(files);
}

/** The root if it has a build file. Otherwise, of the outermost folders that do, the one with the most C and C++. */
export async function sourceFolderOf(files: ProjectFiles): Promise<string> {
  if (files.has(...MARKERS)) return '.';
  const found = await files.find(`{*,*/*,*/*/*}/{${MARKERS.join(',')}}`);
  // Other folders called build are left out as output, but this one holds a project's own files.
  if (files.has('build/cmake/CMakeLists.txt')) found.push('build/cmake/CMakeLists.txt');
  const folders = [...new Set(found.map((file) => path.dirname(file)))].filter((each) => !ASIDE.test(each));
  const sources = await files.find('**/*.{c,cc,cpp,cxx,cu}');
  const size = (folder: string): number => sources.filter((file) => file.startsWith(`${folder}/`)).length;
  const [largest] = folders
    .filter((folder) => !folders.some((outer) => folder.startsWith(`${outer}/`)))
    .map((folder) => ({ folder, size: size(folder) }))
    .sort((left, right) => right.size - left.size);
  if (largest) return largest.folder;
  throw new UserError(
    `${files.folder} has no CMakeLists.txt, Bazel workspace, meson.build, configure script or Makefile. Run this ` +
      "in the project's root, or write a runtime-ci.yml with its commands under defaults.script, and run it again.",
  );
}
