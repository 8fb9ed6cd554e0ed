// What runtime_ci_pytest.py writes, one event a line, in a file for each process.
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathsIn } from '../../../os/files.js';
import type { FileChange } from '../../contracts.js';

/** An exception. Its places are files and lines, the innermost first. */
export interface Fault {
  readonly isAssertion: boolean;
  readonly message: string;
  readonly places: readonly (readonly [file: string, line: number | null])[];
}

export interface TestEnded {
  readonly kind: 'end';
  readonly id: string;
  /** Null if pytest never called the test. */
  readonly outcome: 'passed' | 'failed' | 'skipped' | 'failed-as-expected' | null;
  readonly reason: string | null;
  readonly seconds: number;
  readonly output: string;
  readonly faults: readonly Fault[];
  /** The output of each try that a plugin repeated. */
  readonly earlier: readonly string[];
  /** Its setup, its call, its teardown and each subtest can all fail. */
  readonly failures: number;
  /** The fixture of a class, a module or the session whose teardown failed after this test. */
  readonly sharedFixture: string | null;
  /** Whether it ended the whole session, as `pytest.exit` does. */
  readonly stopped: boolean;
  readonly changes: readonly FileChange[];
}

export interface Uncollected {
  readonly kind: 'uncollected';
  readonly id: string;
  readonly output: string;
  readonly faults: readonly Fault[];
}

/** What the project's settings of pytest come to. */
export interface Configuration {
  readonly kind: 'listing';
  readonly markers: readonly string[];
  /** How many processes xdist is asked for. */
  readonly workers: number;
  readonly hasCoverage: boolean;
}

export interface Finish {
  readonly kind: 'finish';
  readonly status: number;
  /** How many pytest counted, whether or not they were any test's. */
  readonly failures: number;
}

/** `at` is how many bytes the process had printed by then. */
export type Event = { readonly at: number } & (
  | TestEnded
  | Uncollected
  | Configuration
  | Finish
  | { readonly kind: 'collecting' | 'start'; readonly id: string }
  | { readonly kind: 'summary' | 'summary-end' }
  | { readonly kind: 'skipped-file'; readonly id: string; readonly reason: string }
  | { readonly kind: 'listed'; readonly id: string; readonly file: string; readonly labels: string[] }
  | { readonly kind: 'stray'; readonly message: string }
  | {
      readonly kind: 'chosen';
      readonly renamed: string[];
      readonly unlisted: string[];
      readonly absent: string[];
    }
);

/** The ids of the processes that have written events in a folder. xdist's workers have one each. */
export function writersIn(folder: string): number[] {
  return pathsIn(folder).flatMap(
    (file) => /^events\.(\d+)$/.exec(path.basename(file))?.slice(1).map(Number) ?? [],
  );
}

export async function* eventsOf(folder: string, pid: number): AsyncGenerator<Event> {
  for await (const line of createInterface({ input: createReadStream(path.join(folder, `events.${pid}`)) })) {
    let event: Event;
    try {
      event = JSON.parse(line) as Event;
    } catch {
      // A process that is killed may leave half a line. Its test then counts as one that never ended.
      continue;
    }
    yield event;
  }
}
