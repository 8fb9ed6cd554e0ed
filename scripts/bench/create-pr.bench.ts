// Usage: npm run bench -- create-pr <create-pull-request's dist/index.js> [files] [rounds]
// Both actions publish one edited file from a depth-1 checkout, to a server on loopback.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Option } from '../../src/commands/framework/options.js';
import { findProgram } from '../../src/os/find-program.js';
import { DEFAULTS, options } from '../../src/commands/create-pr/options.js';
import { compare, type Contender } from './compare.js';
import { type BenchServer, serve } from './create-pr-server.js';

const OURS = fileURLToPath(new URL('../../actions/create-pr/main.js', import.meta.url));

type Operation = 'created' | 'updated';

export async function run([peer, files = '20000', rounds = '7']: readonly string[]): Promise<void> {
  if (!peer) throw new Error("Give the path of create-pull-request's dist/index.js.");
  const folder = await mkdtemp(path.join(tmpdir(), 'runtime-ci-bench-'));
  const bench = new Bench(folder, await serve(folder));
  const entries = Object.entries({ 'create-pr': OURS, 'create-pull-request': path.resolve(peer) });
  try {
    await bench.setUp(Number(files));
    for (const operation of ['created', 'updated'] as const) {
      console.log(`\nA pull request is ${operation}, in a repository of ${files} files`);
      const contenders = entries.map(([name, entry]) => bench.contender(name, entry, operation));
      const [ours = NaN, theirs = NaN] = await compare(contenders, Number(rounds));
      console.log(`create-pr takes ${(ours / theirs).toFixed(2)} of the time`);
      for (const [name, entry] of entries) console.log(`${name}: ${await bench.count(entry, operation)}`);
    }
  } finally {
    bench.server.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

class Bench {
  private edits: number = 0;

  constructor(
    private readonly folder: string,
    readonly server: BenchServer,
  ) {}

  async setUp(files: number): Promise<void> {
    const data = (text: string): string => `data ${text.length}\n${text}\n`;
    const entries = Array.from(
      { length: files },
      (_, n) => `M 100644 inline src/${n % 500}/${n}.c\n${data(`int value${n};\n`.repeat(60))}`,
    );
    const input = `commit refs/heads/main\ncommitter author <author@example.com> 1 +0000\n${data('Start')}${entries.join('')}`;
    await execa`git init --quiet --bare --initial-branch=main ${this.place('acme/runtime')}`;
    await execa({ input })`git -C ${this.place('acme/runtime')} fast-import --quiet`;
    await mkdir(this.place('bin'));
    const counter = `#!/bin/sh\necho >>'${this.place('count')}'\nexec '${findProgram('git', process.env) ?? ''}' "$@"\n`;
    await writeFile(this.place('bin/git'), counter, { mode: 0o755 });
  }

  contender(name: string, entry: string, operation: Operation): Contender {
    return { name, prepare: () => this.prepare(entry, operation), run: () => this.act(entry, operation) };
  }

  /** In a run of its own, since counting slows each process. */
  async count(entry: string, operation: Operation): Promise<string> {
    await this.prepare(entry, operation);
    await writeFile(this.place('count'), '');
    this.server.calls = 0;
    await this.act(entry, operation, { PATH: `${this.place('bin')}:${process.env.PATH ?? ''}` });
    return `${(await readFile(this.place('count'))).length} git processes, ${this.server.calls} API calls`;
  }

  private async prepare(entry: string, operation: Operation): Promise<void> {
    this.server.pull = undefined;
    await execa`git -C ${this.place('acme/runtime')} update-ref -d refs/heads/${DEFAULTS.branch}`;
    await this.checkOut();
    if (operation === 'created') return;
    await this.act(entry, 'created');
    await this.checkOut();
  }

  private async checkOut(): Promise<void> {
    const work = this.place('work');
    await rm(work, { recursive: true, force: true });
    await execa({ env: this.env() })`git clone --quiet --depth=1 ${this.server.url}/acme/runtime ${work}`;
    // As actions/checkout leaves it.
    await execa`git -C ${work} remote set-branches origin *`;
    // A job's own steps take longer than the second in which git distrusts a new file's time.
    await setTimeout(1100);
    await writeFile(path.join(work, 'src/0/0.c'), `int edit${++this.edits};\n`);
  }

  private async act(entry: string, operation: Operation, extra: Record<string, string> = {}): Promise<void> {
    await writeFile(this.place('output'), '');
    const env = { ...this.env(), ...extra };
    await execa(process.execPath, [entry], { cwd: this.place('work'), env, extendEnv: false });
    if (!(await readFile(this.place('output'), 'utf8')).includes(`\n${operation}\n`)) {
      throw new Error(`${entry} did not report ${operation}.`);
    }
  }

  private env(): Record<string, string | undefined> {
    const defaults = Object.entries<Option<unknown>>(options).map(
      ([name, option]) => [`INPUT_${name.toUpperCase()}`, option.default] as const,
    );
    return {
      ...Object.fromEntries(defaults),
      INPUT_TOKEN: 'bench',
      INPUT_AUTHOR: 'author <author@example.com>',
      PATH: process.env.PATH,
      HOME: this.folder,
      RUNNER_TEMP: this.folder,
      RUNNER_ENVIRONMENT: 'github-hosted',
      GITHUB_WORKSPACE: this.place('work'),
      GITHUB_OUTPUT: this.place('output'),
      GITHUB_API_URL: `${this.server.url}/api/v3`,
      GIT_SSL_CAINFO: this.server.certificate,
      NODE_EXTRA_CA_CERTS: this.server.certificate,
    };
  }

  private place(name: string): string {
    return path.join(this.folder, name);
  }
}
