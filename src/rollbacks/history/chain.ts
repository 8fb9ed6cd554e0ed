import { type ClaimKind, opposite } from '../message/claim.js';
import { type ParsedMessage, readMessage, type NamedTargets, type MessageRules } from '../message/read.js';
import { type LandedChange, type LandedCommit, type HistoryReader, isPull, keyOf } from './history.js';

/** What a commit does to one original change. */
export interface Effect {
  readonly kind: ClaimKind;
  readonly change: LandedChange;
}

export interface Resolution {
  readonly kind: ClaimKind;
  /** Empty when nothing that the message names could be found. */
  readonly effects: readonly Effect[];
}

/** Something that a message names, found in history. */
interface ResolvedTarget {
  readonly change: LandedChange;
  /** The commit that was named, if one was. */
  readonly commit?: LandedCommit;
}

/** Real chains are a few links long. The limit also ends a cycle of pull requests that name each other. */
const LONGEST_CHAIN = 12;

/** Follows what a rollback names back to the original change: undoing a rollback relands, and so on in turn. */
export class ChainResolver {
  private readonly known: Map<string, Resolution | undefined> = new Map();

  constructor(
    private readonly history: HistoryReader,
    private readonly rules: MessageRules,
  ) {}

  /** What a commit does. Undefined for one that is neither kind, or that only undoes work of its own pull request. */
  async resolve(commit: LandedCommit, depth: number = 0): Promise<Resolution | undefined> {
    if (this.known.has(commit.sha)) return this.known.get(commit.sha);
    const reading = readMessage(commit.message, this.rules);
    if (!reading) return undefined;
    const own = await this.history.pullOf(commit);
    let resolution = await this.follow(reading, commit, own, depth);
    // A squash may keep only the title, while the pull request's description names the target.
    const described = resolution?.effects.length === 0 && own && readMessage(own.message, this.rules);
    if (described && own.message !== commit.message) {
      resolution = (await this.follow(described, commit, own, depth)) ?? resolution;
    }
    this.known.set(commit.sha, resolution);
    return resolution;
  }

  private async follow(
    reading: ParsedMessage,
    from: LandedCommit,
    own: LandedChange | undefined,
    depth: number,
  ): Promise<Resolution | undefined> {
    const isOther = ({ change }: ResolvedTarget): boolean => !own || keyOf(change) !== keyOf(own);
    const undone = await this.find(reading.undoes, from);
    const effects: Effect[] = [];
    let kind = reading.kind;
    for (const target of undone.filter(isOther)) {
      const earlier = await this.resolveTarget(target, from, depth);
      if (earlier?.kind === 'rollback') kind = 'reland';
      if (earlier && (earlier.effects.length > 0 || earlier.kind === 'rollback')) {
        effects.push(...earlier.effects.map((effect) => ({ ...effect, kind: opposite(effect.kind) })));
      } else if (reading.kind === 'rollback') {
        effects.push({ kind: 'rollback', change: target.change });
      }
    }
    const restored = effects.length > 0 ? [] : await this.find(reading.restores, from);
    for (const target of restored.filter(isOther)) {
      const earlier = (await this.resolveTarget(target, from, depth))?.effects ?? [];
      const changes = earlier.length > 0 ? earlier.map(({ change }) => change) : [target.change];
      effects.push(...changes.map((change) => ({ kind: 'reland' as const, change })));
    }
    const targets = [...undone, ...restored];
    if (targets.length > 0 && !targets.some(isOther)) return undefined;
    const distinct = [...new Map(effects.map((effect) => [keyOf(effect.change), effect])).values()];
    const rollsBack = distinct.some((effect) => effect.kind === 'rollback');
    return { kind: rollsBack ? 'rollback' : (distinct[0]?.kind ?? kind), effects: distinct };
  }

  /** Whether the target was itself a rollback or a reland, by its commit's words or its pull request's. */
  private async resolveTarget(
    target: ResolvedTarget,
    from: LandedCommit,
    depth: number,
  ): Promise<Resolution | undefined> {
    if (depth >= LONGEST_CHAIN) return undefined;
    const { commit, change } = target;
    const byCommit = commit && (await this.resolve(commit, depth + 1));
    if (byCommit || !isPull(change)) return byCommit;
    const key = keyOf(change);
    const reading = this.known.has(key) ? undefined : readMessage(change.message, this.rules);
    if (reading) this.known.set(key, await this.follow(reading, commit ?? from, change, depth + 1));
    return this.known.get(key);
  }

  private async find({ commits, prs, aliases }: NamedTargets, from: LandedCommit): Promise<ResolvedTarget[]> {
    const byCommit: ResolvedTarget[] = [];
    for (const id of commits) byCommit.push(...(await this.targetOf(await this.history.commit(id, from))));
    const byNumber: ResolvedTarget[] = [];
    for (const number of prs) {
      if (byCommit.some(({ change }) => isPull(change) && change.number === number)) continue;
      const change = await this.history.pull(number, from);
      if (change) byNumber.push({ change });
    }
    // A commit with no known pull request, named beside one, is that pull request's.
    const found = [...byCommit.filter(({ change }) => isPull(change) || byNumber.length === 0), ...byNumber];
    for (const alias of aliases) {
      if (found.length === 0)
        found.push(...(await this.targetOf(await this.history.commitKnownAs(alias, from))));
    }
    return found;
  }

  private async targetOf(commit: LandedCommit | undefined): Promise<ResolvedTarget[]> {
    return commit ? [{ commit, change: (await this.history.pullOf(commit)) ?? commit }] : [];
  }
}
