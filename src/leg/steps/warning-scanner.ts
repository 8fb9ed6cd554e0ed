// Reads compilers' warnings out of a step's output, each with the places that its notes name.
import { clip } from '../../text/clip.js';
import { detached } from '../../text/output-tail.js';
import { printable } from '../../text/printable.js';

const LONGEST_LINE = 4000;
const LONGEST_MESSAGE = 300;
/** A chain of templates can be hundreds long. Its ends are the warning and the code that asked for it. */
const MAX_PLACES = 16;
const MAX_FOLDERS = 64;

/** A place as the compiler wrote it. */
export interface PrintedPlace {
  readonly name: string;
  readonly line: number;
  readonly column?: number;
  /** The line that followed, in which most compilers quote the source. */
  quote?: string;
}

export interface PrintedWarning {
  readonly message: string;
  readonly places: readonly PrintedPlace[];
  /** The folders that make and Ninja were in, the latest first. */
  readonly folders: readonly string[];
}

/** GCC and clang write `a.c:3:5`. nvcc writes `a.cu(3)`, and MSVC that or `a.c(3,5)`. */
const PLACED =
  /^(?<name>(?:[A-Za-z]:)?[^:]+?)(?::(?<line>\d+)(?::(?<column>\d+))?|\((?<row>\d+)(?:,(?<offset>\d+))?\) ?): (?<rest>.*)/;
/** MSBuild may put the number of a project before each line of a compiler's, and puts its file after it. */
const OF_MSBUILD = /^\d+>| \[[^[]*\.vcxproj\]$/g;
/** Boost.Test has warnings of its own, which go on with `in "case"`. */
const WARNING = /^[Ww]arning(?: (?<code>#[\w-]+|[A-Z]+\d+))? ?: (?!in ")(?<text>.*)/;
/** GCC says these before the warning, and once for all the warnings of one function. */
const REQUIRED = /^ +(?:recursively )?(?:required|in |inlined)/;
const INLINED = /^ +inlined from .* at (?<name>[^:]+):(?<line>\d+)(?::(?<column>\d+))?[,:]$/;
/** nvcc says this after it. */
const INSTANTIATED = /instantiation of .* at line (?<line>\d+)(?: of (?<name>.+))?$/;
const FOLDER = /^(?:g?make(?:\[\d+\])?|ninja): (?<move>Entering|Leaving) directory [`'](?<folder>.*)'$/;
/** Between a warning and its note, a compiler may say which files included the note's. */
const INCLUDED = /^In file included from /;
/** Another function starts, or the output of another compiler, by the words of GCC, clang, Ninja and Bazel. */
const NEW_SCOPE = /(?:^|: )(?:In|At) |^\d+ warnings? .*generated|^\[\d+\/\d+\]|^INFO: /;
const WORTH_READING = /arning|required |inlined from|ing directory/;

/** Takes output in whole lines. */
export class WarningScanner {
  private folders: string[] = [];
  private context: PrintedPlace[] = [];
  private open: { message: string; places: PrintedPlace[]; folders: readonly string[] } | undefined;
  private awaitingQuote: PrintedPlace | undefined;
  /** Whether a warning has used `context`, so that more of it belongs to another. */
  private isContextUsed: boolean = false;

  constructor(private readonly report: (warning: PrintedWarning) => void) {}

  read(output: string): void {
    if (!this.open && this.context.length === 0 && !WORTH_READING.test(output)) return;
    for (const line of printable(output).replace(/\n$/, '').split('\n'))
      this.readLine(line.slice(0, LONGEST_LINE));
  }

  /** Reports the warning whose notes were still being read. */
  end(): void {
    if (this.open) this.report(this.open);
    this.open = undefined;
  }

  private readLine(indented: string): void {
    // pip indents all that a back end prints, so a line's indentation decides nothing.
    const line = indented.trim().replace(OF_MSBUILD, '');
    const { awaitingQuote } = this;
    this.awaitingQuote = undefined;
    const isQuote = /^\d* *\|/.test(line);
    const placed = isQuote ? undefined : PLACED.exec(line)?.groups;
    if (placed && this.readPlaced(placed)) return;
    if (awaitingQuote) {
      awaitingQuote.quote = line;
      if (isQuote) return;
    }
    const inlined = INLINED.exec(indented)?.groups;
    const instantiated = this.open && INSTANTIATED.exec(line)?.groups;
    const moved = FOLDER.exec(line)?.groups;
    if (inlined) this.addContext(toPlace(inlined));
    else if (instantiated)
      this.addNote(toPlace({ ...instantiated, name: instantiated.name ?? this.open?.places[0]?.name }));
    else if (moved) this.move(moved);
    else if (INCLUDED.test(line)) this.context = this.isContextUsed ? [] : this.context;
    else if (!isQuote && NEW_SCOPE.test(line)) this.forgetContext();
  }

  /** Returns false if the line only looks like a compiler's. */
  private readPlaced(parts: Record<string, string | undefined>): boolean {
    const { rest = '' } = parts;
    const place = toPlace(parts);
    const warning = WARNING.exec(rest)?.groups;
    if (warning) {
      this.end();
      const { code, text = '' } = warning;
      this.open = { message: toMessage(text, code), places: [place, ...this.context], folders: this.folders };
      this.isContextUsed = true;
    } else if (rest.startsWith('note: ')) {
      if (!rest.includes('#pragma message')) this.addNote(place);
    } else if (REQUIRED.test(rest)) {
      this.addContext(place);
    } else if (/^(?:fatal |catastrophic )?error|^remark/i.test(rest)) {
      this.end();
    } else {
      return false;
    }
    this.awaitingQuote = place;
    return true;
  }

  private addNote(place: PrintedPlace): void {
    if (this.open) addPlace(this.open.places, place);
  }

  private addContext(place: PrintedPlace): void {
    if (this.isContextUsed) this.forgetContext();
    addPlace(this.context, place);
  }

  private forgetContext(): void {
    this.end();
    this.context = [];
    this.isContextUsed = false;
  }

  private move({ move, folder = '' }: Record<string, string | undefined>): void {
    this.forgetContext();
    const others = this.folders.filter((each) => each !== folder);
    // A folder that was left is kept, behind the others, since a parallel make may be in it twice.
    this.folders = (move === 'Entering' ? [folder, ...others] : [...others, folder]).slice(0, MAX_FOLDERS);
  }
}

function toPlace(parts: Record<string, string | undefined>): PrintedPlace {
  return {
    name: (parts.name ?? '').replaceAll('\\', '/'),
    line: Number(parts.line ?? parts.row),
    column: Number(parts.column ?? parts.offset) || undefined,
  };
}

function addPlace(places: PrintedPlace[], place: PrintedPlace): void {
  if (places.length >= MAX_PLACES) places.splice(MAX_PLACES / 2, 1);
  places.push(place);
}

/** GCC's quotes depend on the locale, which differs between a runner and a container. The flag survives any cut. */
function toMessage(text: string, code: string | undefined): string {
  const start = text.endsWith(']') ? text.lastIndexOf(' [-W') : -1;
  const words = start < 0 ? text : text.slice(0, start);
  const flag = code ? ` [${code}]` : text.slice(words.length);
  return detached(clip(words.replace(/[‘’]/g, "'"), LONGEST_MESSAGE) + clip(flag, 100));
}
