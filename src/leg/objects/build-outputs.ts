// Finds the binaries of a build, and tells those that it compiled from those that it only copied or downloaded.
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { walk } from '../../os/files.js';
import { count } from '../../text/quantities.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import { systemOf } from '../model/systems.js';
import { type Binary, readBinaries, type Source } from './binary.js';
import { readRange } from './formats/file-range.js';

/** Where a project's sources and binaries are. */
export interface ProjectFolders {
  readonly repository: string;
  /** It also holds the sources that the build generates or downloads. */
  readonly buildFolder: string;
}

/** A binary that lacks something, with those of its sources that are at fault. */
export interface Offender {
  readonly binary: Binary;
  readonly sources: readonly Source[];
}

const MAX_NAMED_FILES = 5;
const COMPILED_FILE = /\.(o|obj|os|lo|a|ptx|cubin|fatbin)$|\.so(\.[\d.]+)?$/;
const EXECUTABLE = 0o111;
/** The folders whose binaries are no part of the project's build. */
const OTHER_FOLDERS: readonly RegExp[] = [
  // CMake and Meson try the compiler here, with the leg's settings even if the project then drops them.
  /\/CMakeFiles\/(cmTC_\w+\.dir|(?![^/]+\.dir$)[^/]+)$/,
  /\/meson-private$/,
  // Bazel builds its tools in a configuration of their own.
  /\/bazel-out\/[^/]+-exec[^/]*$|\.runfiles$/,
  // Installed packages may hold binaries along with their sources.
  /\/(site-packages|node_modules|\.git)$/,
];

/** The binaries in `folders` that were written at `since` or later. */
export function findBinaries(folders: readonly string[], since: number = 0): Binary[] {
  const files = new Set(folders.flatMap((folder) => [...walk(folder, isOtherFolder)]));
  return [...files].filter((file) => mayBeBinary(file, since)).flatMap(readBinaries);
}

function isOtherFolder(folder: string): boolean {
  return path.basename(folder) === DEFAULT_OUTPUT_ROOT || OTHER_FOLDERS.some((other) => other.test(folder));
}

function mayBeBinary(file: string, since: number): boolean {
  try {
    const stats = lstatSync(file);
    if (!stats.isFile() || stats.mtimeMs < since) return false;
    return COMPILED_FILE.test(file) || (stats.mode & EXECUTABLE) !== 0;
  } catch {
    // What we cannot reach, the build cannot either.
    return false;
  }
}

/** Whether `binary` holds code for `arch`. The output of `-m32` counts for x86-64, whose hosts run it themselves. */
export function isForArchitecture(binary: Binary, arch: string): boolean {
  const system = systemOf({ crossTriple: arch });
  if (system) return binary.arch === system.objectArch;
  return binary.arch === arch || (arch === 'x86_64' && binary.arch === 'i686');
}

/**
 * The binaries that one build wrote. The project's own files are listed only once a check asks for them, which in a
 * healthy build it seldom does.
 * @limit Legs: A binary counts as the project's if it names sources that the repository or the build folder holds,
 * and is no copy of a file in the repository. A stripped one names none, and is not judged.
 */
export class BuildOutputs {
  private files: readonly string[] | undefined;
  private sourceNames: ReadonlySet<string> | undefined;
  private prebuiltBySize: ReadonlyMap<number, readonly Binary[]> | undefined;
  private objectsBySource: ReadonlyMap<string, readonly Binary[]> | undefined;

  constructor(
    readonly binaries: readonly Binary[],
    private readonly folders: ProjectFolders,
  ) {}

  /** The sources of `binary`, if they are the project's. */
  findSourcesInProject(binary: Binary): Source[] {
    const sources = binary.readSources();
    const own = sources.filter((source) => this.holdsSource(source));
    // A downloaded program may have a main.c too. But nvcc links in a runtime with dozens of sources of its own.
    const isOwn = own.length >= sources.length / 2 || own.some(({ language }) => language === 'cuda');
    return isOwn ? own : [];
  }

  /**
   * The sources that this build compiled into `binary`. A linked file mixes many, so it answers only for those that
   * left no object, as when one command compiles and links. `mayBeLinked` says which objects could be in it.
   */
  findJudgedSources(binary: Binary, mayBeLinked: (object: Binary) => boolean = () => true): Source[] {
    const own = this.findSourcesInProject(binary);
    if (own.length === 0 || this.isCopy(binary)) return [];
    if (binary.kind === 'object') return own;
    const objects = (this.objectsBySource ??= this.groupObjects());
    return own.filter(({ name }) => !objects.get(name)?.some(mayBeLinked));
  }

  /** The binaries that were in the repository before the build. */
  listPrebuilt(): Binary[] {
    return [...(this.prebuiltBySize ??= this.groupPrebuilt()).values()].flat();
  }

  /** Whether the repository already held these very bytes, as a file or as a member of an archive. */
  isCopy({ range }: Binary): boolean {
    this.prebuiltBySize ??= this.groupPrebuilt();
    const sameSize = this.prebuiltBySize.get(range.size) ?? [];
    return sameSize.some((original) => readRange(original.range).equals(readRange(range)));
  }

  /** The files of the repository and the build folder whose names match `pattern`, each with its text. */
  *readFiles(pattern: RegExp): Generator<{ file: string; text: string }> {
    for (const file of this.listFiles().filter((each) => pattern.test(path.basename(each)))) {
      try {
        yield { file, text: readFileSync(file, 'utf8') };
      } catch {
        // It is a folder, or a link that leads nowhere.
      }
    }
  }

  /** Names the offenders' sources for a message, each with a file that it was compiled into. */
  describe(offenders: readonly Offender[]): string {
    const places = new Map<string, string>();
    for (const { binary, sources } of offenders) {
      for (const { name } of sources) if (!places.has(name)) places.set(name, this.shortenPath(binary));
    }
    const named = [...places].slice(0, MAX_NAMED_FILES).map(([name, place]) => `${name} (in ${place})`);
    const others = places.size - named.length;
    return others > 0 ? `${named.join(', ')} and ${count(others, 'other file')}` : named.join(', ');
  }

  private shortenPath({ range }: Binary): string {
    const { buildFolder, repository } = this.folders;
    const inBuild = path.relative(buildFolder, range.file);
    return inBuild.startsWith('../') ? path.relative(repository, range.file) : inBuild;
  }

  private holdsSource({ name, language }: Source): boolean {
    const names = (this.sourceNames ??= new Set(this.listFiles().map((file) => path.basename(file))));
    // nvcc does not record the extension, and `-x cu` lets it be any.
    const extensions = language === 'cuda' ? ['.cu', '.cpp', '.cc', '.cxx', '.c'] : [path.extname(name)];
    return extensions.some((extension) => names.has(path.parse(name).name + extension));
  }

  private listFiles(): readonly string[] {
    const { repository, buildFolder } = this.folders;
    this.files ??= [repository, buildFolder].flatMap((folder) => [...walk(folder, isOtherFolder)]);
    return this.files;
  }

  private groupObjects(): Map<string, Binary[]> {
    const bySource = new Map<string, Binary[]>();
    for (const object of this.binaries.filter(({ kind }) => kind === 'object')) {
      for (const { name } of object.readSources()) addTo(bySource, name, object);
    }
    return bySource;
  }

  private groupPrebuilt(): Map<number, Binary[]> {
    const written = new Set(this.binaries.map(({ range }) => range.file));
    // A developer's own build tree may hold the same bytes as ours, because it compiled the same source.
    const skips = (folder: string): boolean =>
      isOtherFolder(folder) ||
      ['CMakeCache.txt', 'meson-private'].some((name) => existsSync(path.join(folder, name)));
    const bySize = new Map<number, Binary[]>();
    for (const file of walk(this.folders.repository, skips)) {
      if (written.has(file) || !mayBeBinary(file, 0)) continue;
      for (const binary of readBinaries(file)) addTo(bySize, binary.range.size, binary);
    }
    return bySize;
  }
}

function addTo<Key>(groups: Map<Key, Binary[]>, key: Key, binary: Binary): void {
  const group = groups.get(key) ?? [];
  group.push(binary);
  groups.set(key, group);
}
