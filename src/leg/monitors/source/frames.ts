// Tells the project's frames from those of its libraries, and writes a stack for a reader.
import path from 'node:path';
import { clip } from '../../../text/clip.js';
import { count } from '../../../text/quantities.js';
import { isVendored, type Place, type SourceFiles } from './source-files.js';

export interface StackFrame {
  readonly function?: string;
  /** As the compiler saw it. */
  readonly file?: string;
  readonly line?: number;
  readonly library?: string;
  readonly address?: bigint;
}

const LONGEST_FUNCTION = 160;
const MAX_FRAMES = 20;
/** Of the frames above the project's first: the innermost says what happened, and the rest what was called. */
const MAX_FOREIGN_ON_TOP = 4;

/** What these call only raises the signal. */
const DYING = /^(__GI_)?(abort|__assert_fail|__cxa_throw)$/;

/** A stack, with the repository's paths. */
export class Stack {
  private readonly files: readonly (string | undefined)[];
  /** The first frame in the project's own code, or else in any file of the repository. -1 if there is none. */
  private readonly own: number;

  constructor(
    readonly frames: readonly StackFrame[],
    private readonly sources: SourceFiles,
  ) {
    this.files = frames.map(({ file }) => file && sources.find(file));
    const own = this.files.findIndex((file) => file && !isVendored(file));
    this.own = own >= 0 ? own : this.files.findIndex(Boolean);
  }

  place(): Place | undefined {
    const file = this.files[this.own];
    return file === undefined ? undefined : this.sources.place(file, this.frames[this.own]?.line);
  }

  /** Such as ` in parse`, for the end of a message. Without lines, the first function that is in no library. */
  inFunction(): string {
    const frame =
      this.frames[this.own] ?? this.frames.find((each) => each.function && !each.library && !each.file);
    return frame?.function ? ` in ${clip(frame.function, LONGEST_FUNCTION)}` : '';
  }

  /** The frames above the project's first. */
  calledFromProject(): readonly StackFrame[] {
    return this.own < 0 ? this.frames : this.frames.slice(0, this.own);
  }

  /** It ends with the project's last frame, as those below belong to the framework and the C library. */
  lines(): string[] {
    const last = this.files.findLastIndex((file) => file && !isVendored(file));
    const first = Math.max(
      0,
      this.calledFromProject().findLastIndex((frame) => DYING.test(frame.function ?? '')),
    );
    const all = this.frames.map((_, at) => this.describe(at)).slice(first, last < 0 ? undefined : last + 1);
    const hidden = this.own - first - MAX_FOREIGN_ON_TOP;
    if (hidden > 1) all.splice(1, hidden, `… ${count(hidden, 'frame')}`);
    const lines = withoutRepeats(all);
    return (lines.length > MAX_FRAMES ? [...lines.slice(0, MAX_FRAMES), '…'] : lines).map(
      (line) => `  ${line}`,
    );
  }

  private describe(at: number): string {
    const { function: name = '??', file, line, library } = this.frames[at] ?? {};
    const place = file ? ` at ${this.files[at] ?? path.basename(file)}:${line ?? 0}` : '';
    return clip(name, LONGEST_FUNCTION) + (place || (library ? ` in ${path.basename(library)}` : ''));
  }
}

function withoutRepeats(lines: readonly string[]): string[] {
  return lines.flatMap((line, at) => {
    if (line === lines[at - 1]) return [];
    return line === lines[at + 1] ? `${line}, repeatedly` : line;
  });
}
