// The history lives in one commit with no parent, so it never outgrows its newest contents. A leased push replaces
// it: of two writers one wins, and the other starts again from the winner's.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../errors/errors.js';
import { GitError } from '../../git/git.js';
import type { Remote } from '../../git/remote.js';
import { clipStart } from '../../text/clip.js';
import { DamagedHistory, EMPTY_STATE, parseState, type State } from './state.js';

const STATE_FILE = 'state.json';
const FETCHED = 'refs/fetched/history';
/** One writer's push succeeds in each round, so this many writers can race and all be recorded. */
const MAX_ROUNDS = 50;
const FILE_BYTES = 90_000_000;
/** Files are read together up to this size, since starting git for each of 256 legs would take seconds. */
const BATCH_BYTES = 16_000_000;
const AUTHOR = { name: 'runtime-ci', email: 'runtime-ci@localhost' };
const NOT_PERMITTED =
  /error: 40[13]|Permission to .* denied|not granted|could not read Username|Authentication failed/;

/** The token may read the repository, but not write to it. */
export class ReadOnlyHistory extends UserError {}

/** The store's files while they are being changed. */
export interface StoreDraft {
  readonly state: State;
  /** Why the earlier state was dropped, if it was. */
  readonly damage?: string;
  read(file: string): Promise<string | undefined>;
  write(file: string, text: string): Promise<void>;
  keepOnly(files: readonly string[]): void;
}

/** The store as it was at one moment. */
export interface StoreContents {
  readonly state: State;
  /** Gives the name and the text of each of these files that exists. */
  read(files: readonly string[]): AsyncIterable<[file: string, text: string]> | Iterable<never>;
}

/** The blob of each file. */
type Files = Map<string, string>;

/**
 * @limit History: To start anew, run `git push origin :refs/runtime-ci/history`, and close the open issues yourself. A
 * project in a subfolder has a ref of its own.
 * @limit History: A history that is damaged or out of reach mutes nothing, and no leg is then skipped for its `paths`.
 * One of a later format is neither read nor replaced.
 */
export class HistoryStore {
  constructor(
    private readonly remote: Remote,
    readonly ref: string,
  ) {}

  /** Downloads the state's file and no other. The state is undefined when nothing is recorded. */
  async readState(): Promise<State | undefined> {
    const tip = await this.fetch('--filter=blob:none');
    return tip === undefined ? undefined : this.stateIn(await this.filesAt(tip));
  }

  /** Downloads every file. */
  async readAll(): Promise<StoreContents> {
    const tip = await this.fetch('--no-filter');
    if (tip === undefined) return { state: EMPTY_STATE, read: () => [] };
    const files = await this.filesAt(tip);
    return { state: await this.stateIn(files), read: (wanted) => this.readMany(files, wanted) };
  }

  originUrl(): Promise<string> {
    return this.remote.git.run(['config', '--get', 'remote.origin.url']);
  }

  /** Downloads the `expected` files in one request, and any other once it is read. Undefined when nothing is recorded. */
  async openFiles(expected: readonly string[]): Promise<StoreDraft['read'] | undefined> {
    const tip = await this.fetch('--filter=blob:none');
    if (tip === undefined) return undefined;
    const files = await this.filesAt(tip);
    const blobs = new Set([STATE_FILE, ...expected].flatMap((file) => files.get(file) ?? []));
    // These are the flags with which git itself fetches what a partial clone lacks.
    const fetch = [
      '-c',
      'fetch.negotiationAlgorithm=noop',
      'fetch',
      '--quiet',
      '--no-tags',
      '--filter=blob:none',
    ];
    if (blobs.size > 0) await this.remote.git.run([...fetch, 'origin', ...blobs]);
    // The state tells whether this release can read the files.
    await this.stateIn(files);
    return (file) => this.read(files, file);
  }

  changeState(change: (state: State) => State): Promise<State> {
    return this.change(({ state }) => Promise.resolve(change(state)));
  }

  /** Makes a change that only one of several racing writers may make. Only that writer gets its `value`. */
  async claim<Value>(
    attempt: (state: State) => { state: State; value: Value } | undefined,
  ): Promise<Value | undefined> {
    let claimed: ReturnType<typeof attempt>;
    await this.changeState((state) => (claimed = attempt(state))?.state ?? state);
    return claimed?.value;
  }

  /** `work` returns the new state, and runs again whenever another writer came first. */
  async change(work: (draft: StoreDraft) => Promise<State>): Promise<State> {
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      const tip = await this.fetch('--no-filter');
      const { files, ...start } = await this.startFrom(tip);
      const before = listing(files);
      const write = async (file: string, input: string): Promise<void> => {
        files.set(file, await this.remote.git.run(['hash-object', '-w', '--stdin'], { input }));
      };
      const state = await work({
        ...start,
        read: (file) => this.read(files, file),
        write,
        keepOnly: (kept) => {
          for (const file of files.keys()) if (!kept.includes(file)) files.delete(file);
        },
      });
      await write(STATE_FILE, `${JSON.stringify(state)}\n`);
      if (listing(files) === before || (await this.replace(tip, files))) return state;
      await sleep(Math.random() * 100 * round, undefined, { signal: this.remote.git.signal });
    }
    throw new UserError(`Other runs changed ${this.ref} ${MAX_ROUNDS} times in a row. Run this job again.`);
  }

  private async startFrom(tip: string | undefined): Promise<{ files: Files; state: State; damage?: string }> {
    let files: Files = new Map();
    try {
      if (tip !== undefined) files = await this.filesAt(tip);
      return { files, state: tip === undefined ? EMPTY_STATE : await this.stateIn(files) };
    } catch (error) {
      if (!(error instanceof DamagedHistory)) throw error;
      return { files, state: EMPTY_STATE, damage: error.message };
    }
  }

  private async fetch(filter: string): Promise<string | undefined> {
    const args = ['fetch', '--quiet', '--no-tags', '--depth=1', filter, 'origin', `+${this.ref}:${FETCHED}`];
    for (let round = 1; ; round++) {
      const result = await this.remote.attempt(args);
      if (result.exitCode === 0) return this.remote.git.run(['rev-parse', FETCHED]);
      if (result.stderr.includes("couldn't find remote ref")) return undefined;
      // A writer replaced the commit between the listing of refs and the download.
      if (!result.stderr.includes('not our ref') || round === MAX_ROUNDS) throw new GitError(args, result);
    }
  }

  private async filesAt(tip: string): Promise<Files> {
    const { exitCode, stdout } = await this.remote.git.attempt(['ls-tree', '-z', tip]);
    if (exitCode !== 0) throw new DamagedHistory(`The history is damaged: ${this.ref} is not a commit.`);
    const entries = stdout.matchAll(/100644 blob (\w+)\t([\w.-]+)\0/g);
    return new Map(Array.from(entries, ([, blob = '', file = '']) => [file, blob]));
  }

  private async stateIn(files: Files): Promise<State> {
    const text = await this.read(files, STATE_FILE);
    if (text === undefined) throw new DamagedHistory(`The history is damaged: it has no ${STATE_FILE}.`);
    return parseState(text);
  }

  private async read(files: Files, file: string): Promise<string | undefined> {
    const blob = files.get(file);
    if (blob === undefined) return undefined;
    const { git } = this.remote;
    if (Number(await git.run(['cat-file', '-s', blob])) > FILE_BYTES)
      throw new DamagedHistory(`The history is damaged: ${file} is too large.`);
    return git.run(['cat-file', 'blob', blob]);
  }

  private async *readMany(files: Files, wanted: readonly string[]): AsyncGenerator<[string, string]> {
    const ask = (option: string, some: readonly string[]): Promise<string> =>
      this.remote.git.run(['cat-file', option], {
        input: some.map((file) => `${files.get(file) ?? ''}\n`).join(''),
      });
    const present = wanted.filter((file) => files.has(file));
    const sizes = (await ask('--batch-check=%(objectsize)', present)).split('\n').map(Number);
    const batches: string[][] = [];
    let bytes = Infinity;
    for (const [at, file] of present.entries()) {
      const size = sizes[at] ?? 0;
      if (size > FILE_BYTES) throw new DamagedHistory(`The history is damaged: ${file} is too large.`);
      if (bytes + size > BATCH_BYTES) {
        batches.push([]);
        bytes = 0;
      }
      batches.at(-1)?.push(file);
      bytes += size;
    }
    const separator = randomUUID();
    for (const batch of batches) {
      const texts = (await ask(`--batch=${separator}`, batch)).split(`${separator}\n`).slice(1);
      for (const [at, file] of batch.entries()) yield [file, texts[at] ?? ''];
    }
  }

  /** False if another writer has moved the ref from `tip`. */
  private async replace(tip: string | undefined, files: Files): Promise<boolean> {
    const { git } = this.remote;
    const tree = await git.run(['mktree', '--missing'], { input: listing(files) });
    const env = {
      GIT_AUTHOR_NAME: AUTHOR.name,
      GIT_AUTHOR_EMAIL: AUTHOR.email,
      GIT_COMMITTER_NAME: AUTHOR.name,
      GIT_COMMITTER_EMAIL: AUTHOR.email,
    };
    // Two writers of the same files in the same second must not make the same commit, or both would win.
    const message = `Record results [skip ci]\n\n${randomUUID()}`;
    const commit = await git.run(['commit-tree', '--no-gpg-sign', '-m', message, tree], {
      env,
    });
    const lease = `--force-with-lease=${this.ref}:${tip ?? ''}`;
    const { exitCode, stderr } = await this.remote.attempt([
      'push',
      lease,
      'origin',
      `${commit}:${this.ref}`,
    ]);
    if (exitCode === 0) return true;
    if (NOT_PERMITTED.test(stderr)) throw new ReadOnlyHistory(`The token may not write ${this.ref}.`);
    // A push can land and still report a fault.
    const now = await this.fetch('--filter=blob:none');
    if (now === commit) return true;
    if (now !== tip || stderr.includes('cannot lock ref')) return false;
    throw new UserError(
      `Cannot push ${this.ref}. If the server refuses that name, set watch.ref to refs/heads/runtime-ci/history.\n` +
        clipStart(stderr.trim(), 2000),
    );
  }
}

function listing(files: Files): string {
  return Array.from(files, ([file, blob]) => `100644 blob ${blob}\t${file}\n`)
    .sort()
    .join('');
}
