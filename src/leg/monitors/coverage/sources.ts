// Which file of the repository a compiler meant by a name.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { Git } from '../../../git/git.js';
import type { Io } from '../../../io/io.js';
import { isInside, statOf, walk } from '../../../os/files.js';
import { findProgram } from '../../../os/find-program.js';
import { isRepositoryPath } from '../../../result/coverage.js';
import type { Leg } from '../../model/leg.js';
import { DEFAULT_OUTPUT_ROOT } from '../../model/paths.js';

/** Bazel has its compilers write this for their working folder. */
const OWN_FOLDER = /^\/proc\/self\/cwd(\/|$)/;

export class Sources {
  private constructor(
    private readonly leg: Leg,
    private readonly isForeign: (place: string) => boolean,
    /** The repository's own files, without those of its submodules or those that git ignores. */
    readonly files: readonly string[],
  ) {}

  static async of(leg: Leg, scratch: string, { env, signal }: Io): Promise<Sources> {
    const { repository, outputDir, cacheDir = scratch } = leg;
    const ours = [scratch, outputDir, cacheDir].filter((folder) => !isInside(leg.source, folder));
    const isForeign = (place: string): boolean =>
      ours.some((folder) => isInside(place, folder)) ||
      path
        .relative(repository, place)
        .split('/')
        .some((name) => ['..', '.git', 'CMakeFiles', DEFAULT_OUTPUT_ROOT].includes(name));
    const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    const listed = findProgram('git', env) && (await new Git(repository, env, signal).attempt(listing));
    const files =
      listed && listed.exitCode === 0
        ? listed.stdout.split('\0')
        : [...walk(repository, isForeign)].map((place) => path.relative(repository, place));
    const own = files.filter((file) => isRepositoryPath(file) && !isForeign(path.join(repository, file)));
    return new Sources(leg, isForeign, own);
  }

  /**
   * The path from the repository's root, or undefined for a file from elsewhere. `notes` is the file that holds the
   * name. clang does not record `workingFolder`, which is then most likely above the notes. A prefix map leaves a
   * name that starts from the source folder, or from anywhere.
   */
  pathOf(given: string, notes: string, workingFolder?: string): string | undefined {
    const name = given.replace(OWN_FOLDER, '');
    const recorded = workingFolder && !OWN_FOLDER.test(workingFolder) ? [workingFolder] : [];
    const folders = [...recorded.filter((folder) => path.isAbsolute(folder)), ...foldersAbove(notes)];
    // Not joined, since `..` after a link leads elsewhere.
    const places = path.isAbsolute(name)
      ? [name]
      : [...folders, this.leg.source].map((at) => `${at}/${name}`);
    const found = places.find((place) => statOf(place)?.isFile());
    if (!found) return this.onlyFileEndingIn(name);
    const place = realpathSync.native(found);
    const file = path.relative(this.leg.repository, place);
    return !this.isForeign(place) && isRepositoryPath(file) ? file : undefined;
  }

  private onlyFileEndingIn(name: string): string | undefined {
    const ending = path.join('/', name);
    const [file, other] = this.files.filter((each) => `/${each}`.endsWith(ending));
    return other === undefined ? file : undefined;
  }
}

function foldersAbove(place: string): string[] {
  const folder = path.dirname(place);
  return folder === '/' ? [] : [folder, ...foldersAbove(folder)];
}
