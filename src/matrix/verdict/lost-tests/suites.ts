// A suite is one list of tests: a leg's, or that of all the shards which divide it.
import { countFewestPasses, type FewestPasses } from '../../../result/fewest-tests.js';
import { hideInResult } from '../../../result/hide-secrets.js';
import { addToRoster, type Roster } from '../../../result/roster.js';
import { seriesOf, shardCountOf, unsharded } from '../../../result/series.js';
import { Secrets } from '../../../text/secrets.js';
import { type LegReport, readLegResult } from '../collect.js';
import { isGreen, isSuccess, type LegOutcome } from '../outcomes.js';

export interface Suite {
  readonly name: string;
  readonly legs: readonly string[];
  /** Shards that are written out by hand are each a series of their own. */
  readonly series: readonly string[];
  readonly reports: readonly [LegReport, ...LegReport[]];
  /** Whether its reports say what became of every test. */
  readonly isWhole: boolean;
  readonly isGreen: boolean;
  /** `emulated` is for the host's own architecture. */
  readonly kind: 'native' | 'cross' | 'emulated';
}

/** `collected` has all the run's reports, among them those of the jobs that only compiled. */
export function listSuites(outcomes: readonly LegOutcome[], collected: readonly LegReport[]): Suite[] {
  const groups = new Map<string, LegOutcome[]>();
  for (const outcome of outcomes) {
    const shard = 'report' in outcome ? outcome.report.shard : undefined;
    const isByHand = shard && shard.total > 1 && shardCountOf(outcome.leg) === 1;
    const key = isByHand ? `*${shard.group}` : seriesOf(outcome.leg);
    groups.set(key, [...(groups.get(key) ?? []), outcome]);
  }
  return [...groups.values()].flatMap((group): Suite[] => {
    // Uncommitted work makes a leg red, but its author still wants to know what it lost.
    const reports = group.flatMap((each) =>
      each.kind === 'reported' || each.kind === 'altered' ? each.report : [],
    );
    const [first, ...others] = reports;
    if (!first) return [];
    const legs = group.map(({ leg }) => leg);
    const series = [...new Set(legs.map(seriesOf))];
    const build = collected.find(({ leg, half }) => half === 'build' && leg === unsharded(first.leg));
    return [
      {
        name: series.map(unsharded).join(', '),
        legs,
        series,
        reports: [first, ...others],
        isWhole: reports.length === group.length && coversEveryTest(reports, first),
        isGreen: group.every(isGreen),
        kind: kindOf(reports.find(({ hardware }) => hardware?.execution !== 'none') ?? first, build),
      },
    ];
  });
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
  if (hardware?.os !== undefined || hardware?.arch !== compiler?.host.arch) return 'cross';
  return hardware?.execution === 'emulated' ? 'emulated' : 'native';
}

/** Only the pass of all shards is kept, so one that reuses it answers for the whole suite. */
export function reusingReport({ reports }: Suite): LegReport | undefined {
  return reports.find(({ reused }) => reused);
}

export async function readRoster({ reports }: Suite): Promise<Roster> {
  const roster: Roster = new Map();
  // The history is as public as the repository, and a leg of an older release hid less.
  for (const { folder } of reports)
    addToRoster(roster, hideInResult(await readLegResult(folder), new Secrets()).tests);
  return roster;
}

/** A reused pass has only the sum of its CPU models, which is the most that any of them can have. */
export async function countPasses(suite: Suite): Promise<FewestPasses> {
  const reused = reusingReport(suite)?.reused;
  if (reused) return { passes: reused.tests };
  if (suite.reports.length === 1) return suite.reports[0].fewestPasses;
  return countFewestPasses((await readRoster(suite)).values());
}

/** Whether the `tests` input chose among the suite's tests. */
export function isFiltered({ reports: [{ invocation }] }: Suite): boolean {
  return invocation?.overrides.includes('tests') ?? false;
}
