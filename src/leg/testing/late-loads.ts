// Finds the tests that load AddressSanitizer too late for it to work, and runs them again with it preloaded.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, statOf } from '../../os/files.js';
import type { Variables } from '../model/step.js';
import { toRetry } from './select.js';
import type { Attempt, Batch, Report } from './suite.js';

/** What GCC's runtime says as it is loaded, and what the loader says of a library of clang's, which links none. */
const LOADED_LATE = /ASan runtime does not come first|undefined symbol: __asan_/;
/** The runtime ends the process at once, so a log that tells of it holds that one line. */
const LONGEST_LOG_BYTES = 1024;

export class LateLoads {
  private readonly ids: Set<string> = new Set();
  /** Set when the late load cannot be put down to one test. */
  private isAnyTest: boolean = false;
  private hasSearched: boolean = false;

  /** `folder` holds the sanitizers' logs, and `logOf` names a test's own. */
  constructor(
    private readonly preload: Variables,
    private readonly folder: string,
    private readonly logOf: (id: string) => string,
  ) {}

  /** What to append to the variables of a run of these tests. */
  variablesFor(tests: readonly { readonly id: string }[] = []): Variables {
    return this.isAnyTest || tests.some(({ id }) => this.ids.has(id)) ? this.preload : {};
  }

  /** The reports that a whole run printed, less those of a late load that preloading is yet to cure. */
  sift(reports: readonly string[]): readonly string[] {
    if (this.hasSearched) return reports;
    const others = reports.filter((report) => !LOADED_LATE.test(report));
    this.isAnyTest ||= others.length < reports.length;
    return others;
  }

  /** Runs a first batch. The attempts that a late load spoilt are not reported, and their tests run again. */
  async run(
    batch: Batch,
    runBatch: (batch: Batch, report: Report) => Promise<void>,
    report: Report,
  ): Promise<void> {
    const attempts: Attempt[] = [];
    let spoilt = new Set<string>();
    try {
      await runBatch(batch, (attempt) => attempts.push(attempt));
      this.find(batch, attempts);
      spoilt = this.withDependents(batch);
    } finally {
      for (const attempt of attempts) if (!this.isAnyTest && !spoilt.has(attempt.id)) report(attempt);
    }
    this.hasSearched = true;
    if (!this.isAnyTest && spoilt.size === 0) return;
    const again = batch.tests?.filter(({ id }) => this.isAnyTest || spoilt.has(id));
    const tests = again && toRetry(again, batch.tests ?? []);
    await runBatch({ ...batch, title: 'Test again, with AddressSanitizer preloaded', tests }, report);
  }

  private find({ tests }: Batch, attempts: readonly Attempt[]): void {
    const idsByLog = new Map(tests?.map(({ id }) => [this.logOf(id), id]));
    const late = this.takeLogs().map((log) => idsByLog.get(log));
    for (const { id, output = '', reports = [] } of attempts)
      if ([output, ...reports].some((text) => LOADED_LATE.test(text)))
        late.push(idsByLog.get(this.logOf(id)));
    for (const id of late) {
      if (id === undefined) this.isAnyTest = true;
      else this.ids.add(id);
    }
  }

  /** The names of the logs that tell of a late load. Their files are removed, as they are no fault of the project's. */
  private takeLogs(): string[] {
    const files = entriesOf(this.folder)
      .map(({ name }) => path.join(this.folder, name))
      .filter((file) => (statOf(file)?.size ?? Infinity) <= LONGEST_LOG_BYTES)
      .filter((file) => LOADED_LATE.test(readFileSync(file, 'utf8')));
    for (const file of files) rmSync(file);
    // A sanitizer adds the process's id to the name.
    return files.map((file) => path.parse(file).name);
  }

  /** The late tests, and those that need what one of them should have done. */
  private withDependents({ tests = [] }: Batch): Set<string> {
    const ids = new Set(this.ids);
    // A Set's iterator also visits what is added meanwhile.
    for (const id of ids)
      for (const test of tests)
        if (test.fixtures?.includes(id) || test.runsAfter?.includes(id)) ids.add(test.id);
    return ids;
  }
}
