// Drives a headless Chromium through its DevTools pipe, for the tests and the benchmark of the history's page.
import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';

const FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--hide-scrollbars',
  // The browser needs no network, so it finds no host.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  // Chromium refuses to start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly params?: unknown;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

export interface Screen {
  readonly width: number;
  readonly height?: number;
  readonly scale?: number;
  readonly isDark?: boolean;
  readonly isGrey?: boolean;
}

export class Chromium {
  /** Emits each event of the tab under its method's name. */
  readonly events: EventEmitter = new EventEmitter();
  private readonly profile: string = mkdtempSync(path.join(tmpdir(), 'runtime-ci-chromium-'));
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private sessionId: string | undefined;
  private lastId: number = 0;

  private constructor() {
    this.child = spawn('chromium', [...FLAGS, `--user-data-dir=${this.profile}`], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    this.closed = once(this.child, 'close');
    let unfinished = '';
    (this.child.stdio[4] as Readable).setEncoding('utf8').on('data', (chunk: string) => {
      const records = (unfinished + chunk).split('\0');
      unfinished = records.pop() ?? '';
      for (const message of records.map((record) => JSON.parse(record) as Message))
        this.events.emit(message.method ?? `answer ${message.id ?? ''}`, message.params ?? message);
    });
  }

  static async start(): Promise<Chromium> {
    const browser = new Chromium();
    const { targetId } = await browser.send<{ targetId: string }>('Target.createTarget', {
      url: 'about:blank',
    });
    const attached = await browser.send<{ sessionId: string }>('Target.attachToTarget', {
      targetId,
      flatten: true,
    });
    browser.sessionId = attached.sessionId;
    await browser.send('Page.enable');
    return browser;
  }

  async send<Answer>(method: string, params: object = {}): Promise<Answer> {
    const id = ++this.lastId;
    (this.child.stdio[3] as Writable).write(
      `${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`,
    );
    const ended = this.closed.then((): Message[] => [{ error: { message: 'Chromium has ended.' } }]);
    const [answer] = await Promise.race([once(this.events, `answer ${id}`) as Promise<Message[]>, ended]);
    if (answer?.error) throw new Error(`${method}: ${answer.error.message}`);
    return answer?.result as Answer;
  }

  async open(file: string, { width, height = 900, scale = 1, isDark, isGrey }: Screen): Promise<void> {
    await this.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: scale,
      mobile: false,
    });
    const scheme = { name: 'prefers-color-scheme', value: isDark ? 'dark' : 'light' };
    await this.send('Emulation.setEmulatedMedia', { features: [scheme] });
    await this.send('Emulation.setEmulatedVisionDeficiency', { type: isGrey ? 'achromatopsia' : 'none' });
    const loaded = once(this.events, 'Page.loadEventFired');
    await this.send('Page.navigate', { url: pathToFileURL(file).href });
    await loaded;
  }

  async evaluate<Value>(expression: string): Promise<Value> {
    const request = { expression, returnByValue: true };
    return (await this.send<{ result: { value: Value } }>('Runtime.evaluate', request)).result.value;
  }

  /** A PNG of the screen. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from((await this.send<{ data: string }>('Page.captureScreenshot')).data, 'base64');
  }

  async close(): Promise<void> {
    // Chromium shuts down in good order once its pipe is closed.
    (this.child.stdio[3] as Writable).end();
    await this.closed;
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
