import { UserError } from '../../errors/errors.js';
import type { ClaimKind } from '../message/claim.js';
import { type MessageRules, readMessage } from '../message/read.js';
import { reasonIn } from '../message/reason.js';
import { ChainResolver } from './chain.js';
import { type HistoryReader, keyOf, type LandedChange, type LandedCommit, type Part } from './history.js';

/** A commit that took a change out, or brought it back. */
export interface Transition {
  readonly kind: ClaimKind;
  readonly change: LandedChange;
  readonly commit: LandedCommit;
  /** The author's words on why, which may be empty. */
  readonly reason: string;
  /** The commits that have taken the change out since it was last in. */
  readonly rollbacks: readonly string[];
  /** The transitions that were read before it, oldest first. Undefined where only a patch shows this one. */
  readonly earlier?: readonly Transition[];
  /** Once the patches are compared: how little a partial rollback undid, and the files of any rollback. */
  readonly part?: Part;
  readonly files?: readonly string[];
}

/** A rollback or reland whose change was not found. */
export interface Unresolved {
  readonly commit: LandedCommit;
  readonly kind: ClaimKind;
  readonly error?: string;
}

/** Reads transitions from commit messages. */
export class TransitionReader {
  private readonly chains: ChainResolver;

  constructor(
    private readonly history: HistoryReader,
    private readonly rules: MessageRules,
  ) {
    this.chains = new ChainResolver(history, rules);
  }

  /** The last transition of each change, after those that came `before` and then `commits`, oldest first. */
  async latest(
    commits: readonly LandedCommit[],
    before: readonly Transition[] = [],
  ): Promise<{ transitions: Transition[]; unresolved: Unresolved[] }> {
    const latest = new Map(before.map((transition) => [keyOf(transition.change), transition]));
    const unresolved: Unresolved[] = [];
    const resolve = async (commit: LandedCommit): Promise<void> => {
      const resolution = await this.chains.resolve(commit);
      if (!resolution) return;
      if (resolution.effects.length === 0) unresolved.push({ commit, kind: resolution.kind });
      const ownReason =
        reasonIn(commit.message) || reasonIn((await this.history.pullOf(commit))?.message ?? '');
      for (const effect of resolution.effects) {
        // The commits of one revert and its merge all name the change, and any of them may give the reason.
        const earlier = latest.get(keyOf(effect.change));
        const reason = ownReason || (earlier?.kind === effect.kind ? earlier.reason : '');
        const rollbacks = effect.kind === 'rollback' ? [...(earlier?.rollbacks ?? []), commit.sha] : [];
        const chain = earlier ? [...(earlier.earlier ?? []), earlier] : [];
        latest.set(keyOf(effect.change), { ...effect, commit, reason, rollbacks, earlier: chain });
      }
    };
    for (const commit of commits) {
      const kind = readMessage(commit.message, this.rules)?.kind;
      const error = kind && (await failureOf(resolve(commit)));
      if (error) unresolved.push({ commit, kind, error });
    }
    return { transitions: [...latest.values()], unresolved };
  }
}

/** The message with which `work` failed, so that one rollback's failure does not stop the others. */
export async function failureOf(work: Promise<void>): Promise<string | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message;
  }
}
