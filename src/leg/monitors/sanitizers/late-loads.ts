// Finds the tests that load AddressSanitizer too late for it to work, and runs them again with it preloaded.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, statOf } from '../../../os/files.js';
import type { Attempt, BatchPlan, Repeat } from '../../contracts.js';
import type { Variables } from '../../model/step.js';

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

  /** What to append to the variables of one test or, with no id, of the whole run. */
  variablesFor(id?: string): Variables {
    return this.isAnyTest || (id !== undefined && this.ids.has(id)) ? this.preload : {};
  }

  /** The reports that a whole run printed, less those of a late load that preloading is yet to cure. */
  sift(reports: readonly string[]): readonly string[] {
    if (this.hasSearched) return reports;
    const others = reports.filter((report) => !LOADED_LATE.test(report));
    this.isAnyTest ||= others.length < reports.length;
    return others;
  }

  /** After the very first batch, asks for the tests that a late load spoilt to run again. */
  review(plan: BatchPlan, attempts: readonly Attempt[]): Repeat | undefined {
    if (this.hasSearched) return undefined;
    this.hasSearched = true;
    this.find(plan, attempts);
    if (!this.isAnyTest && this.ids.size === 0) return undefined;
    return {
      title: 'Test again, with AddressSanitizer preloaded',
      ids: this.isAnyTest ? undefined : this.withDependents(plan),
      voidsAttempts: true,
    };
  }

  private find({ tests }: BatchPlan, attempts: readonly Attempt[]): void {
    const idsByLog = new Map(tests?.map(({ id }) => [this.logOf(id), id]));
    const late = this.takeLogs().map((log) => idsByLog.get(log));
    for (const { id, output = '', passages = [] } of attempts)
      if ([output, ...passages].some((text) => LOADED_LATE.test(text)))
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
  private withDependents({ tests = [] }: BatchPlan): Set<string> {
    const ids = new Set(this.ids);
    // A Set's iterator also visits what is added meanwhile.
    for (const id of ids)
      for (const test of tests)
        if (test.fixtures?.includes(id) || test.runsAfter?.includes(id)) ids.add(test.id);
    return ids;
  }
}
