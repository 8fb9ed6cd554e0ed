import type { LoggedCommit } from '../../git/history.js';
import { aliasesOf, openEnvelope } from '../message/envelope.js';
import type { Commit, History, PullRequest } from './history.js';

const SHORTEST_ID = 7;

/** A clone's history. It knows a pull request only from the words of the commit that landed it. */
export class LocalHistory implements History {
  private readonly positions: Map<string, number> = new Map();
  private byPrefix: Map<string, LoggedCommit[]> | undefined;
  private byAlias: Map<string, LoggedCommit[]> | undefined;
  private byNumber: Map<string, LoggedCommit[]> | undefined;
  private mergedBy: Map<string, LoggedCommit> | undefined;

  /** `commits` come newest first. Each index is built when it is first needed. */
  constructor(
    private readonly commits: readonly LoggedCommit[],
    private readonly repository: string | undefined,
  ) {
    commits.forEach(({ sha }, position) => this.positions.set(sha, position));
  }

  commit(id: string): Promise<Commit | undefined> {
    const whole = this.at(id);
    if (whole || id.length === this.commits[0]?.sha.length) return Promise.resolve(whole);
    this.byPrefix ??= this.indexBy(({ sha }) => [sha.slice(0, SHORTEST_ID)]);
    const matches = this.byPrefix.get(id.slice(0, SHORTEST_ID))?.filter(({ sha }) => sha.startsWith(id));
    return Promise.resolve(matches?.length === 1 ? matches[0] : undefined);
  }

  commitKnownAs(alias: string, from: Commit): Promise<Commit | undefined> {
    this.byAlias ??= this.indexBy(({ message }) => aliasesOf(message));
    const position = ({ sha }: Commit): number => this.positions.get(sha) ?? 0;
    return Promise.resolve(this.byAlias.get(alias)?.find((commit) => position(commit) > position(from)));
  }

  pull(number: number, from: Commit): Promise<PullRequest | undefined> {
    // Opening every envelope would take longer than git's own walk, so the index is of bare digits.
    this.byNumber ??= this.indexBy(({ message }) => message.match(/(?<=#|gh-|\/pull\/)\d+/gi) ?? []);
    for (const commit of this.byNumber.get(String(number))?.toReversed() ?? []) {
      const pull = this.pullNamedBy(commit);
      if (pull?.number === number) return Promise.resolve(pull);
    }
    // A rebase leaves no trace of the number, so the message is taken at its word.
    return Promise.resolve({ number, title: '', message: '', time: from.time });
  }

  pullOf(commit: Commit): Promise<PullRequest | undefined> {
    this.mergedBy ??= this.findMerges();
    const merge = this.mergedBy.get(commit.sha);
    return Promise.resolve((merge && this.pullNamedBy(merge)) ?? this.pullNamedBy(commit));
  }

  private at(sha: string | undefined): LoggedCommit | undefined {
    return this.commits[this.positions.get(sha ?? '') ?? this.commits.length];
  }

  private pullNamedBy({ message, time }: Commit): PullRequest | undefined {
    const { pull, title } = openEnvelope(message, this.repository);
    return pull === undefined ? undefined : { number: pull, title, message, time };
  }

  private indexBy(keysOf: (commit: LoggedCommit) => readonly string[]): Map<string, LoggedCommit[]> {
    const index = new Map<string, LoggedCommit[]>();
    for (const commit of this.commits) {
      for (const key of keysOf(commit)) {
        const others = index.get(key);
        if (!others) index.set(key, [commit]);
        else if (others.at(-1) !== commit) others.push(commit);
      }
    }
    return index;
  }

  /** For each commit off the main line, the nearest pull request's merge that brought it, else the nearest merge. */
  private findMerges(): Map<string, LoggedCommit> {
    const mergedBy = new Map<string, LoggedCommit>();
    const seen = new Set<LoggedCommit>();
    const branches: [LoggedCommit | undefined, LoggedCommit | undefined][] = [[this.commits[0], undefined]];
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      const [tip, merge] = branch;
      for (let commit = tip; commit && !seen.has(commit); commit = this.at(commit.parents[0])) {
        seen.add(commit);
        if (merge) mergedBy.set(commit.sha, merge);
        if (commit.parents.length < 2) continue;
        // The oldest merge is pushed last and so walked first, which gives each commit to its first merge.
        const owner =
          merge && !/^(?:Merge pull request|\w+ merge of) #/.test(commit.message) ? merge : commit;
        for (const parent of commit.parents.slice(1)) branches.push([this.at(parent), owner]);
      }
    }
    return mergedBy;
  }
}
