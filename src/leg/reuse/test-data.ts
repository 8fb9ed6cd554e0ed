// `tests.data`: while tests are listed and run, the source's copy holds only the named files and the build's outputs.
import { existsSync, lstatSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { pathMatcher } from '../../config/patterns.js';
import { UserError } from '../../errors/errors.js';
import { isInside, moveOver } from '../../os/files.js';
import { quoted } from '../../text/clip.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import type { SourceCopy } from '../relocation/source-copy.js';

export class TestData {
  /** The named files and folders of the repository that the build has not changed, parents first. */
  readonly named: readonly string[];
  private readonly visible: Set<string> = new Set();
  private readonly unnamed: readonly string[];
  private isRevealed: boolean = false;

  /** `outputs` stay visible, and `leftOut` are those that only compiling needs. */
  constructor(
    private readonly copy: SourceCopy,
    patterns: readonly string[],
    outputs: readonly string[],
    private readonly leftOut: readonly string[],
  ) {
    const matches = pathMatcher(patterns);
    const made = new Set([...outputs, ...leftOut]);
    const copied = [...copy.stamps.keys()].filter(
      (file) => !made.has(file) && lstatSync(file, { throwIfNoEntry: false }),
    );
    this.named = copied.filter((file) => matches(path.relative(copy.root, file)));
    this.show([...outputs, ...this.named]);
    const folders = [copy.root, ...copied.filter((file) => copy.stamps.get(file) === 'folder')];
    const ours = folders.flatMap((folder) =>
      ['.git', DEFAULT_OUTPUT_ROOT].map((name) => path.join(folder, name)),
    );
    this.unnamed = [...copied, ...ours.filter((file) => existsSync(file))];
  }

  /** Keeps these in place, and the folders above them. A folder's contents stay hidden. */
  show(files: readonly string[]): void {
    for (const file of files) {
      for (
        let place = file;
        isInside(place, this.copy.root) && !this.visible.has(place);
        place = path.dirname(place)
      )
        this.visible.add(place);
    }
  }

  /** The files and folders of the repository that the tests cannot see. */
  hidden(): string[] {
    return this.unnamed.filter((file) => !this.visible.has(file));
  }

  /** Has `work` run while the hidden files are in `aside`, which is on the same disk and empty. */
  async whileHidden<Value>(aside: string, work: () => Promise<Value>): Promise<Value> {
    const hidden = new Set([...(this.isRevealed ? [] : this.hidden()), ...this.leftOut]);
    const outermost = [...hidden].filter((file) => !hidden.has(path.dirname(file)));
    const moved: [place: string, file: string][] = [];
    try {
      for (const file of outermost.filter((each) => lstatSync(each, { throwIfNoEntry: false }))) {
        const place = path.join(aside, String(moved.length));
        renameSync(file, place);
        moved.push([place, file]);
      }
      return await work();
    } finally {
      // Reports quote the sources, and packages are made from the whole tree.
      for (const [place, file] of moved) {
        mkdirSync(path.dirname(file), { recursive: true });
        moveOver(place, file);
      }
    }
  }

  /** Has `work` run tests that see all the repository's files, to find out whether that makes a difference. */
  async whileRevealed<Value>(work: () => Promise<Value>): Promise<Value> {
    this.isRevealed = true;
    try {
      return await work();
    } finally {
      this.isRevealed = false;
    }
  }

  /** A slip in a pattern would hide the files that it was meant for, and a test that only globs them would pass. */
  checkPatterns(patterns: readonly string[]): void {
    const names = [...this.copy.stamps.keys(), ...this.visible].map((file) =>
      path.relative(this.copy.root, file),
    );
    const idle = patterns.find((pattern) => !pattern.startsWith('!') && !names.some(pathMatcher([pattern])));
    if (idle !== undefined)
      throw new UserError(
        `${quoted(idle)} in tests.data matches no file. Patterns start from the repository's root.`,
      );
  }
}
