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
import { emptySeries, fileOf, formatSeries, parseSeries } from './series.js';
import { type Breakage, type BrokenLeg, DamagedHistory, type SeriesSummary, type State } from './state.js';
import type { StoreDraft } from './store.js';
import { summaryOf } from './summary.js';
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
  // An older commit's file knows nothing of the legs that were added since.
  for (const { name, commit } of state.legs)
    if (run.series?.includes(keyFor(name)) === false && position(commit) < position(run.commit))
      changed.set(name, { commit: run.commit, broken: [], flaky: [] });

  const legs = [
    ...state.legs.filter(({ name }) => !changed.has(name)),
    ...[...changed.values()].flatMap(({ summary }) => summary ?? []),
  ].sort((left, right) => (left.name < right.name ? -1 : 1));
  draft.keepOnly(legs.flatMap(({ name }) => [fileOf(name), measuresFileOf(name), rostersFileOf(name)]));
  const breakages = updateBreakages(state.breakages, {
    series: changed,
    position,
    ref: run.ref,
    now: run.now,
  });
  const isNewest = state.legs.every(({ commit }) => position(commit) <= position(run.commit));
  return {
    ...state,
    branch: line.branch,
    quarantine: isNewest ? run.quarantine : state.quarantine,
    legs,
    breakages: await withSuspects(breakages, line),
    flaky: updateFlakyTests(state.flaky, changed, run),
  };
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
  const mayFail = own.every((entry) => entry.mayFail);
  const summary = { ...summaryOf(series), baseline, mayFail: mayFail || undefined };
  return { summary, commit: summary.commit, ...(mayFail ? { broken: [], flaky: [] } : { broken, flaky }) };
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
