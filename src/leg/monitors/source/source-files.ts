import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf, walk } from '../../../os/files.js';
import { relativeName } from '../../../os/paths.js';
import type { Finding } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';
import { oneLine } from '../../../text/printable.js';
import type { Leg } from '../../model/leg.js';

/** Where Bazel compiles, and where another job did whose objects came from a cache. */
const FORMER_ROOT = /^(?:\/proc\/self\/cwd\/|.*\/execroot\/[^/]+\/|.*\/runtime-ci-\d+\/(?:build\/)?)/;
/**
 * @limit Reports: A frame in a folder such as `third_party` or `vendor` counts as the project's own only if no other
 * does.
 */
const OTHERS_CODE =
  /(^|\/)(third[_-]?party|3rd[_-]?party|vendor(ed)?|extern(al)?|_?deps|subprojects|googletest|gtest)\/|(^|\/)(catch(_amalgamated)?\.[ch]pp|doctest\.h)$/i;

const LONGEST_SOURCE = 200;
const MAX_QUOTED_BYTES = 16 * 2 ** 20;

export type Place = Pick<Finding, 'file' | 'line' | 'source'>;

/** Finds the repository's files by the names that compilers put into programs. */
export class SourceFiles {
  private readonly known: Map<string, string | undefined> = new Map();
  private last: { file: string; lines: readonly string[] } | undefined;
  private byName: Map<string, string[]> | undefined;

  constructor(private readonly leg: Pick<Leg, 'source' | 'repository'>) {}

  /** The path from the repository's root, if the file is surely there. */
  find(named: string): string | undefined {
    if (!this.known.has(named)) this.known.set(named, named.includes('\0') ? undefined : this.search(named));
    return this.known.get(named);
  }

  /** `file` is one that `find` gave. */
  place(file: string, line: number | undefined): Place {
    if (this.last?.file !== file) {
      const whole = path.join(this.leg.repository, file);
      const isSmall = (statOf(whole)?.size ?? Infinity) <= MAX_QUOTED_BYTES;
      this.last = { file, lines: isSmall ? readFileSync(whole, 'utf8').split('\n') : [] };
    }
    const text = this.last.lines[(line ?? 0) - 1]?.trim();
    return { file, line, source: text ? oneLine(clip(text, LONGEST_SOURCE)) : undefined };
  }

  private search(named: string): string | undefined {
    const { source, repository } = this.leg;
    if (path.isAbsolute(named) && isFile(named) && !FORMER_ROOT.test(named)) return this.inRepository(named);
    // The folder that a relative name starts from is not known, so only its end can be used.
    const end = path.posix
      .normalize(named.replaceAll(path.sep, '/').replace(FORMER_ROOT, ''))
      .replace(/^(\.\.\/)+/, '');
    const candidates = [named, ...[source, repository, '/'].map((folder) => path.resolve(folder, end))];
    const found = candidates
      .filter((file) => path.isAbsolute(file) && isFile(file))
      .map((file) => this.inRepository(file))
      .find(Boolean);
    if (found !== undefined || path.isAbsolute(end)) return found;
    // With a shared cache, CMake sees the repository through a link called src.
    const linked = path.join(repository, end.replace(/^src\//, ''));
    if (named.includes('../src/') && isFile(linked)) return this.inRepository(linked);
    const [only, second] = this.named(path.basename(end)).filter((file) =>
      file.endsWith(path.normalize(`/${end}`)),
    );
    return only && !second ? this.inRepository(only) : undefined;
  }

  private inRepository(file: string): string | undefined {
    const real = realpathSync(file);
    return isInside(real, this.leg.repository) ? relativeName(this.leg.repository, real) : undefined;
  }

  private named(name: string): readonly string[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const file of walk(this.leg.repository, (folder) => path.basename(folder) === '.git')) {
        const namesakes = this.byName.get(path.basename(file)) ?? [];
        this.byName.set(path.basename(file), namesakes);
        namesakes.push(file);
      }
    }
    return this.byName.get(name)?.filter(isFile) ?? [];
  }
}

/** Whether a file of the repository looks like a copy of another project's. */
export function isVendored(file: string): boolean {
  return OTHERS_CODE.test(file);
}

function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}
