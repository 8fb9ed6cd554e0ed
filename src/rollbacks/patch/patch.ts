// A patch as a bag of lines, so that two still compare after the code around them has moved.
import type { FileDiff } from '../../git/diff.js';

export interface Patch {
  /** How many more copies there are of each line, by file and text. A removed line counts below zero. */
  readonly lines: ReadonlyMap<string, number>;
  /** How many more changed lines there are, such as those that GitHub did not show. They match nothing. */
  readonly hidden: number;
}

export const NO_PATCH: Patch = { lines: new Map(), hidden: 0 };

/** A line of punctuation alone, such as a closing brace, is in every patch. */
const HAS_WORDS = /[\p{L}\p{N}]/u;

export function patchOf(files: readonly FileDiff[]): Patch {
  const lines = new Map<string, number>();
  let hidden = 0;
  for (const { filename, previous_filename: previous = filename, patch, changes = 0 } of files) {
    // A rename and its undoing must file their lines under the same name.
    const file = previous < filename ? previous : filename;
    const add = (text: string, copies: number): void => {
      const line = `${file}\0${text}`;
      const total = (lines.get(line) ?? 0) + copies;
      if (total === 0) lines.delete(line);
      else lines.set(line, total);
    };
    add(`named ${filename}`, 1);
    add(`named ${previous}`, -1);
    if (patch === undefined) hidden += Math.max(changes, previous === filename ? 1 : 0);
    for (const line of patch?.split('\n') ?? []) {
      if (/^[-+]/.test(line) && HAS_WORDS.test(line))
        add(line.slice(1).replace(/\s/g, ''), line.startsWith('+') ? 1 : -1);
    }
  }
  return { lines, hidden };
}

export function inverse({ lines, hidden }: Patch): Patch {
  return { lines: new Map([...lines].map(([line, copies]) => [line, -copies])), hidden };
}

/** What both patches do. */
export function intersection(left: Patch, right: Patch): Patch {
  const lines = new Map<string, number>();
  for (const [line, copies] of left.lines) {
    const other = right.lines.get(line) ?? 0;
    if (copies * other > 0) lines.set(line, Math.abs(copies) < Math.abs(other) ? copies : other);
  }
  return { lines, hidden: 0 };
}

/** What `patch` does and `other` does not. */
export function without(patch: Patch, other: Patch): Patch {
  const shared = intersection(patch, other).lines;
  const lines = [...patch.lines].map(([line, copies]) => [line, copies - (shared.get(line) ?? 0)] as const);
  return { lines: new Map(lines), hidden: patch.hidden };
}

/** What any of the patches does, counted once: a merge repeats the commits that it brings. */
export function union(patches: readonly Patch[]): Patch {
  const lines = new Map<string, number>();
  for (const [line, copies] of patches.flatMap((patch) => [...patch.lines])) {
    if (Math.abs(copies) > Math.abs(lines.get(line) ?? 0)) lines.set(line, copies);
  }
  return { lines, hidden: patches.reduce((most, { hidden }) => Math.max(most, hidden), 0) };
}

/** What two patches do in turn to the lines of `wanted`. Their other lines are only counted. */
export function sumOver(wanted: Patch, first: Patch, second: Patch): Patch {
  const lines = new Map<string, number>();
  let hidden = sizeOf(first) + sizeOf(second);
  for (const line of wanted.lines.keys()) {
    const before = first.lines.get(line) ?? 0;
    const after = second.lines.get(line) ?? 0;
    lines.set(line, before + after);
    hidden -= Math.abs(before) + Math.abs(after);
  }
  return { lines, hidden };
}

export function addedLines({ lines }: Patch): number {
  return [...lines.values()].reduce((total, copies) => total + Math.max(copies, 0), 0);
}

/** How many lines a patch adds and removes. */
export function sizeOf({ lines, hidden }: Patch): number {
  return [...lines.values()].reduce((total, copies) => total + Math.abs(copies), hidden);
}

/** The files of a patch, those with the most changed lines first. */
export function filesOf({ lines }: Patch): string[] {
  const sizes = new Map<string, number>();
  for (const [line, copies] of lines) {
    const file = line.slice(0, line.indexOf('\0'));
    sizes.set(file, (sizes.get(file) ?? 0) + Math.abs(copies));
  }
  return [...sizes].sort(([, left], [, right]) => right - left).map(([file]) => file);
}
