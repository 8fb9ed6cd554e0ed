// The `paths` of a project that is one folder of its repository. A leg that is skipped wrongly is a false green, so
// in doubt there are none.
import path from 'node:path';
import type { ProjectFiles } from './project-files.js';

const BUILD_FILES =
  '**/{CMakeLists.txt,*.cmake,meson.build,Makefile,Makefile.*,makefile,GNUmakefile,*.mk,configure.ac,MODULE.bazel,WORKSPACE*}';
const PLAIN_PATH = /^[\p{L}\p{N}_./ -]+$/u;

/** The paths are the folder, the submodules, and whatever its build files reach for outside it. */
export async function findWatchedPaths(
  repository: ProjectFiles,
  folder: string,
): Promise<string[] | undefined> {
  const project = repository.within(folder);
  if (folder === '.' || (await project.find('**/*.{c,cc,cpp,cxx,cu}')).length === 0) return undefined;
  const modules = (await repository.code('.gitmodules')).matchAll(/^\s*path\s*=\s*(.*\S)/gm);
  const places = Array.from(modules, ([, place = '']) => place);
  for (const file of await project.find(BUILD_FILES)) {
    for (const { variable, upward } of findUpwardPaths(await project.code(file))) {
      const starts = findStartFolders(variable, file).map((start) => path.join(folder, start, upward));
      places.push(...starts.filter((place) => !place.startsWith('..') && repository.has(place)));
    }
  }
  const holds = (outer: string, inner: string): boolean => outer === '.' || inner.startsWith(`${outer}/`);
  if (places.some((place) => holds(place, folder))) return undefined;
  const all = [...new Set([folder, ...places.sort()])];
  const outermost = all.filter((place) => !all.some((outer) => holds(outer, place)));
  return outermost.every((place) => PLAIN_PATH.test(place))
    ? outermost.map((place) => `/${place}`)
    : undefined;
}

/** Each path that holds `..`, up to its first variable or wildcard, with the variable that it starts from. */
function findUpwardPaths(text: string): { variable: string | undefined; upward: string }[] {
  const words = text.replace(/\$\((\w+)\)/g, '${$1}').split(/[\s"'()[\]<>=;:,]+/);
  return words.flatMap((word) => {
    const [, variable, rest = ''] = /^(?:-[IL])?(?:\$\{(\w+)\}\/)?(.*)/.exec(word) ?? [];
    const upward = rest.replace(/\/?[^/]*[$*].*|\/$/, '');
    return upward.split('/').includes('..') ? { variable, upward } : [];
  });
}

/** The folders, from the project's root, that a path in `file` may start from. */
function findStartFolders(variable: string | undefined, file: string): string[] {
  const own = path.dirname(file);
  if (variable === undefined || /CURRENT_(SOURCE|LIST)_DIR|^srcdir$|^CURDIR$/.test(variable))
    return /\.(cmake|mk)$/.test(file) ? [own, '.'] : [own];
  return /SOURCE_DIR|srcdir/.test(variable) ? ['.'] : [];
}
