// Finds the recorded runs that a commit's tests are compared with: those of its nearest ancestors.
import type { Git } from '../../git/git.js';
import type { Log } from '../../io/io.js';
import { type Baseline, type Past, type Roster, rosterId, type SeriesPast } from '../../result/roster.js';
import { standingsOf } from './broken-legs.js';
import { isPass } from './cells.js';
import type { Position } from './commit-line.js';
import {
  addRoster,
  emptyRosters,
  formatRosters,
  parseRosters,
  rosterAt,
  type Rosters,
  rostersFileOf,
} from './rosters.js';
import { fileOf, parseSeries, type Series, withoutCpu } from './series.js';
import { DamagedHistory } from './state.js';
import type { StoreDraft } from './store.js';

/** @limit Lost tests: The nearest recorded ancestor is looked for among {count} commits. */
export const MAX_ANCESTORS: number = 2000;

export interface JudgedCommit {
  readonly commit: string;
  /** The commit that the change starts from, if it has one. */
  readonly base?: string;
  /** The search for a recorded run starts at this commit, and goes through its ancestors. */
  readonly start: string;
  /** A run is never compared with its own earlier attempt. */
  readonly runId?: string;
  /** Gives a repository that has these commits. It is called only if something is recorded. */
  openRepository(): Promise<Git>;
}

/** What it takes to add the run to the history. */
export interface Recording {
  readonly write: StoreDraft['write'];
  readonly position: Position;
  readonly log: Log;
}

export class RecordedPast implements Past {
  readonly base?: string;
  private repository: Promise<Git> | undefined;
  private distances: Promise<Map<string, number>> | undefined;
  private readonly changes: Map<string, Promise<string[]>> = new Map();

  constructor(
    private readonly read: StoreDraft['read'],
    private readonly judged: JudgedCommit,
    private readonly recording?: Recording,
  ) {
    this.base = judged.base;
  }

  async of(series: string, isFiltered: boolean = false): Promise<SeriesPast> {
    const { recording } = this;
    const { commit, runId: id = '' } = this.judged;
    const rosters = await this.readRosters(series).catch((error: unknown) => {
      if (!recording || !(error instanceof DamagedHistory)) throw error;
      recording.log.warn(`${error.message} The names of its tests start anew.`);
      return emptyRosters(series);
    });
    return {
      baseline: rosters.runs.length > 0 ? await this.findBaseline(rosters, isFiltered) : undefined,
      rosterOf: (key) => {
        const run = rosters.runs.findLast((each) => each.key === key);
        return run && rosterAt(rosters, run);
      },
      remember:
        recording &&
        ((roster, notes) => {
          const added = addRoster(rosters, { commit, id, ...notes }, roster, recording.position);
          return recording.write(rostersFileOf(series), formatRosters(added));
        }),
    };
  }

  filesChangedSince(commit: string): Promise<readonly string[]> {
    const files = this.changes.get(commit) ?? this.listChangedFiles(commit);
    this.changes.set(commit, files);
    return files;
  }

  /** Trees are enough for this, so no file is downloaded, and no list is cut short as GitHub's are. */
  private async listChangedFiles(commit: string): Promise<string[]> {
    const git = await this.open();
    const names = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--no-relative'];
    return (await git.run([...names, commit, this.judged.commit])).split('\0').filter(Boolean);
  }

  private async readRosters(series: string): Promise<Rosters> {
    const text = await this.read(rostersFileOf(series));
    if (text !== undefined) return parseRosters(series, text);
    const runs = await this.read(fileOf(series));
    return runs === undefined ? emptyRosters(series) : rostersIn(parseSeries(series, runs));
  }

  private async findBaseline(rosters: Rosters, isFiltered: boolean): Promise<Baseline | undefined> {
    const distances = await (this.distances ??= this.measureDistances());
    const ancestors = rosters.runs
      .filter(({ commit, id }) => distances.has(commit) && id !== this.judged.runId)
      .reverse()
      .sort((left, right) => (distances.get(left.commit) ?? 0) - (distances.get(right.commit) ?? 0));
    const alike = ancestors.filter(({ filtered = false }) => filtered === isFiltered);
    const nearestFirst = alike.length > 0 ? alike : ancestors;
    const at = nearestFirst.findIndex(({ lost }) => !lost);
    const run = nearestFirst[at];
    if (!run) return undefined;
    return {
      commit: run.commit,
      roster: rosterAt(rosters, run),
      filtered: run.filtered,
      peer: nearestFirst[0]?.peer,
      lostAt: nearestFirst[at - 1]?.commit,
    };
  }

  private async measureDistances(): Promise<Map<string, number>> {
    const git = await this.open();
    const ancestors = await git.run([
      'rev-list',
      '--topo-order',
      `--max-count=${MAX_ANCESTORS}`,
      this.judged.start,
      '--',
    ]);
    return new Map(ancestors.split('\n').map((commit, distance) => [commit, distance]));
  }

  private open(): Promise<Git> {
    return (this.repository ??= this.judged.openRepository());
  }
}

/** Until a series has rosters, its window tells which tests passed on its last green commit, though not which cases. */
function rostersIn({ name, runs, rows, cpus }: Series): Rosters {
  const standings = standingsOf(runs);
  const run = runs.findLast(
    ({ legs }, at) =>
      standings[at]?.every((status) => status === 'passed') && !legs.some(({ reused }) => reused),
  );
  if (!run) return emptyRosters(name);
  const own = runs.flatMap(({ commit, id }, at) => (commit === run.commit && id === run.id ? at : []));
  const roster: Roster = new Map();
  for (const [id, { cells }] of rows) {
    if (!own.some((at) => isPass(cells.charAt(at)))) continue;
    const cpu = cpus.find((each) => id.endsWith(`@${each}`));
    const test = withoutCpu(id, cpu);
    roster.set(rosterId(test, cpu), { name: test, cpu, status: 'passed', cases: new Map(), unnamed: 0 });
  }
  return addRoster(emptyRosters(name), { commit: run.commit, id: run.id }, roster, () => 0);
}
