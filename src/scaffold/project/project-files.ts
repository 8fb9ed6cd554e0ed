import { existsSync } from 'node:fs';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { UserError } from '../../errors/errors.js';
import { readText } from '../../text/read-text.js';

const FILE_BYTES = 4 * 1024 * 1024;
const DEEPEST_FOLDER = 8;
/** Other people's code, and what builds leave behind. */
const NOT_THE_PROJECT = [
  '**/{third_party,third-party,thirdparty,3rdparty,extern,external,vendor,deps,subprojects,node_modules}',
  '**/{_deps,CMakeFiles}',
  '{build,build-*,out,bazel-*,runtime-ci-output}',
];

/** A project's folder, read only to make good guesses. */
export class ProjectFiles {
  constructor(readonly folder: string) {}

  has(...names: string[]): boolean {
    return names.some((name) => existsSync(path.join(this.folder, name)));
  }

  async find(pattern: string): Promise<string[]> {
    const limits = { deep: DEEPEST_FOLDER, ignore: NOT_THE_PROJECT, followSymbolicLinks: false };
    return (await glob(pattern, { cwd: this.folder, ...limits })).sort();
  }

  within(subfolder: string): ProjectFiles {
    return new ProjectFiles(path.join(this.folder, subfolder));
  }

  /** The text of these files, less `#` comments. */
  async code(...names: string[]): Promise<string> {
    return (await this.text(...names)).replace(/^[ \t]*#.*/gm, '');
  }

  /** A file that cannot be read gives no hint, and is no error. */
  async text(...names: string[]): Promise<string> {
    const texts: string[] = [];
    for (const name of names) {
      try {
        texts.push(await readText(path.join(this.folder, name), FILE_BYTES));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return texts.join('\n');
  }
}
