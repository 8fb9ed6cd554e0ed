import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../os/files.js';
import { relativeName } from '../../os/paths.js';
import type { Diagnostic } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import { detached } from '../../text/output-tail.js';
import { printable } from '../../text/printable.js';

const MAX_KEPT = 50;
const LONGEST_LINE = 2000;

const GCC_OR_CLANG =
  /^(?<file>(?:[A-Za-z]:)?[^:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal )?[Ee]rror: (?<message>.*)/;
const NVCC = /^(?<file>[^:]+)\((?<line>\d+)\): (?:catastrophic )?error(?: #[\w-]+)?: (?<message>.*)/;
/** clang-cl has the same form without a code. MSBuild indents such a line, or numbers it, and adds its project. */
const MSVC =
  /^ *(?:\d+>)?(?<file>(?:[A-Za-z]:)?[^:]+)\((?<line>\d+)(?:,(?<column>\d+))?\) ?: (?:fatal )?error(?:: | (?=C\d+ ?:))(?<message>.*?)(?: \[[^[]*\.vcxproj\])?$/;
const CMAKE = /^CMake Error at (?<file>(?:[A-Za-z]:)?[^:]+):(?<line>\d+)(?: \(\w+\))?:$(?<message>)/;
const LINKER =
  /(?<message>(?:undefined reference to|multiple definition of|undefined symbol:|(?<=error )LNK\d{4}:|Undefined symbols for architecture) .*)/;
const CHANGED_FOLDER = /^(?:make(?:\[\d+\])?|ninja): Entering directory [`'](.*)'$/;

/** Picks the errors out of a build's output. */
export class DiagnosticScanner {
  readonly found: Diagnostic[] = [];
  private readonly seen: Set<string> = new Set();
  private entered: string = '';
  /** CMake gives its message on the indented lines that follow. */
  private awaitingMessage: Diagnostic | undefined;

  /** A relative path is looked for in each of `folders`. */
  constructor(
    private readonly folders: readonly string[],
    private readonly repository: string,
  ) {}

  read(output: string): void {
    if (this.found.length >= MAX_KEPT) return;
    if (!this.awaitingMessage && !/rror|[Uu]ndefined |multiple def|Entering directory/.test(output)) return;
    for (const line of printable(output).trimEnd().split('\n')) this.readLine(line.slice(0, LONGEST_LINE));
  }

  private readLine(line: string): void {
    if (this.awaitingMessage && /^( {2}|$)/.test(line)) {
      this.awaitingMessage.message = detached(
        clip(`${this.awaitingMessage.message} ${line.trim()}`.trim(), LONGEST_LINE),
      );
      return;
    }
    this.awaitingMessage = undefined;
    this.entered = CHANGED_FOLDER.exec(line)?.[1] ?? this.entered;
    const parts = (
      GCC_OR_CLANG.exec(line) ??
      NVCC.exec(line) ??
      MSVC.exec(line) ??
      CMAKE.exec(line) ??
      LINKER.exec(line)
    )?.groups;
    if (!parts || this.found.length >= MAX_KEPT) return;

    const { file: named, message = '' } = parts;
    const file = named && this.inRepository(named);
    const diagnostic: Diagnostic = file
      ? {
          file,
          line: Number(parts.line),
          column: Number(parts.column) || undefined,
          message: detached(message),
        }
      : { message: detached(named ? line : message) };
    // One bad header is reported by every file that includes it.
    const key = JSON.stringify(diagnostic);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.found.push(diagnostic);
    if (message === '') this.awaitingMessage = diagnostic;
  }

  private inRepository(named: string): string | undefined {
    const candidates = [this.entered, ...this.folders]
      .filter(Boolean)
      .map((folder) => path.resolve(this.folders[0] ?? '', folder, named));
    const file = candidates
      .filter((candidate) => existsSync(candidate))
      .map((candidate) => realpathSync(candidate))[0];
    return file && isInside(file, this.repository) ? relativeName(this.repository, file) : undefined;
  }
}
