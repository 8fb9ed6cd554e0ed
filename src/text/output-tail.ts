import { clipStart } from './clip.js';
import { printable } from './printable.js';

const KEPT_LENGTH = 6000;
/** @limit Reports: A test that fails in no known way shows its last {count} lines. */
const KEPT_LINES = 60;
/** @limit Reports: `result.json` keeps {count} characters of failed tests' output. */
const TOTAL_LENGTH = 8_000_000;

/** A copy of `text` that does not keep alive the much larger string that it was cut from. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** The end of an output of any size. */
export class OutputTail {
  private end: string = '';

  add(text: string): void {
    this.end = (text.length > KEPT_LENGTH * 2 ? text : this.end + text).slice(-KEPT_LENGTH * 2);
  }

  text(): string {
    const lines = printable(this.end).trimEnd().split('\n');
    return detached(clipStart(lines.slice(-KEPT_LINES).join('\n'), KEPT_LENGTH));
  }
}

/** Bounds the output kept for all failed tests together. The rest is in build.log. */
export class OutputBudget {
  private left: number = TOTAL_LENGTH;

  keep(output: string | undefined): string | undefined {
    if (!output || output.length > this.left) return undefined;
    this.left -= output.length;
    return output;
  }
}
