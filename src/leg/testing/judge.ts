// The one place that fails a test, or a leg for its tests. Everything here is a pure function.
import { countFewestPasses, whyTooFew } from '../../result/fewest-tests.js';
import type { Result, TestResult } from '../../result/result.js';
import { countTests } from '../../result/tally.js';
import type { TestEnd } from '../../result/test-end.js';
import { describeCounts } from '../../result/wording.js';
import { quoted } from '../../text/clip.js';
import { count, formatNumber } from '../../text/quantities.js';
import type { Device, Evidence, Variant } from '../contracts.js';
import { limitFindings } from '../model/findings.js';

type Status = TestResult['status'];

export interface Policy {
  /** What to check when there are no tests. */
  readonly noTestsAdvice: string;
  /** How many enabled tests of the same list belong to other shards. */
  readonly inOtherShards: number;
  /** The ids of the results that only prepare for other tests, or clean up after them. */
  readonly fixtures?: ReadonlySet<string>;
  /** The device's variants, on each of which a test must pass. */
  readonly variants?: readonly Variant[];
  readonly requirement?: Device['requirement'];
  /** The fewest tests that must pass on each variant. */
  readonly atLeast?: number;
}

export interface Verdict {
  readonly status: 'passed' | 'failed' | 'error';
  readonly message: string;
  readonly warnings: readonly string[];
  readonly noTestRan?: boolean;
  /** Set if tests passed. */
  readonly counts?: Result['counts'];
}

/** Only the ends that are named here are not failures. */
export function judgeEnd({ kind }: TestEnd): Status {
  if (kind === 'passed' || kind === 'failed-as-expected') return 'passed';
  return kind === 'skipped' || kind === 'disabled' ? 'skipped' : 'failed';
}

/** The results, with what `evidence` says of each. No evidence can turn a failure into a pass. */
export function judgeTests(tests: readonly TestResult[], evidence: readonly Evidence[]): TestResult[] {
  const byId = new Map<string | undefined, Evidence[]>();
  for (const item of evidence) {
    if ('id' in item) byId.set(item.id, [...(byId.get(item.id) ?? []), item]);
  }
  return tests.map((test) => (byId.get(test.id) ?? []).reduce(applyEvidence, test));
}

function applyEvidence(test: TestResult, evidence: Evidence): TestResult {
  switch (evidence.kind) {
    case 'ran-on':
      return { ...test, ranOn: evidence.place };
    case 'cards':
      return { ...test, gpus: [...evidence.gpus] };
    case 'launches':
      return { ...test, launches: evidence.count };
    case 'cases':
      return { ...test, cases: evidence.cases };
    case 'findings':
      return { ...test, findings: limitFindings(evidence.findings) };
    case 'detail':
      return {
        ...test,
        cause: `${test.cause ?? 'failed'}: ${evidence.text}`,
        end: test.end && { ...test.end, instruction: evidence.instruction },
      };
    case 'rejection':
      return {
        ...test,
        status: 'failed',
        flaky: undefined,
        muted: undefined,
        cause: evidence.cause ?? test.cause,
        end: test.status === 'failed' ? test.end : { kind: 'rejected', signal: test.end?.signal },
      };
    default:
      return test;
  }
}

/** A fixture's pass shows nothing about the code. */
export function realPasses(tests: readonly TestResult[], fixtures?: ReadonlySet<string>): TestResult[] {
  return tests.filter(({ id = '', status }) => status === 'passed' && !fixtures?.has(id));
}

/** The named variants on which none of `passes` ran. A test that stayed on the host has a model only in its name. */
export function idleVariants(passes: readonly TestResult[], variants: readonly Variant[]): string[] {
  const tested = new Set(passes.filter(({ ranOn }) => ranOn !== 'host').map(({ cpu }) => cpu));
  return variants.filter((variant): variant is string => variant !== undefined && !tested.has(variant));
}

/** By hand such a test passes, so the verdict says why it does not here, and how to accept it. */
function explainEmpty(tests: readonly TestResult[]): string {
  const empty = tests.find(({ end }) => end?.empty);
  if (!empty) return '';
  return ` ${quoted(empty.name)} exited with 0, but ${empty.cause ?? 'it ran no case'}. If it tests in another way, name it in tests.ignore-cases.`;
}

export function wasDeviceUsed(evidence: readonly Evidence[]): boolean {
  const isOverruled = evidence.some((item) => item.kind === 'device-missed' && item.overrules);
  return !isOverruled && evidence.some(({ kind }) => kind === 'device-used');
}

/**
 * The verdict on results that `judgeTests` has given. A shard may be green with nothing to show while others hold
 * the tests, as the verdict on the matrix asks the same of the shards together.
 */
export function judge(tests: readonly TestResult[], evidence: readonly Evidence[], policy: Policy): Verdict {
  const { noTestsAdvice, inOtherShards, fixtures, variants = [], requirement } = policy;
  const messages = (kind: 'error' | 'failure' | 'warning'): string[] =>
    evidence.flatMap((item) => (item.kind === kind ? item.message : []));
  const warnings = messages('warning');
  const failed = (message: string): Verdict => ({ status: 'failed', message, warnings });
  const untested = (message: string): Verdict => ({ ...failed(message), noTestRan: true });

  const [error] = messages('error');
  if (error !== undefined) return { status: 'error', message: error, warnings: [] };
  const [failure] = messages('failure');
  if (failure !== undefined) return failed(failure);
  const counts = countTests(tests);
  if (counts.failed > 0)
    return failed(`${formatNumber(counts.failed)} of ${count(tests.length, 'test')} failed.`);

  const passes = realPasses(tests, fixtures);
  if (passes.length === 0) {
    if (inOtherShards > 0) {
      const own = counts.skipped > 0 ? 'Every test of this shard was skipped' : 'This shard has no test';
      return {
        status: 'passed',
        message: `${own}. Other shards hold ${count(inOtherShards, 'test')}.`,
        warnings,
      };
    }
    if (tests.length === 0)
      return untested(`No tests were found. ${noTestsAdvice} To compile only, add the profile build_only.`);
    if (counts.passed > 0)
      return untested('No test ran: only fixtures passed, and the tests that need them were skipped.');
    return untested(
      `No test ran: ${counts.skipped === 1 ? 'the only one was' : `all ${counts.skipped} were`} skipped.${explainEmpty(tests)}`,
    );
  }

  const idle = idleVariants(passes, variants).join(', ');
  if (requirement && !wasDeviceUsed(evidence)) {
    const advice = evidence.find((item) => item.kind === 'device-missed')?.reason ?? requirement.advice;
    if (inOtherShards === 0)
      return failed(`The tests passed, but none of them ${requirement.action}. ${advice}`);
    warnings.push(
      `No test of this shard ${requirement.action}. The verdict fails unless another shard's did.`,
    );
  } else if (idle) {
    if (inOtherShards === 0) {
      return failed(
        `Every test was skipped on ${idle}, so nothing was tested there. Give it a test that runs, or take it out of cpus.`,
      );
    }
    warnings.push(
      `Every test of this shard was skipped on ${idle}. The verdict fails unless another shard tested there.`,
    );
  }
  const tooFew = whyTooFew(countFewestPasses(tests), policy.atLeast ?? 0);
  if (tooFew) return failed(tooFew);
  return { status: 'passed', message: `${describeCounts(counts)}.`, warnings, counts };
}
