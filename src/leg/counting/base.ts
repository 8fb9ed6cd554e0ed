// The commit that a leg's counts are compared with. Whatever is fetched or checked out for it lands in a repository of
// the leg's own.
import { UserError } from '../../errors/errors.js';
import { type Checkout, openCheckout } from '../../git/checkout.js';
import type { Git } from '../../git/git.js';
import { Remote } from '../../git/remote.js';
import { type Setting, valueOf, withSettings } from '../../git/settings.js';
import { shortId } from '../../git/short-id.js';
import { TrialTree } from '../../git/trial-tree.js';
import type { Io } from '../../io/io.js';
import { acceptedIn } from '../../result/accepted-growth.js';
import { quoted } from '../../text/clip.js';
import type { BenchmarkPlan } from '../model/benchmarks.js';

const COMMIT_ID = /^([\da-f]{40}|[\da-f]{64})$/;
const FETCHED_BASE = 'refs/fetched/base';
/** @limit Benchmarks: A shallow clone is deepened by {count} commits, to find the merge base and the lines that accept growth. A line counts only if its commit is sure to be newer than the base. */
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
    const { history, commit: base } = this;
    await history.deepen();
    const accepting = (await history.commitsSince(base))
      .map(({ id, message }) => ({ id, names: acceptedIn(message) }))
      .filter(({ names }) => names.length > 0);
    const accepted: string[] = [];
    for (const { id, names } of accepting) if (await history.isOutside(id, base)) accepted.push(...names);
    return accepted;
  }

  /** The user's clone, which has the head's source. */
  get checkout(): Checkout {
    return this.history.checkout;
  }
}

/** The checkout's commits, and those that origin has besides. */
class History {
  private readonly git: Git;
  private readonly head: string;

  constructor(
    readonly checkout: Checkout,
    readonly tree: TrialTree,
    private readonly io: Io,
  ) {
    this.git = tree.git;
    this.head = checkout.head.id;
  }

  /** The event's own base may be older than the commit that GitHub merged the pull request into. */
  async baseOfMerge(pullRequestHead: string): Promise<string | undefined> {
    const [first, second] = await this.parentsOf(this.head);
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

  /** In a shallow clone, some may be older than the base, where its history is cut off before it reaches them. */
  async commitsSince(base: string): Promise<{ id: string; message: string }[]> {
    const log = ['log', '-z', '--no-show-signature', '--format=%H %B', `${base}..${this.head}`];
    const entries = (await this.git.run(log)).matchAll(/(\w+) ([^\0]*)/g);
    return Array.from(entries, ([, id = '', message = '']) => ({ id, message }));
  }

  /** Whether the commit is sure not to be in the history of `base`. In doubt, the rest of that is fetched. */
  async isOutside(commit: string, base: string): Promise<boolean> {
    if (await this.mayBeCutFrom(commit, base)) await this.fetch(base, ['--unshallow']);
    if (await this.mayBeCutFrom(commit, base)) {
      this.io.log.warn(
        `${shortId(commit)} accepts no growth, since this shallow clone cannot show that it is newer than the base. Check out with fetch-depth: 0.`,
      );
      return false;
    }
    return (await this.git.run(['rev-list', '--max-count=1', commit, `^${base}`])) !== '';
  }

  /** A commit that descends from every cut in the base's history cannot lie behind one. */
  private async mayBeCutFrom(commit: string, base: string): Promise<boolean> {
    if (!(await this.isShallow())) return false;
    const ends = await this.git.run(['rev-list', '--max-parents=0', base, `^${commit}`]);
    for (const end of ends.split('\n').filter(Boolean))
      if ((await this.parentsOf(end)).length > 0) return true;
    return false;
  }

  /** A shallow clone hides a commit's parents from every other command. */
  private async parentsOf(commit: string): Promise<string[]> {
    const [header = ''] = (await this.git.run(['cat-file', 'commit', commit])).split('\n\n');
    return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = '']) => id);
  }

  private async mergeBase(commit: string): Promise<string | undefined> {
    return (await this.git.attempt(['merge-base', commit, this.head])).stdout.trim() || undefined;
  }

  /** Origin may not have the head, or may refuse a job with no token. The commits at hand must then do. */
  async deepen(): Promise<void> {
    if (await this.isShallow()) await this.fetch(this.head);
  }

  private async isShallow(): Promise<boolean> {
    return (await this.git.run(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  /** Returns why it failed, if it did. */
  private async fetch(
    refspec: string,
    reach: readonly string[] = [`--depth=${DEPTH}`],
  ): Promise<string | undefined> {
    const { settings } = this.checkout;
    if (!valueOf(settings, 'remote.origin.url')) return 'It has no remote named origin.';
    // actions/checkout leaves its token in such a header, unless it is told not to.
    const headers = settings
      .filter(({ key, scope }) => scope === 'local' && key.endsWith('.extraheader'))
      .map(({ key, value }): Setting => [key, value]);
    const depth = (await this.isShallow()) ? reach : [];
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
