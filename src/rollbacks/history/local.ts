import type { LoggedCommit } from '../../git/history.js';
import { aliasesOf, openEnvelope } from '../message/envelope.js';
import type { ParsedMessage } from '../message/read.js';
import type { LandedCommit, HistoryReader, LandedPull } from './history.js';
import { CommitGraph } from './graph.js';

const SHORTEST_ID = 7;
const NUMBER = /(?:#|[Gg][Hh]-|\/pull\/)(\d+)/g;

/** The commits under each key that some message has asked for, newest first. */
class WantedCommits extends Map<string, LoggedCommit[]> {
  want(key: string): void {
    if (!this.has(key)) this.set(key, []);
  }

  /** Says whether the commit was wanted. */
  offer(key: string, commit: LoggedCommit): boolean {
    const found = this.get(key);
    if (found && found.at(-1) !== commit) found.push(commit);
    return found !== undefined;
  }
}

/**
 * A clone's history. It knows a pull request only from the words of the commit that landed it.
 * Commits arrive newest first, so a rollback comes before its target, and only what was named is indexed.
 */
export class LocalHistory implements HistoryReader {
  private readonly graph: CommitGraph = new CommitGraph();
  /** Where in the walk each commit came that names something or is named. */
  private readonly positions: Map<string, number> = new Map();
  private readonly byPrefix: WantedCommits = new WantedCommits();
  private readonly byAlias: WantedCommits = new WantedCommits();
  private readonly byNumber: WantedCommits = new WantedCommits();

  constructor(private readonly repository: string | undefined) {}

  get size(): number {
    return this.graph.size;
  }

  add(commit: LoggedCommit, reading: ParsedMessage | undefined): void {
    const { sha, message } = commit;
    let matters = this.byPrefix.offer(sha.slice(0, SHORTEST_ID), commit);
    for (const alias of aliasesOf(message)) matters = this.byAlias.offer(alias, commit) || matters;
    // Opening every envelope would take longer than git's own walk, so any number will do for now.
    for (let match = NUMBER.exec(message); match; match = NUMBER.exec(message)) {
      this.byNumber.offer(match[1] ?? '', commit);
    }
    if (matters || reading) this.positions.set(sha, this.graph.size);
    this.graph.add(commit);
    for (const { commits, aliases, prs } of reading ? [reading.undoes, reading.restores] : []) {
      for (const id of commits) this.byPrefix.want(id.slice(0, SHORTEST_ID));
      for (const alias of aliases) this.byAlias.want(alias);
      for (const number of prs) this.byNumber.want(String(number));
    }
  }

  commit(id: string): Promise<LandedCommit | undefined> {
    const matches = this.byPrefix.get(id.slice(0, SHORTEST_ID))?.filter(({ sha }) => sha.startsWith(id));
    return Promise.resolve(matches?.length === 1 ? matches[0] : undefined);
  }

  commitKnownAs(alias: string, from: LandedCommit): Promise<LandedCommit | undefined> {
    const position = ({ sha }: LandedCommit): number => this.positions.get(sha) ?? 0;
    return Promise.resolve(this.byAlias.get(alias)?.find((commit) => position(commit) > position(from)));
  }

  pull(number: number, from: LandedCommit): Promise<LandedPull | undefined> {
    for (const commit of this.byNumber.get(String(number))?.toReversed() ?? []) {
      const pull = this.pullNamedBy(commit);
      if (pull?.number === number) return Promise.resolve(pull);
    }
    // A rebase leaves no trace of the number, so the message is taken at its word.
    return Promise.resolve({ number, title: '', message: '', time: from.time });
  }

  pullOf(commit: LandedCommit): Promise<LandedPull | undefined> {
    const merge = this.graph.mergeOf(commit.sha);
    return Promise.resolve((merge && this.pullNamedBy(merge)) ?? this.pullNamedBy(commit));
  }

  private pullNamedBy({ sha, message, time }: LandedCommit): LandedPull | undefined {
    const { pull, title } = openEnvelope(message, this.repository);
    return pull === undefined ? undefined : { number: pull, title, message, time, landedIn: sha };
  }
}
