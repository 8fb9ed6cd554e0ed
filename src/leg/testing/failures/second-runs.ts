// Runs failed tests again, one at a time, for their stacks. The first run is left undisturbed, and nothing here
// can change a verdict.
import { UserError } from '../../../errors/errors.js';
import type { Finding, TestResult } from '../../../result/result.js';
import { distinctName, testLabel } from '../../../result/wording.js';
import { clip } from '../../../text/clip.js';
import { oneLine } from '../../../text/printable.js';
import { count, duration } from '../../../text/quantities.js';
import type { Variables } from '../../model/step.js';
import { prepareLauncher } from '../../runners/launch/launcher.js';
import { Gdb } from '../../runners/stacks/gdb.js';
import { type Limits, type Observed, Watch } from '../../runners/stacks/watch.js';
import type { TestRunner } from '../../runners/test-runner.js';
import type { Workspace } from '../../workspace/workspace.js';
import { adding, distinct } from './findings.js';
import type { SourceFiles } from './source-files.js';
import { crashFinding, hangFinding, isUnplacedException, withStack } from './stack-findings.js';

export interface Investigation {
  readonly workspace: Workspace;
  readonly runner: TestRunner;
  readonly sources: SourceFiles;
  /** How long the suite took, if it cannot run one test alone. */
  readonly suiteSeconds?: number;
  /** How long the fixtures took that run before a test. */
  readonly fixtureSeconds: (test: TestResult) => number;
  /** Runs a test with these variables added, and says whether it is known to have passed. */
  readonly rerun: (test: TestResult, env: Variables) => Promise<boolean>;
}

type Symptom = 'crash' | 'hang' | 'exception';

/** What one second run is for: one test, or those of one CPU model in a suite that runs whole. */
interface Suspects {
  readonly tests: [TestResult, ...TestResult[]];
  readonly symptom: Symptom;
}

interface Outcome {
  readonly findings: readonly Finding[];
  /** What the user should know about a stack that is missing or poor. */
  readonly miss?: string;
}

/**
 * @limit Stacks: A leg runs {count} failed tests a second time, and starts none after {seconds BUDGET_SECONDS}. Those
 * runs can change the files that `keep` gets.
 */
const MOST_RUNS = 20;
/** No further run starts after this. */
const BUDGET_SECONDS = 180;
/**
 * @limit Stacks: A hang's stacks are taken shortly before the test's timeout, and after {seconds} at most. When the
 * leg's `timeout` ends it, there are none.
 */
const LONGEST_HANG_SECONDS = 120;
/**
 * @limit Stacks: A test that crashed after {seconds} does not run again. One of up to {seconds QUICK_SECONDS} gets
 * {count MOST_TRIES} tries to crash again.
 */
const LONGEST_RERUN_SECONDS = 600;
/** A quick test that does not crash again gets this many tries in all. */
const MOST_TRIES = 5;
const QUICK_SECONDS = 2;
const MOST_CRASHES_OF_A_SUITE = 5;
/** For the build tool and gdb to start. */
const SLACK_SECONDS = 30;
const FATAL_SIGNAL = /\bSIG(SEGV|ABRT|BUS|FPE|ILL|TRAP)\b/;
/** How shells, make, CTest, Python and qemu tell of a child that crashed. */
const CRASHED_CHILD =
  /Segmentation fault|Bus error|Floating point exception|Illegal instruction|Trace\/breakpoint trap|\bAborted\b|Exception: SegFault|Subprocess aborted|died with <Signals|uncaught target signal/;

function symptomOf({ status, cause = '', output = '', findings = [] }: TestResult): Symptom | undefined {
  if (status !== 'failed' || findings.some(({ kind }) => kind === 'sanitizer')) return undefined;
  if (cause.startsWith('timeout')) return 'hang';
  const died = findings.some(({ kind }) => kind === 'abort' || kind === 'crash');
  if (died || FATAL_SIGNAL.test(cause) || CRASHED_CHILD.test(output)) return 'crash';
  return findings.some(isUnplacedException) ? 'exception' : undefined;
}

/** The tests, with the stacks that second runs gave. */
export async function withStacks(
  tests: readonly TestResult[],
  investigation: Investigation,
): Promise<readonly TestResult[]> {
  const { workspace, suiteSeconds } = investigation;
  const { leg, journal } = workspace;
  const wanted = leg.settings.tests?.stacks === false ? [] : suspectsAmong(tests, suiteSeconds !== undefined);
  const gdb = wanted.length > 0 ? await prepare(workspace) : undefined;
  if (!gdb) return tests;

  const explained = new Map<TestResult, TestResult>();
  const misses = new Map<string, string[]>();
  const deadline = performance.now() + BUDGET_SECONDS * 1000;
  let runs = 0;
  for (const suspects of wanted) {
    if (runs === MOST_RUNS || performance.now() > deadline) break;
    runs++;
    const { findings, miss } = await runAgain(suspects, gdb, investigation);
    const [first, ...rest] = findings;
    const [test, other] = suspects.tests;
    // Of a whole run, it is not known which test a process belonged to.
    if (other) journal.note({ findings: distinct(findings) });
    else if (first) explained.set(test, adding(withStack(test, first), rest));
    if (miss)
      misses.set(miss, [...(misses.get(miss) ?? []), ...suspects.tests.slice(0, MOST_RUNS).map(testLabel)]);
  }
  for (const [miss, names] of misses) journal.warn(`${clip(names.join(', '), 300)}: ${miss}.`);
  if (wanted.length > runs) {
    const rest = count(wanted.length - runs, 'more failed test');
    journal.warn(`To save time, ${rest} did not run again for a stack. Choose among them with "tests".`);
  }
  return tests.map((test) => explained.get(test) ?? test);
}

/** Each test on one CPU model comes before any on a second, and crashes before hangs, which take long. */
function suspectsAmong(tests: readonly TestResult[], runsWhole: boolean): Suspects[] {
  const groups = new Map<unknown, Suspects & { rank: number }>();
  const seen = new Set<string>();
  for (const test of tests) {
    const symptom = symptomOf(test);
    if (!symptom) continue;
    const key = runsWhole ? `${symptom} ${test.cpu ?? ''}` : test;
    const rank = (seen.has(distinctName(test)) ? 2 : 0) + Number(symptom === 'hang');
    seen.add(distinctName(test));
    if (groups.has(key)) groups.get(key)?.tests.push(test);
    else groups.set(key, { tests: [test], symptom, rank });
  }
  return [...groups.values()].sort((left, right) => left.rank - right.rank);
}

async function prepare(workspace: Workspace): Promise<Gdb | undefined> {
  const { leg, io, journal } = workspace;
  try {
    const gdb = await Gdb.find(workspace);
    if (!leg.target.emulation && !leg.target.board) await prepareLauncher(workspace);
    return gdb;
  } catch (error) {
    if (io.signal.aborted || !(error instanceof UserError)) throw error;
    journal.warn(`Crashes and hangs have no stacks. ${clip(oneLine(error.message), 500)}`);
    return undefined;
  }
}

async function runAgain(
  { tests: [test], symptom }: Suspects,
  gdb: Gdb,
  investigation: Investigation,
): Promise<Outcome> {
  const { workspace, runner, sources, suiteSeconds, rerun } = investigation;
  const took =
    symptom === 'hang'
      ? test.seconds || (workspace.leg.settings.tests?.timeout ?? 0)
      : (suiteSeconds ?? test.seconds);
  if (symptom !== 'hang' && took > LONGEST_RERUN_SECONDS)
    return {
      findings: [],
      miss: `no stack, as a second run would take over ${duration(LONGEST_RERUN_SECONDS)}`,
    };
  const limits = limitsOf(symptom, took, investigation.fixtureSeconds(test), suiteSeconds !== undefined);
  // GoogleTest would otherwise catch the exception, and its stack would be gone.
  const uncaught: Variables = symptom === 'exception' ? { GTEST_CATCH_EXCEPTIONS: '0' } : {};

  for (let tries = 1; ; tries++) {
    const run = { passed: false };
    const observed = await new Watch(workspace, runner, gdb, limits).observe(async (env) => {
      run.passed = await rerun(test, { ...env, ...uncaught });
    });
    // Death tests crash on purpose, so only a run that failed has a crash of the test's own.
    const crashes = observed.ending === 'finished' && !run.passed ? observed.crashes : [];
    const hang =
      symptom === 'hang' && !run.passed ? hangFinding(observed, limits.hangSeconds ?? 0, sources) : undefined;
    const findings = hang ? [hang] : crashes.map((dump) => crashFinding(dump, sources));
    if (findings.some(({ file }) => file) || (hang && observed.stranger)) return { findings };
    if (findings.length > 0)
      return {
        findings,
        miss: 'the stack names no line of the project. For lines, compile with -g1 and do not strip',
      };
    if (!run.passed || took > QUICK_SECONDS || tries === MOST_TRIES)
      return { findings, miss: `no stack, as ${whyNoStack(observed, run.passed)}` };
  }
}

function limitsOf(symptom: Symptom, took: number, fixtures: number, runsWhole: boolean): Limits {
  const crashes = runsWhole ? MOST_CRASHES_OF_A_SUITE : 1;
  if (symptom !== 'hang') return { seconds: SLACK_SECONDS + 2 * (took + fixtures), crashes };
  // The stacks must be taken before the harness ends the test.
  const hangSeconds = fixtures + Math.min(Math.max(took * 0.6, took - 10), LONGEST_HANG_SECONDS);
  return { seconds: SLACK_SECONDS + hangSeconds, hangSeconds, crashes };
}

function whyNoStack({ ending, wasUntraced }: Observed, passed: boolean): string {
  if (passed) return 'it passed when it ran again';
  if (wasUntraced) return 'ptrace is not allowed here';
  if (ending === 'overran') return 'its second run, or gdb, took too long';
  return `gdb could read no program that ${ending === 'hung' ? 'hung' : 'crashed'} when it ran again`;
}
