// Adds one run's results to the store, a series at a time, and draws the conclusions again.
import type { Log } from '../../io/io.js';
import type { JudgedResult } from '../../result/roster.js';
import { keyFor, seriesOf } from '../../result/series.js';
import { updateBreakages } from './breakages.js';
import { brokenLegsOf } from './broken-legs.js';
import type { CommitLine } from './commit-line.js';
import { flakyAmong } from './flakiness.js';
import { type NamedPlace, placesOf, updateFlakyTests } from './flaky-tests.js';
import { addMeasures, type Measured, measuresFileOf, parseMeasures } from './measures.js';
import { type KeyedResult, updatePasses } from './passes.js';
import { regressionsOf } from './regressions.js';
import { rostersFileOf } from './rosters.js';
import { emptySeries, fileOf, formatSeries, parseHeader, parseSeries } from './series.js';
import { type Breakage, type BrokenLeg, DamagedHistory, type SeriesSummary, type State } from './state.js';
import type { StoreDraft } from './store.js';
import { summaryOf } from './summary.js';
import { newestOf, redCommitsAmong } from './unwatched-legs.js';
import { observe, reorder, trim } from './window.js';

export interface LegEntry {
  readonly leg: string;
  readonly attempt: number;
  readonly mayFail: boolean;
  /** Absent for a leg that left no result. Results are large, so only one is held at a time. */
  readonly load?: () => Promise<JudgedResult>;
}

export interface RunRecord {
  /** The commit that was tested, which must be on the branch's line of commits. */
  readonly commit: string;
  readonly id: string;
  readonly entries: readonly LegEntry[];
  /** The key of every series that the commit's runtime-ci.yml has, if that is known. */
  readonly series?: readonly string[];
  readonly quarantine: boolean;
  readonly ref: string;
  readonly now: string;
}

interface Conclusions {
  /** Absent for a series that is gone. */
  readonly summary?: SeriesSummary;
  readonly commit: string;
  readonly broken: readonly BrokenLeg[];
  readonly flaky: readonly NamedPlace[];
  /** If it no longer counts: the commits on which it was red while it did. */
  readonly unwatchedRed?: readonly string[];
}

export async function recordRun(
  draft: StoreDraft,
  run: RunRecord,
  line: CommitLine,
  log: Log,
): Promise<State> {
  const { state, damage } = draft;
  const { position } = line;
  if (damage) log.warn(`${damage} It starts anew from what can be read.`);
  const changed = new Map<string, Conclusions>();
  for (const name of new Set(run.entries.map(({ leg }) => seriesOf(leg))))
    changed.set(name, await recordSeries(draft, name, run, line, log));
  // The newest commit's file says which legs there are. An older one lacks those added since, and has those removed.
  const newest = state.legs.reduce(
    (latest, { commit }) => (position(commit) > position(latest) ? commit : latest),
    run.commit,
  );
  const isNewest = newest === run.commit;
  const series = isNewest ? run.series : state.series;
  for (const { name, commit, mayFail } of summariesAfter(state, changed)) {
    if (series?.includes(keyFor(name)) !== false || position(commit) >= position(newest)) continue;
    const runs = await readOrStartAnew(draft, fileOf(name), log, (text) =>
      text === undefined ? [] : parseHeader(name, text).runs,
    );
    const unwatchedRed = mayFail ? [] : redCommitsAmong(runs);
    changed.set(name, { commit: newest, broken: [], flaky: [], unwatchedRed });
  }

  const legs = summariesAfter(state, changed);
  draft.keepOnly(legs.flatMap(({ name }) => [fileOf(name), measuresFileOf(name), rostersFileOf(name)]));
  const breakages = updateBreakages(state.breakages, {
    series: changed,
    position,
    ref: run.ref,
    now: run.now,
  });
  return {
    ...state,
    branch: line.branch,
    quarantine: isNewest ? run.quarantine : state.quarantine,
    series: series && [...series],
    legs,
    breakages: await withSuspects(breakages, line),
    flaky: updateFlakyTests(state.flaky, changed, run),
    unwatchedRed: newestOf(
      [state, ...changed.values()].flatMap(({ unwatchedRed = [] }) => unwatchedRed),
      position,
    ),
  };
}

function summariesAfter({ legs }: State, changed: ReadonlyMap<string, Conclusions>): SeriesSummary[] {
  return [
    ...legs.filter(({ name }) => !changed.has(name)),
    ...[...changed.values()].flatMap(({ summary }) => summary ?? []),
  ].sort((left, right) => (left.name < right.name ? -1 : 1));
}

async function recordSeries(
  draft: StoreDraft,
  name: string,
  { commit, id, entries }: RunRecord,
  { position }: CommitLine,
  log: Log,
): Promise<Conclusions> {
  const series = await readOrStartAnew(draft, fileOf(name), log, (text) =>
    text === undefined ? emptySeries(name) : parseSeries(name, text),
  );
  reorder(series, position);
  const own = entries.filter(({ leg }) => seriesOf(leg) === name);
  const keyed: KeyedResult[] = [];
  const measured: Measured[] = [];
  for (const { leg, attempt, load } of own.toSorted((left, right) => left.attempt - right.attempt)) {
    const result = await load?.();
    observe(series, { commit, id, attempt, leg, result }, position);
    if (!result) continue;
    const { status, key, reused, counts, shard, benchmarks, artifacts, reproduce } = result;
    measured.push({ leg, status, reproduce, benchmarks, artifacts });
    keyed.push({ leg, status, key, reused, counts, shard });
  }
  series.passes = updatePasses(series.passes, commit, keyed);
  trim(series);
  const before = await readOrStartAnew(draft, measuresFileOf(name), log, (text) => parseMeasures(name, text));
  const measures = addMeasures(before, { commit, id }, measured, position);
  if (measures.points.length > 0) await draft.write(measuresFileOf(name), `${JSON.stringify(measures)}\n`);

  const flakiness = flakyAmong(series);
  const { broken: regressed, baseline } = regressionsOf(series, measures, position);
  const broken = [...brokenLegsOf(series, flakiness), ...regressed];
  const flaky = placesOf(series, flakiness, draft.state.flaky);
  await draft.write(fileOf(name), formatSeries(series));
  const earlier = draft.state.legs.find((leg) => leg.name === name);
  const mayFailOn = (each: string | undefined): boolean =>
    each === commit || !earlier ? own.every((entry) => entry.mayFail) : (earlier.mayFail ?? false);
  // The newest commit's runtime-ci.yml decides, so a late run of an older one excuses nothing.
  const mayFail = mayFailOn(series.runs.at(-1)?.commit);
  const summary = { ...summaryOf(series), baseline, mayFail: mayFail || undefined };
  if (!mayFail) return { summary, commit: summary.commit, broken, flaky };
  const unwatchedRed = redCommitsAmong(series.runs).filter((each) => !mayFailOn(each));
  return { summary, commit: summary.commit, broken: [], flaky: [], unwatchedRed };
}

/** `parse` gets undefined for a file that is absent or damaged. */
async function readOrStartAnew<Value>(
  draft: StoreDraft,
  file: string,
  log: Log,
  parse: (text: string | undefined) => Value,
): Promise<Value> {
  try {
    return parse(await draft.read(file));
  } catch (error) {
    if (!(error instanceof DamagedHistory)) throw error;
    log.warn(`${error.message} It starts anew.`);
    return parse(undefined);
  }
}

/** A range that has left the line keeps the suspects that it had. */
async function withSuspects(breakages: readonly Breakage[], line: CommitLine): Promise<Breakage[]> {
  const result: Breakage[] = [];
  for (const breakage of breakages) {
    const [{ good, bad }] = breakage.parts;
    const isKnown = good && !breakage.mendedAt && line.position(good) >= 0 && line.position(bad) >= 0;
    result.push(isKnown ? { ...breakage, ...(await line.between(good, bad)) } : breakage);
  }
  return result;
}
