import type { Log } from '../io/io.js';
import { clip } from '../text/clip.js';
import { oneLine, printable } from '../text/printable.js';
import { Secrets } from '../text/secrets.js';
import { Progress } from './progress.js';

const CLEAR_LINE = '\r\u001B[K';
/** A terminal that a program made may have no size. */
const DEFAULT_COLUMNS = 80;
const REDRAW_MS = 250;
/** A file or a pipe keeps every line, so it gets few. */
const NEW_LINE_MS = 30_000;

/** Progress goes to standard error, which leaves standard output to the result. */
export class TerminalLog implements Log {
  readonly secrets: Secrets = new Secrets();
  private showsProgress: boolean = false;
  /** The progress line of the innermost group. */
  private progress: Progress | undefined;

  constructor(private readonly options: { readonly verbose: boolean; readonly onRunner: boolean }) {}

  info(message: string): void {
    this.clearProgress();
    process.stderr.write(this.harmless(`${printable(message)}\n`));
  }

  warn(message: string): void {
    this.info(`warning: ${message}`);
  }

  async group<Value>(title: string, work: () => Promise<Value>): Promise<Value> {
    this.info(`▸ ${oneLine(title)}`);
    const outer = this.progress;
    const progress = new Progress(title);
    this.progress = progress;
    const timer = setInterval(
      () => {
        if (this.progress === progress) this.show(progress);
      },
      process.stderr.isTTY ? REDRAW_MS : NEW_LINE_MS,
    ).unref();
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.progress = outer;
      this.clearProgress();
    }
  }

  output(text: string): void {
    if (this.options.verbose) process.stderr.write(this.harmless(printable(text)));
    else this.progress?.read(this.secrets.hide(text));
  }

  mask(secret: string): void {
    this.secrets.add(secret);
  }

  /** In a workflow's `run` step, the runner reads the CLI's output for commands too. */
  harmless(text: string): string {
    const hidden = this.secrets.hide(text);
    if (!this.options.onRunner) return hidden;
    return hidden.replaceAll('##[', '##\u200B[').replace(/^([^\S\n]*):(?=:)/gm, '$1:\u200B');
  }

  private show(progress: Progress): void {
    // Work that has printed nothing may be asking for a password, as sudo does, and its prompt must stay.
    if (progress.lastLine === '') return;
    if (!process.stderr.isTTY) {
      this.info(`  ${oneLine(progress.title)}: ${progress.summary()}`);
      return;
    }
    const width = Math.max((process.stderr.columns || DEFAULT_COLUMNS) - 3, 20);
    const line = this.harmless(oneLine(`${progress.summary()}  ${progress.lastLine}`));
    process.stderr.write(`${CLEAR_LINE}  ${clip(line, width)}`);
    this.showsProgress = true;
  }

  private clearProgress(): void {
    if (this.showsProgress) process.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
