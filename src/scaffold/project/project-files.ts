import { existsSync } from 'node:fs';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { UserError } from '../../errors/errors.js';
import { readText } from '../../text/read-text.js';

const MAX_FILE_BYTES = 4 * 1024 * 1024;
const MAX_FOLDER_DEPTH = 8;
/** These folders hold other people's code, or what builds leave behind. */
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
    const found = await glob(pattern, {
      cwd: this.folder,
      deep: MAX_FOLDER_DEPTH,
      ignore: NOT_THE_PROJECT,
      followSymbolicLinks: false,
    });
    return found.sort();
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
        texts.push(await readText(path.join(this.folder, name), MAX_FILE_BYTES));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return texts.join('\n');
  }
}
