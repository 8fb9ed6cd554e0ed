// What a project's build rules say about a binary that lacks the leg's compiler or sanitizer: it may be meant to.
import path from 'node:path';
import type { Sanitizer } from '../../config/kinds.js';
import { isInside } from '../../os/files.js';
import type { Binary, Source } from './binary.js';
import type { BuildOutputs, Offender } from './build-outputs.js';

/** The files that hold compilers' commands. For CMake and Meson these are the generated ones, which are exact. */
const RULE_FILE = /^(GNUmakefile|[Mm]akefile.*|SCons(truct|cript)|wscript)$|\.(mk|mak|make|ninja|sh)$/;
/** CMake writes one of these for each target, beside the target's objects. */
const TARGET_FILE = /\.dir\/(flags|build)\.make$/;
/** A statement goes on over the indented lines that follow it, such as a rule's recipe. */
const STATEMENT_END = /(?<!\\\r?)\n(?![ \t])/;
const COMMENT = /^[ \t]*#.*/gm;
const SOURCE_OR_OBJECT = /(?<![\w.+-])([\w.+-]+?)(?:\.(?:c|cc|cpp|cxx|C|o|lo|obj))+(?![\w.])/g;
/** The usual names of the compiler for the tools that run during a build. */
const TOOL_COMPILER =
  /\$[({](HOST_?(CC|CXX)|(CC|CXX)_FOR_BUILD|BUILD_?(CC|CXX)|(CC|CXX)_BUILD|BCC|B\.cc)[)}]/;

interface Statement {
  readonly text: string;
  /** The folder of the only objects that it can be about. */
  readonly scope?: string;
}

export class BuildRules {
  private statements: readonly Statement[] | undefined;

  /** `commands` are the leg's own, which no file holds. */
  constructor(
    private readonly outputs: BuildOutputs,
    private readonly commands: string,
  ) {}

  /**
   * Whether the project wrote `-fno-sanitize` for this source.
   * @limit Legs: Where GCC's debug information does not say which flags a file got, a `-fno-sanitize` in a
   * Makefile or a script excuses the files that its rule names, or all files if it names none.
   */
  turnsOff(sanitizer: Sanitizer, binary: Binary, source: Source): boolean {
    return this.read().some(({ text, scope }) => {
      if (!hasFlag(text, '-fno-sanitize', sanitizer)) return false;
      if (scope && !isInside(binary.range.file, scope)) return false;
      const named = Array.from(text.matchAll(SOURCE_OR_OBJECT), ([, stem]) => stem);
      return named.length === 0 || named.includes(path.parse(source.name).name);
    });
  }

  /**
   * `offenders` less the tools that the build compiles for its own use, such as a parser generator. A tool is a
   * program of which no part is as the leg asked, in a project that has a separate compiler for tools.
   * @limit Legs: In a native build, a tool of the build's may do without the leg's compiler and sanitizer only if
   * the Makefile has a variable such as `HOSTCC` or `CC_FOR_BUILD`. Then so may any program that links no checked code.
   */
  withoutTools(offenders: readonly Offender[], isAsAsked: (program: Binary) => boolean): readonly Offender[] {
    if (offenders.length === 0 || !this.read().some(({ text }) => TOOL_COMPILER.test(text))) return offenders;
    const tools = this.outputs.binaries.filter((binary) => binary.kind === 'program' && !isAsAsked(binary));
    const toolSources = new Set(tools.flatMap((tool) => tool.readSources()).map(({ name }) => name));
    return offenders.filter(({ binary, sources }) => {
      const isLibrary = binary.kind === 'library' || binary.member !== undefined;
      return isLibrary || sources.some(({ name }) => !toolSources.has(name));
    });
  }

  /** Only the statements that the methods above look for are kept. */
  private read(): readonly Statement[] {
    if (this.statements) return this.statements;
    const statements = parseStatements(this.commands);
    for (const { file, text } of this.outputs.readFiles(RULE_FILE))
      statements.push(...parseStatements(text, TARGET_FILE.test(file) ? path.dirname(file) : undefined));
    this.statements = statements;
    return statements;
  }
}

function parseStatements(text: string, scope?: string): Statement[] {
  return text
    .replace(COMMENT, '')
    .split(STATEMENT_END)
    .filter((statement) => statement.includes('-fno-sanitize=') || TOOL_COMPILER.test(statement))
    .map((statement) => ({ text: statement, scope }));
}

/** Whether `text` has `flag` with a list that takes in `sanitizer`, as `-fno-sanitize=address,undefined` does. */
export function hasFlag(text: string, flag: '-fsanitize' | '-fno-sanitize', sanitizer: Sanitizer): boolean {
  return new RegExp(`${flag}=([\\w-]+,)*(all|${sanitizer})(?![\\w-])`).test(text);
}
