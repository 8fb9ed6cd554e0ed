import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import type { Log } from '../io/io.js';
import { oneLine } from '../text/printable.js';
import { Secrets, SHORTEST_INSIDE_WORDS } from '../text/secrets.js';

/**
 * The runner obeys `##[command]` anywhere in a line, so no prefix makes text safe. Commands are therefore
 * switched off whenever text is printed, and switched on only around our own. Everything goes to standard
 * output, because the runner reads standard error first and would see it out of order.
 */
export class RunnerLog implements Log {
  readonly secrets: Secrets = new Secrets();
  private resumeToken: string | undefined;
  private atLineStart: boolean = true;

  info(message: string): void {
    this.endLine();
    this.output(`${message}\n`);
  }

  warn(message: string): void {
    this.allowCommands();
    core.warning(this.secrets.hide(message));
  }

  async group<Value>(title: string, work: () => Promise<Value>): Promise<Value> {
    this.allowCommands();
    core.startGroup(oneLine(this.secrets.hide(title)));
    try {
      return await work();
    } finally {
      this.allowCommands();
      core.endGroup();
    }
  }

  output(text: string): void {
    if (text === '') return;
    if (this.resumeToken === undefined) {
      this.resumeToken = randomUUID();
      process.stdout.write(`::stop-commands::${this.resumeToken}\n`);
    }
    process.stdout.write(this.secrets.hide(text));
    this.atLineStart = text.endsWith('\n');
  }

  mask(secret: string): void {
    this.secrets.add(secret);
    // The runner would mask a short one inside other words too, and drop each output that holds it.
    if (secret.length < SHORTEST_INSIDE_WORDS) return;
    this.allowCommands();
    core.setSecret(secret);
  }

  allowCommands(): void {
    if (this.resumeToken === undefined) return;
    this.endLine();
    process.stdout.write(`::${this.resumeToken}::\n`);
    this.resumeToken = undefined;
  }

  private endLine(): void {
    if (!this.atLineStart) this.output('\n');
  }
}
