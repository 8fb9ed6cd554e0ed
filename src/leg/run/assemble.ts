// The one place that makes a leg's result, and hides its secrets.
import { countCases } from '../../result/cases.js';
import { hideInResult } from '../../result/hide-secrets.js';
import { type Hardware, type Result, RESULT_VERSION, type Status } from '../../result/result.js';
import { countTests } from '../../result/tally.js';
import type { Secrets } from '../../text/secrets.js';
import type { FailureDetails } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { digestTestOptions } from '../model/test-options.js';
import type { JournalEntry, LegFacts } from '../steps/journal.js';

/** What is known of a leg even when its request made none. */
export type LegIdentity = Pick<Leg, 'name' | 'profiles' | 'reproduce' | 'half'>;

export interface LegEnding extends FailureDetails {
  readonly status: Status;
  readonly message: string;
  readonly seconds: number;
}

export function assembleResult(
  leg: Leg | LegIdentity,
  ending: LegEnding,
  entries: readonly JournalEntry[],
  secrets: Secrets,
): Result {
  const facts = factsIn(entries);
  const { tests = [], lookups, buildFolder } = facts;
  const warnings = entries.flatMap((entry) => (entry.kind === 'warning' ? entry.message : []));
  const kept = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.kept) || []);
  const findings = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.findings) || []);
  const isRed = ending.status === 'failed' || ending.status === 'error';
  const base = facts.benchmarks?.find((benchmark) => benchmark.base)?.base?.commit;
  const result: Result = {
    version: RESULT_VERSION,
    leg: leg.name,
    status: ending.status,
    message: ending.message,
    commit: facts.commit,
    profiles: [...leg.profiles],
    reproduce: base ? `${leg.reproduce} --base ${base}` : leg.reproduce,
    seconds: Number(ending.seconds.toFixed(3)),
    hardware: 'target' in leg ? describeHardware(leg, facts) : undefined,
    stages: totalStages(entries),
    counts: countTests(tests),
    cases: countCases(tests),
    noTestRan: ending.noTestRan,
    atLeast: 'target' in leg ? leg.settings.tests?.['at-least'] : undefined,
    testOptions: 'target' in leg ? digestTestOptions(leg) : undefined,
    half: leg.half,
    uncommittedInBuild: facts.uncommittedInBuild,
    key: facts.key,
    reused: isRed ? undefined : facts.reused,
    shard: facts.shard,
    buildFolder: isRed ? buildFolder : undefined,
    kept: kept.length > 0 ? kept : undefined,
    output: ending.output,
    diagnostics: [...(ending.diagnostics ?? [])],
    compilerWarnings: facts.compilerWarnings,
    findings: findings.length > 0 ? findings : undefined,
    warnings,
    cache: lookups,
    coverage: facts.coverage,
    benchmarks: facts.benchmarks,
    memory: facts.memory,
    slowestActions: facts.slowestActions,
    artifacts: facts.artifacts ?? [],
    tests: [...tests],
  };
  return hideInResult(result, secrets);
}

/** The last that was noted of each fact. */
export function factsIn(entries: readonly JournalEntry[]): LegFacts {
  return entries.reduce(
    (known, entry) => (entry.kind === 'facts' ? { ...known, ...entry.facts } : known),
    {},
  );
}

function totalStages(entries: readonly JournalEntry[]): Result['stages'] {
  const totals = new Map<string, number>();
  for (const entry of entries)
    if (entry.kind === 'time') totals.set(entry.stage, (totals.get(entry.stage) ?? 0) + entry.seconds);
  return [...totals].map(([name, seconds]) => ({ name, seconds: Number(seconds.toFixed(3)) }));
}

function describeHardware(
  { target, host, image }: Leg,
  {
    arch = target.arch,
    os,
    emulation,
    tests = [],
    cudaCapabilities = [],
    gpus = [],
    launches,
    board,
  }: LegFacts,
): Hardware {
  const ranTests = tests.length > 0;
  return {
    arch,
    os,
    execution: ranTests ? (emulation ? 'emulated' : 'native') : 'none',
    host,
    emulatedCpus: ranTests ? (emulation?.emulatedCpus ?? []) : [],
    emulator: ranTests ? emulation?.emulator : undefined,
    cudaCapabilities: [...cudaCapabilities],
    gpus,
    launches,
    board,
    image,
  };
}
