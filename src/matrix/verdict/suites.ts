// Joins the legs of a run into suites, whose tests can be compared with those of another run.
import { countFewestPasses, type FewestPasses } from '../../result/fewest-tests.js';
import { hideInResult } from '../../result/hide-secrets.js';
import { addToRoster, type Roster } from '../../result/roster.js';
import { seriesOf, shardCountOf, unsharded } from '../../result/series.js';
import { Secrets } from '../../text/secrets.js';
import { type LegReport, readLegResult } from './collect.js';
import type { Suite } from './lost-tests/suite.js';
import { isGreen, isSuccess, type LegOutcome } from './outcomes.js';

/** `collected` has all the run's reports, among them those of the jobs that only compiled. */
export function listSuites(outcomes: readonly LegOutcome[], collected: readonly LegReport[]): Suite[] {
  return groupShards(outcomes).flatMap((group): Suite[] => {
    // Uncommitted work makes a leg red, but its author still wants to know what it lost.
    const reports = group.flatMap((each) =>
      each.kind === 'reported' || each.kind === 'altered' ? each.report : [],
    );
    const [first] = reports;
    if (!first) return [];
    const legs = group.map(({ leg }) => leg);
    const series = [...new Set(legs.map(seriesOf))];
    const build = collected.find(({ leg, half }) => half === 'build' && leg === unsharded(first.leg));
    // Only the pass of all shards is kept, so one that reuses it answers for the whole suite.
    const reusing = reports.find(({ reused }) => reused);
    const { status, invocation, testOptions, key } = reusing ?? first;
    // Shards that are written out by hand may each have their own number, or none.
    const numbers = reports.flatMap(({ atLeast }) => atLeast ?? []);
    return [
      {
        status,
        invocation,
        atLeast: numbers.length > 0 ? Math.max(...numbers) : undefined,
        testOptions,
        key,
        name: series.map(unsharded).join(', '),
        legs,
        series,
        isWhole: reports.length === group.length && coversEveryTest(reports, first),
        isGreen: group.every(isGreen),
        isReused: reusing !== undefined,
        isFiltered: invocation?.overrides.includes('tests') ?? false,
        readRoster: () => readRoster(reports),
        countPasses: () => countPasses(reusing ? [reusing] : reports),
        kind: kindOf(reports.find(({ hardware }) => hardware?.execution !== 'none') ?? first, build),
      },
    ];
  });
}

/**
 * Shards that are written out by hand belong together by their settings. Those may be repeated for another runner,
 * whose tests must not cover for this one's, so the second leg with an index starts a second suite.
 */
function groupShards(outcomes: readonly LegOutcome[]): LegOutcome[][] {
  const groups = new Map<string, LegOutcome[]>();
  const repeats = new Map<string, number>();
  for (const outcome of outcomes) {
    const shard = 'report' in outcome ? outcome.report.shard : undefined;
    let key = seriesOf(outcome.leg);
    if (shard && shard.total > 1 && shardCountOf(outcome.leg) === 1) {
      const place = `${shard.index} ${shard.group}`;
      const repeat = (repeats.get(place) ?? 0) + 1;
      repeats.set(place, repeat);
      key = `*${repeat} ${shard.group}`;
    }
    groups.set(key, [...(groups.get(key) ?? []), outcome]);
  }
  return [...groups.values()];
}

function coversEveryTest(reports: readonly LegReport[], first: LegReport): boolean {
  const reachedTests = (report: LegReport): boolean =>
    isSuccess(report) ||
    (report.status === 'failed' &&
      (report.noTestRan === true || report.counts.passed + report.counts.failed > 0));
  const parts = new Set(reports.map(({ shard, leg }) => shard?.index ?? leg));
  const isReused = reports.some(({ reused }) => reused);
  return (
    reports.every(reachedTests) && (isReused || parts.size >= (first.shard?.total ?? shardCountOf(first.leg)))
  );
}

function kindOf({ hardware }: LegReport, build: LegReport | undefined): Suite['kind'] {
  const compiler = build?.hardware ?? hardware;
  if (hardware?.os !== compiler?.host.os || hardware?.arch !== compiler?.host.arch) return 'cross';
  return hardware?.execution === 'emulated' ? 'emulated' : 'native';
}

async function readRoster(reports: readonly LegReport[]): Promise<Roster> {
  const roster: Roster = new Map();
  // The history is as public as the repository, and a leg of an older release hid less.
  for (const { folder } of reports)
    addToRoster(roster, hideInResult(await readLegResult(folder), new Secrets()).tests);
  return roster;
}

/** A reused pass has only the sum of its CPU models, which is the most that any of them can have. */
async function countPasses(reports: readonly LegReport[]): Promise<FewestPasses> {
  const [only, other] = reports;
  if (!only || other) return countFewestPasses((await readRoster(reports)).values());
  return only.reused ? { passes: only.reused.tests } : only.fewestPasses;
}
