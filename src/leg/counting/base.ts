// The commit that a leg's counts are compared with. Whatever is fetched or checked out for it lands in a repository of
// the leg's own.
import { UserError } from '../../errors/errors.js';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import type { Git } from '../../git/git.js';
import { Remote } from '../../git/remote.js';
import { type Setting, valueOf, withSettings } from '../../git/settings.js';
import { TrialTree } from '../../git/trial-tree.js';
import type { Io } from '../../io/io.js';
import { acceptedIn } from '../../result/accepted-growth.js';
import { quoted } from '../../text/clip.js';
import type { BenchmarkPlan } from '../model/benchmarks.js';

const COMMIT_ID = /^([\da-f]{40}|[\da-f]{64})$/;
const FETCHED_BASE = 'refs/fetched/base';
/** @limit Benchmarks: A shallow clone is deepened by {count} commits, to find the merge base and the lines that accept growth. */
const DEPTH = 200;

export class Base {
  private constructor(
    private readonly history: History,
    readonly commit: string,
  ) {}

  /** `folder` gets the base's files, once they are asked for. */
  static async find(name: string, plan: BenchmarkPlan, folder: string, io: Io): Promise<Base> {
    const checkout = await openCheckout(plan.checkout, { anyOwner: true }, io).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `Benchmarks cannot be compared with base without a git repository. ${error.message}`,
      );
    });
    const tree = await TrialTree.create({ checkout, folder, wantsSubmodules: false });
    const history = new History(checkout, tree, io);
    const merged = plan.pullRequestHead && (await history.baseOfMerge(plan.pullRequestHead));
    return new Base(history, await history.mergeBaseWith(merged || name));
  }

  checkOut(): Promise<void> {
    return this.history.tree.switchTo(this.commit);
  }

  /** The benchmarks whose growth the commits since the base accept, in lower case. */
  async readAccepted(): Promise<string[]> {
    return (await this.history.messagesSince(this.commit)).flatMap(acceptedIn);
  }
}

/** The checkout's commits, and those that origin has besides. */
class History {
  private readonly git: Git;
  private readonly head: string;

  constructor(
    private readonly checkout: Checkout,
    readonly tree: TrialTree,
    private readonly io: Io,
  ) {
    this.git = tree.git;
    this.head = checkout.head.id;
  }

  /** The event's own base may be older than the commit that GitHub merged the pull request into. */
  async baseOfMerge(pullRequestHead: string): Promise<string | undefined> {
    // A shallow clone hides a commit's parents from every other command.
    const [header = ''] = (await this.git.run(['cat-file', 'commit', this.head])).split('\n\n');
    const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
    return second === pullRequestHead ? first : undefined;
  }

  async mergeBaseWith(name: string): Promise<string> {
    const known =
      (await commitIn(this.checkout.git, name)) ?? (await commitIn(this.checkout.git, `origin/${name}`));
    const shared = known && (await this.mergeBase(known));
    if (shared) return shared;

    const refusal = await this.fetch(`+${known ?? name.replace(/^origin\//, '')}:${FETCHED_BASE}`);
    const commit = known ?? (await commitIn(this.git, FETCHED_BASE));
    if (!commit) {
      throw new UserError(
        `base is ${quoted(name)}, which this clone lacks and cannot fetch. Check the name, or check out with fetch-depth: 0.\n${refusal ?? ''}`.trim(),
      );
    }
    await this.deepen();
    // A branch may have moved on since the change left it, but a commit is just what was asked for.
    const base = (await this.mergeBase(commit)) ?? (COMMIT_ID.test(name) ? commit : undefined);
    if (base) return base;
    throw new UserError(
      `This clone has no merge base of HEAD and ${quoted(name)}. Check the name, or fetch that branch and its history.`,
    );
  }

  async messagesSince(base: string): Promise<string[]> {
    await this.deepen();
    return (
      await this.git.run(['log', '-z', '--no-show-signature', '--format=%B', `${base}..${this.head}`])
    ).split('\0');
  }

  private async mergeBase(commit: string): Promise<string | undefined> {
    return (await this.git.attempt(['merge-base', commit, this.head])).stdout.trim() || undefined;
  }

  /** Origin may not have the head, or may refuse a job with no token. The commits at hand must then do. */
  private async deepen(): Promise<void> {
    if (await this.isShallow()) await this.fetch(this.head);
  }

  private async isShallow(): Promise<boolean> {
    return (await this.git.run(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  /** Returns why it failed, if it did. */
  private async fetch(refspec: string): Promise<string | undefined> {
    const { settings } = this.checkout;
    if (!valueOf(settings, 'remote.origin.url')) return 'It has no remote named origin.';
    // actions/checkout leaves its token in such a header, unless it is told not to.
    const headers = settings
      .filter(({ key, scope }) => scope === 'local' && key.endsWith('.extraheader'))
      .map(({ key, value }): Setting => [key, value]);
    const depth = (await this.isShallow()) ? [`--depth=${DEPTH}`] : [];
    const { exitCode, stderr } = await new Remote(this.git, 'origin', 'full', this.io).attempt(
      ['fetch', '--quiet', '--no-tags', ...depth, '--end-of-options', 'origin', refspec],
      { env: withSettings(this.git.env, headers) },
    );
    return exitCode === 0 ? undefined : stderr.trim();
  }
}

async function commitIn(git: Git, name: string): Promise<string | undefined> {
  const { stdout } = await git.attempt([
    'rev-parse',
    '--quiet',
    '--verify',
    '--end-of-options',
    `${name}^{commit}`,
  ]);
  return /^\w+$/.exec(stdout.trim())?.[0];
}
