// Runs failed tests again, one at a time, for their stacks. The first run is left undisturbed, and nothing here
// can change a verdict.
import { UserError } from '../../../errors/errors.js';
import type { Finding, TestResult } from '../../../result/result.js';
import { distinctName, testLabel } from '../../../result/wording.js';
import { clip } from '../../../text/clip.js';
import { oneLine } from '../../../text/printable.js';
import { count, duration } from '../../../text/quantities.js';
import type { Debugging, Evidence, Monitor, Reruns } from '../../contracts.js';
import { distinctFindings } from '../../model/findings.js';
import type { Variables } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import type { SourceFiles } from '../source/source-files.js';
import { crashFinding, hangFinding, isUnplacedException, withStack } from './findings.js';
import { Gdb } from './gdb.js';
import { type Limits, type Observed, WatchedRun } from './watched-run.js';

interface Investigation {
  readonly steps: Steps;
  readonly sources: SourceFiles;
  readonly debugging: Debugging;
  readonly reruns: Reruns;
}

/** What a second run is watched with. */
interface Instruments {
  readonly gdb: Gdb;
  /** The variables under which the device's programs are watched. */
  readonly env: Variables;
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
const MAX_RUNS = 20;
/** No further run starts after this. */
const BUDGET_SECONDS = 180;
/**
 * @limit Stacks: A hang's stacks are taken shortly before the test's timeout, and after {seconds} at most. When the
 * leg's `timeout` ends it, there are none.
 */
const LONGEST_HANG_SECONDS = 120;
/**
 * @limit Stacks: A test that crashed after {seconds} does not run again. One of up to {seconds QUICK_SECONDS} gets
 * {count MAX_TRIES} tries to crash again.
 */
const LONGEST_RERUN_SECONDS = 600;
/** A quick test that does not crash again gets this many tries in all. */
const MAX_TRIES = 5;
const QUICK_SECONDS = 2;
const MAX_CRASHES_OF_A_SUITE = 5;
/** For the build tool and gdb to start. */
const SLACK_SECONDS = 30;
const FATAL_SIGNAL = /\bSIG(SEGV|ABRT|BUS|FPE|ILL|TRAP)\b/;
/** How shells, make, CTest, Python and qemu tell of a child that crashed. */
const CRASHED_CHILD =
  /Segmentation fault|Bus error|Floating point exception|Illegal instruction|Trace\/breakpoint trap|\bAborted\b|Exception: SegFault|Subprocess aborted|died with <Signals|uncaught target signal/;

export function stackMonitor(sources: SourceFiles): Monitor {
  return {
    watch: (steps, _, { debugging }) =>
      debugging
        ? { diagnose: (tests, reruns) => takeStacks(tests, { steps, sources, debugging, reruns }) }
        : {},
  };
}

function findSymptom({
  status,
  end,
  cause = '',
  output = '',
  findings = [],
}: TestResult): Symptom | undefined {
  if (status !== 'failed' || findings.some(({ kind }) => kind === 'sanitizer')) return undefined;
  if (end?.kind === 'timed-out') return 'hang';
  // Only for this kind of end are the words in `cause` the test framework's own.
  const signal = end?.kind === 'failed' ? cause : (end?.signal ?? '');
  const died = findings.some(({ kind }) => kind === 'abort' || kind === 'crash');
  if (died || FATAL_SIGNAL.test(signal) || CRASHED_CHILD.test(output)) return 'crash';
  return findings.some(isUnplacedException) ? 'exception' : undefined;
}

async function takeStacks(tests: readonly TestResult[], investigation: Investigation): Promise<Evidence[]> {
  const { journal } = investigation.steps;
  const wanted = suspectsAmong(tests, investigation.reruns.suiteSeconds !== undefined);
  const instruments = wanted.length > 0 ? await prepare(investigation) : undefined;
  if (!instruments) return [];

  const evidence: Evidence[] = [];
  const misses = new Map<string, string[]>();
  const deadline = performance.now() + BUDGET_SECONDS * 1000;
  let runs = 0;
  for (const suspects of wanted) {
    if (runs === MAX_RUNS || performance.now() > deadline) break;
    runs++;
    const { findings, miss } = await runAgain(suspects, instruments, investigation);
    const [first, ...rest] = findings;
    const [test, other] = suspects.tests;
    // Of a whole run, it is not known which test a process belonged to.
    if (other) journal.note({ findings: distinctFindings(findings) });
    else if (first)
      evidence.push({ kind: 'findings', id: test.id ?? '', findings: [...withStack(test, first), ...rest] });
    if (miss)
      misses.set(miss, [...(misses.get(miss) ?? []), ...suspects.tests.slice(0, MAX_RUNS).map(testLabel)]);
  }
  for (const [miss, names] of misses) journal.warn(`${clip(names.join(', '), 300)}: ${miss}.`);
  if (wanted.length > runs) {
    const rest = count(wanted.length - runs, 'more failed test');
    journal.warn(`To save time, ${rest} did not run again for a stack. Choose among them with "tests".`);
  }
  return evidence;
}

/** Each test on one CPU model comes before any on a second, and crashes before hangs, which take long. */
function suspectsAmong(tests: readonly TestResult[], runsWhole: boolean): Suspects[] {
  const groups = new Map<unknown, Suspects & { rank: number }>();
  const seen = new Set<string>();
  for (const test of tests) {
    const symptom = findSymptom(test);
    if (!symptom) continue;
    const key = runsWhole ? `${symptom} ${test.cpu ?? ''}` : test;
    const rank = (seen.has(distinctName(test)) ? 2 : 0) + Number(symptom === 'hang');
    seen.add(distinctName(test));
    if (groups.has(key)) groups.get(key)?.tests.push(test);
    else groups.set(key, { tests: [test], symptom, rank });
  }
  return [...groups.values()].sort((left, right) => left.rank - right.rank);
}

async function prepare({ steps, debugging }: Investigation): Promise<Instruments | undefined> {
  const { io, journal } = steps;
  try {
    return { gdb: await Gdb.find(steps, debugging), env: await debugging.prepare() };
  } catch (error) {
    if (io.signal.aborted || !(error instanceof UserError)) throw error;
    journal.warn(`Crashes and hangs have no stacks. ${clip(oneLine(error.message), 500)}`);
    return undefined;
  }
}

async function runAgain(
  { tests: [test], symptom }: Suspects,
  { gdb, env: watching }: Instruments,
  investigation: Investigation,
): Promise<Outcome> {
  const { steps, sources, debugging, reruns } = investigation;
  const { suiteSeconds } = reruns;
  const took =
    symptom === 'hang'
      ? test.seconds || (steps.leg.settings.tests?.timeout ?? 0)
      : (suiteSeconds ?? test.seconds);
  if (symptom !== 'hang' && took > LONGEST_RERUN_SECONDS)
    return {
      findings: [],
      miss: `no stack, as a second run would take over ${duration(LONGEST_RERUN_SECONDS)}`,
    };
  const limits = chooseLimits(symptom, took, reruns.fixtureSeconds(test), suiteSeconds !== undefined);
  // GoogleTest would otherwise catch the exception, and its stack would be gone.
  const uncaught: Variables = symptom === 'exception' ? { GTEST_CATCH_EXCEPTIONS: '0' } : {};

  for (let tries = 1; ; tries++) {
    const run = { passed: false };
    const observed = await new WatchedRun(steps, debugging, gdb, limits).observe(async (env) => {
      run.passed = await reruns.run(test, { ...watching, ...env, ...uncaught });
    });
    // Death tests crash on purpose, so only a run that failed has a crash of the test's own.
    const crashes = observed.ending === 'finished' && !run.passed ? observed.crashes : [];
    const hang =
      symptom === 'hang' && !run.passed ? hangFinding(observed, limits.hangSeconds ?? 0, sources) : undefined;
    const findings = hang ? [hang] : crashes.map((dump) => crashFinding(dump, sources));
    if (findings.some(({ file }) => file) || (hang && observed.otherProgram)) return { findings };
    if (findings.length > 0)
      return {
        findings,
        miss: 'the stack names no line of the project. For lines, compile with -g1 and do not strip',
      };
    if (!run.passed || took > QUICK_SECONDS || tries === MAX_TRIES)
      return { findings, miss: `no stack, as ${whyNoStack(observed, run.passed)}` };
  }
}

function chooseLimits(symptom: Symptom, took: number, fixtures: number, runsWhole: boolean): Limits {
  const crashes = runsWhole ? MAX_CRASHES_OF_A_SUITE : 1;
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
