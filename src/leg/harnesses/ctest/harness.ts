import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { walk } from '../../../os/files.js';
import type { TestEnd } from '../../../result/test-end.js';
import type {
  Batch,
  BatchOutcome,
  BuildOutput,
  Harness,
  ListedTest,
  Report,
  Suite,
} from '../../contracts.js';
import type { Step, Variables } from '../../model/step.js';
import { errorOfStep, type Steps } from '../../steps/steps.js';
import { CaseScales } from '../../output/cases/ending.js';
import { endOfExpectedFailure } from '../../output/expected-failure.js';
import { refuseUnknownLabels } from '../unknown-labels.js';
import { ctestStep } from './command.js';
import { type CtestTest, listTests } from './listing.js';
import { type Declaration, declareTests, withOverlay } from './overlay.js';
import { type CtestResult, finishedTestsIn, readDashboard } from './results.js';
import { casesInLog, type LoggedCases } from './test-log.js';

/** These tie tests together through files, which the runs of two variants would trample. */
const ORDERING = /^(DEPENDS|FIXTURES_)/;

export const ctestHarness: Harness = {
  traits: {},
  tools: () => ['ctest', 'cmake'].map((program) => ({ program, apt: 'cmake' })),
  preview: ({ leg }, built, batches) => batches.map((batch) => ctestStep(leg, built, batch)),
  open: (steps, built) => Promise.resolve(new CtestSuite(steps, built)),
};

class CtestSuite implements Suite {
  readonly noTestsAdvice: string =
    'Check that the project calls enable_testing() and add_test(), and that no option or test preset leaves them out.';
  private all: readonly CtestTest[] = [];
  private readonly scales: CaseScales;

  constructor(
    private readonly steps: Steps,
    private readonly built: BuildOutput,
  ) {
    this.scales = new CaseScales(steps.leg, built.path);
  }

  async list(env: Variables): Promise<readonly ListedTest[]> {
    const { all, chosen } = await listTests(this.steps, this.built, env);
    this.all = all;
    await refuseUnknownLabels(this.steps, chosen, 'cmake');
    return chosen;
  }

  /** @limit Emulation: With `overlap-cpus`, only CTest runs several models at once, and not with fixtures or `DEPENDS`. */
  canMixVariants(tests: readonly ListedTest[]): boolean {
    const { leg, io } = this.steps;
    const ids = new Set(tests.map(({ id }) => id));
    const ordered = this.all.find(
      ({ id, properties }) => ids.has(id) && Object.keys(properties).some((name) => ORDERING.test(name)),
    );
    // With one job, mixing gains nothing, and would break the order that the tests may count on.
    const isSerial = (leg.settings.tests?.jobs ?? this.built.testOptions?.jobs ?? leg.jobs) === 1;
    const reason = isSerial
      ? 'the tests run one at a time'
      : ordered && `${ordered.name} has a fixture or depends on another test`;
    if (reason) io.log.info(`The CPU models run one after another, as ${reason}.`);
    return !reason;
  }

  run(batch: Batch, report: Report): Promise<BatchOutcome> {
    const { steps, built } = this;
    const declarations = declareTests(this.all, batch);
    const byName = new Map(declarations.map((declaration) => [declaration.name, declaration]));
    const onResult = (result: CtestResult, logged?: LoggedCases): void => {
      const declaration = byName.get(result.name);
      if (declaration?.isChosen) {
        const { test, variant } = declaration;
        const ended = this.withCases(withExpectedFailure(result, test), test, logged);
        report({ ...ended, id: test.id, name: test.name, variant });
      } else if (isFailure(result) || result.passages?.length) {
        // CTest may run a fixture unasked, and its failure must not be lost.
        report({ ...result, id: `${result.name} (fixture)` });
      }
    };
    const step = ctestStep(steps.leg, built, batch);
    const command = [...step.command, ...this.choose(declarations)];
    return withOverlay(steps, built, declarations, batch, (env) =>
      runCtest(steps, { ...step, command, env: { ...step.env, ...env } }, batch, onResult),
    );
  }

  private withCases(result: CtestResult, test: CtestTest, logged: LoggedCases | undefined): CtestResult {
    const { name, command, properties } = test;
    if (!logged || properties.WILL_FAIL) return result;
    const subject = { name, command, expectsOutput: 'PASS_REGULAR_EXPRESSION' in properties };
    const weighed = { ...result, ...this.scales.weigh(subject, result.end, logged.reading) };
    // Test.xml has only the start of a pass, and may lack the middle of a failure.
    return isFailure(weighed) ? { ...weighed, output: logged.output ?? result.output } : weighed;
  }

  /** The arguments that choose the tests: by number, as names are patterns, and in a file, as there may be many. */
  private choose(declarations: readonly Declaration[]): string[] {
    const chosen = declarations.filter(({ isChosen }) => isChosen);
    if (chosen.length === declarations.length) return [];
    const file = path.join(this.steps.scratch, 'ctest-numbers');
    writeFileSync(file, `0,0,0,${chosen.map(({ number }) => number).join()}\n`);
    return ['--tests-information', file];
  }
}

/** CTest reports a test that is expected to fail as a plain pass, whatever made it fail. */
function withExpectedFailure({ failure, ...result }: CtestResult, { properties }: CtestTest): CtestResult {
  if (!failure || !properties.WILL_FAIL) return result;
  const end = endOfExpectedFailure(failure.exitCode, failure.output);
  if (end.kind === 'not-started') return { ...result, end, output: failure.output };
  // CTest fails a program that a signal killed, so this code is a script's. A trace tells whether that was a trap.
  return { ...result, end: { kind: 'failed-as-expected' } };
}

function isFailure({ end }: CtestResult): boolean {
  return !['passed', 'skipped', 'disabled'].includes(end.kind);
}

/** One run of CTest. */
async function runCtest(
  steps: Steps,
  step: Step,
  batch: Batch,
  onResult: (result: CtestResult, logged?: LoggedCases) => void,
): Promise<BatchOutcome> {
  const testing = path.join(step.cwd, 'Testing');
  const written = (pattern: RegExp): string[] =>
    [...walk(testing)].filter((file) => pattern.test(path.basename(file)));
  for (const file of written(/^(Test\.xml|LastTest_.*)$/)) rmSync(file);
  // CTest only complains if this file is absent.
  writeFileSync(path.join(step.cwd, 'DartConfiguration.tcl'), '', { flag: 'a' });

  const finished: CtestResult[] = [];
  const exit = await steps
    .attempt(step, (text) => finished.push(...finishedTestsIn(text)))
    .catch((error: unknown) => {
      // CTest writes its file at the very end, so a partial report has only the progress lines to go by.
      for (const result of finished) onResult(result);
      throw error;
    });
  finished.length = 0;

  const [dashboard] = written(/^Test\.xml$/);
  if (!dashboard) throw errorOfStep(step, exit);
  const logs = written(/^LastTest_.*\.log$/);
  const logged = logs[0] ? await casesInLog(logs[0]) : undefined;
  const kinds = new Set<TestEnd['kind']>();
  await readDashboard(
    dashboard,
    () => batch.newScanner(),
    (result) => {
      kinds.add(result.end.kind);
      onResult(result, logged?.get(result.name));
      logged?.delete(result.name);
    },
  );
  for (const log of logs) await steps.buildLog.append(log);
  // CTest counts a disabled test as none, and fails a run that has no other.
  const foundNone = !kinds.has('passed') && exit.tail.includes('No tests were found');
  return { failure: exit.exitCode !== 0 && !foundNone ? errorOfStep(step, exit) : undefined };
}
