// Every GPU leg reads its tests' output for failed device assertions, and for the reports of a compute-sanitizer that a
// test starts itself. Neither changes a program's exit code.
import type { Finding, TestResult } from '../../../result/result.js';
import type {
  Attempt,
  BatchOutcome,
  BatchPlan,
  Evidence,
  Launch,
  Monitor,
  OutputScanner,
  Variant,
  Watcher,
} from '../../contracts.js';
import { expectsReports } from '../../model/expected-reports.js';
import { COMMAND_AS_TEST, resultId } from '../../model/test-identity.js';
import type { Steps } from '../../steps/steps.js';
import type { SourceFiles } from '../source/source-files.js';
import { Faults, NO_TEST } from './faults.js';
import { readRecord } from './finding.js';
import { headingOf, kindOfRecord, type RecordKind } from './records.js';
import { KernelScanner } from './scanner.js';

export function printedFaultMonitor(sources: SourceFiles): Monitor {
  return { watch: (steps) => new PrintedFaults(steps, sources) };
}

/** @limit GPUs: A failed device `assert` is seen only if its message reaches the test's output. */
class PrintedFaults implements Watcher {
  private readonly faults: Faults = new Faults();
  /** What fails no test, but may explain one that has failed. By the id of a result. */
  private readonly clues: Map<string, Finding[]> = new Map();
  private trouble: string | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly sources: SourceFiles,
  ) {}

  launch(): Launch {
    return { scansPasses: true };
  }

  newScanner(): OutputScanner {
    return new KernelScanner();
  }

  afterBatch(_: BatchPlan, __: readonly Attempt[], { passages = [] }: BatchOutcome): undefined {
    this.read(NO_TEST, COMMAND_AS_TEST, passages);
  }

  onAttempt({ id, name, variant, passages = [] }: Attempt): void {
    this.read(resultId(id, variant), name, passages);
  }

  forbidsRetry(id: string, variant: Variant): boolean {
    return this.faults.forbidsRetry(resultId(id, variant));
  }

  collect(tests: readonly TestResult[]): Evidence[] {
    const explained = tests.map((test) => {
      const clues = this.clues.get(test.name === COMMAND_AS_TEST ? NO_TEST : (test.id ?? NO_TEST));
      if (test.status !== 'failed' || !clues) return test;
      return { ...test, findings: [...(test.findings ?? []), ...clues] };
    });
    const evidence = explained.flatMap((test, at): Evidence[] =>
      test === tests[at] ? [] : [{ kind: 'findings', id: test.id ?? '', findings: test.findings ?? [] }],
    );
    if (this.trouble) evidence.push({ kind: 'warning', message: this.trouble });
    return [...evidence, ...this.faults.collect(explained, this.steps.journal)];
  }

  private read(id: string, name: string, records: readonly string[]): void {
    if (records.length === 0) return;
    const ofKind = (kind: RecordKind): string[] => records.filter((record) => kindOfRecord(record) === kind);
    const toFinding = (record: string): Finding => readRecord(record, this.sources);
    const faults = ofKind('fault').map(toFinding);
    const isExpected = expectsReports(this.steps.leg, name);
    if (!isExpected) this.faults.add(id, faults);
    // After a fault every later call fails, which says nothing new.
    const clues = faults.length > 0 ? (isExpected ? faults : []) : ofKind('call').slice(0, 1).map(toFinding);
    if (clues.length > 0) this.clues.set(id, clues);
    // Other programs start lines with a row of equals signs too.
    const [trouble] = records.includes('COMPUTE-SANITIZER') ? ofKind('trouble') : [];
    if (trouble)
      this.trouble ??= `The compute-sanitizer that ${name} starts did not work: ${headingOf(trouble)}`;
  }
}
