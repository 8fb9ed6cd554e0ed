// The one place that makes a leg's result, and hides its secrets.
import {
  type Finding,
  type Hardware,
  type Result,
  RESULT_VERSION,
  type Status,
} from '../../result/result.js';
import type { Secrets } from '../../text/secrets.js';
import type { Evidence } from '../model/failure.js';
import type { Leg } from '../model/leg.js';
import { countsOf } from '../testing/judge.js';
import type { Facts, JournalEntry } from '../workspace/journal.js';

/** What is known of a leg even when its request made none. */
export type LegIdentity = Pick<Leg, 'name' | 'profiles' | 'reproduce'>;

export interface Ending extends Evidence {
  readonly status: Status;
  readonly message: string;
  readonly seconds: number;
}

export function assembleResult(
  leg: Leg | LegIdentity,
  ending: Ending,
  entries: readonly JournalEntry[],
  secrets: Secrets,
): Result {
  const hide = (text: string): string => secrets.hide(text);
  const hideAny = (text: string | undefined): string | undefined => text && hide(text);
  const hideFinding = (finding: Finding): Finding => ({
    ...finding,
    ...{ message: hide(finding.message), case: hideAny(finding.case), details: hideAny(finding.details) },
    ...{ file: hideAny(finding.file), source: hideAny(finding.source) },
  });
  const facts: Facts = entries.reduce(
    (known, entry) => (entry.kind === 'facts' ? { ...known, ...entry.facts } : known),
    {},
  );
  const { tests = [], lookups, buildFolder } = facts;
  const warnings = entries.flatMap((entry) => (entry.kind === 'warning' ? hide(entry.message) : []));
  const kept = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.kept) || []);
  const findings = entries.flatMap((entry) => (entry.kind === 'facts' && entry.facts.findings) || []);
  const isRed = ending.status === 'failed' || ending.status === 'error';
  return {
    version: RESULT_VERSION,
    leg: leg.name,
    status: ending.status,
    message: hide(ending.message),
    commit: facts.commit,
    profiles: [...leg.profiles],
    reproduce: hide(leg.reproduce),
    seconds: Number(ending.seconds.toFixed(3)),
    hardware: 'target' in leg ? hardwareOf(leg, facts) : undefined,
    stages: stagesOf(entries),
    counts: countsOf(tests),
    shard: facts.shard,
    buildFolder: isRed ? buildFolder : undefined,
    kept: kept.length > 0 ? kept.map(hide) : undefined,
    output: hideAny(ending.output),
    diagnostics: (ending.diagnostics ?? []).map((found) => ({ ...found, message: hide(found.message) })),
    findings: findings.length > 0 ? findings.map(hideFinding) : undefined,
    warnings: [...new Set(warnings)],
    cache: lookups,
    coverage: facts.coverage,
    slowestActions: facts.slowestActions?.map((action) => ({ ...action, name: hide(action.name) })),
    artifacts: facts.artifacts ?? [],
    tests: secrets.isEmpty()
      ? [...tests]
      : tests.map((test) => ({
          ...test,
          ...{
            id: hideAny(test.id),
            name: hide(test.name),
            cause: hideAny(test.cause),
            output: hideAny(test.output),
            findings: test.findings?.map(hideFinding),
          },
          attempts: test.attempts?.map((each) => ({
            ...each,
            cause: hideAny(each.cause),
            output: hideAny(each.output),
          })),
        })),
  };
}

function stagesOf(entries: readonly JournalEntry[]): Result['stages'] {
  const totals = new Map<string, number>();
  for (const entry of entries)
    if (entry.kind === 'time') totals.set(entry.stage, (totals.get(entry.stage) ?? 0) + entry.seconds);
  return [...totals].map(([name, seconds]) => ({ name, seconds: Number(seconds.toFixed(3)) }));
}

function hardwareOf(
  { target, host, image }: Leg,
  { arch = target.arch, tests = [], cudaCapabilities = [], gpus = [], board }: Facts,
): Hardware {
  const ranTests = tests.length > 0;
  const emulation = target.board ? undefined : target.emulation;
  return {
    arch,
    execution: ranTests ? (emulation ? 'emulated' : 'native') : 'none',
    host,
    emulatedCpus: ranTests ? [...(emulation?.cpus ?? [])] : [],
    cudaCapabilities: [...cudaCapabilities],
    gpus,
    board,
    image,
  };
}
