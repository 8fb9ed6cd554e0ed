// What a project's build files say, including the parts that this leg's conditions leave out.
import { readFile } from 'node:fs/promises';
import { glob } from 'tinyglobby';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';

export interface BuildFiles {
  /** Their text, less comments. */
  readonly code: string;
  /** The names of their folders, from which a project may make the names of options and labels. */
  readonly folderNames: readonly string[];
}

export type BuildLanguage = 'cmake' | 'meson' | 'bazel';

const FILE_NAMES: Readonly<Record<BuildLanguage, string>> = {
  cmake: '**/{CMakeLists.txt,*.cmake,*.cmake.in}',
  meson: '**/meson.build',
  bazel: '**/{BUILD,BUILD.bazel,*.BUILD,*.bzl}',
};

/** All three languages start a comment with `#`, except inside quotes. */
const QUOTED_OR_COMMENT = /("[^"\n]*"|'[^'\n]*')|#.*/g;

export async function readBuildFiles(
  language: BuildLanguage,
  folders: readonly string[],
): Promise<BuildFiles> {
  const ignore = ['**/.git', '**/CMakeFiles', `**/${DEFAULT_OUTPUT_ROOT}`];
  const texts: string[] = [];
  const folderNames = new Set<string>();
  for (const cwd of folders) {
    for (const file of await glob(FILE_NAMES[language], {
      cwd,
      ignore,
      dot: true,
      followSymbolicLinks: false,
    })) {
      // What we cannot read, the build cannot either.
      const text = await readFile(`${cwd}/${file}`, 'utf8').catch(() => '');
      texts.push(text.replace(QUOTED_OR_COMMENT, '$1'));
      for (const name of file.split('/').slice(0, -1)) folderNames.add(name);
    }
  }
  return { code: texts.join('\n'), folderNames: [...folderNames] };
}
