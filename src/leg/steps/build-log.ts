import { closeSync, createReadStream, openSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Log } from '../../io/io.js';
import { secretsInValue } from '../../os/secret-variables.js';
import { byteSize } from '../../text/quantities.js';
import type { Secrets } from '../../text/secrets.js';

export const LOG_FILE: string = 'build.log';
/**
 * A job's log page is unusable beyond this, and what a slow runner has not read yet waits in our memory.
 * @limit Reports: The job's log gets {bytes} of output. The rest is only in `build.log`.
 */
const MAX_RELAYED = 8 * 2 ** 20;

/** One program's output, which comes in chunks that may end inside a secret. */
export interface OutputStream {
  readonly write: (chunk: string) => void;
  readonly end: () => void;
}

/** Everything that the steps print. Writes are synchronous, so a step that prints fast is slowed, not buffered. */
export class BuildLog {
  /** The secrets that steps have asked to be hidden. */
  readonly declaredSecrets: string[] = [];
  private descriptor: number | undefined;
  private relayed: number = 0;

  constructor(
    outputDir: string,
    readonly secrets: Secrets,
    private readonly host: Log,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.descriptor = openSync(path.join(outputDir, LOG_FILE), 'w');
  }

  /** Writes a whole text to the file and the host's log. */
  write(text: string): void {
    this.publish(this.secrets.hide(text));
  }

  /** Like `write`, for a text that comes in chunks. `watch` gets them with their secrets hidden. */
  openStream(watch: (text: string) => void): OutputStream {
    const hider = this.secrets.streamHider();
    const pass = (text: string): void => {
      this.publish(text);
      watch(text);
    };
    return {
      write: (chunk) => {
        pass(hider.push(chunk));
      },
      end: () => {
        pass(hider.end());
      },
    };
  }

  declareSecret(value: string): void {
    for (const secret of secretsInValue(value)) {
      this.declaredSecrets.push(secret);
      this.host.mask(secret);
    }
  }

  /** Adds a tool's own log to the file alone. */
  async append(file: string): Promise<void> {
    const hider = this.secrets.streamHider();
    for await (const chunk of createReadStream(file, 'utf8')) this.store(hider.push(chunk as string));
    this.store(hider.end());
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private publish(text: string): void {
    this.store(text);
    if (text === '' || this.relayed >= MAX_RELAYED) return;
    this.host.output(text);
    this.relayed += text.length;
    if (this.relayed >= MAX_RELAYED)
      this.host.info(`Output past ${byteSize(MAX_RELAYED)} is only in ${LOG_FILE}.`);
  }

  private store(text: string): void {
    try {
      if (this.descriptor !== undefined) writeFileSync(this.descriptor, text);
    } catch (error) {
      this.close();
      this.onFailure(error);
    }
  }
}
