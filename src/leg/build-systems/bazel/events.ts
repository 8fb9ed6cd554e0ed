// Bazel's build event file: a JSON object a line. Only what a leg reports is kept.
import { createReadStream, existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { HEADER_GROUP } from './header-aspect.js';

interface FileEntry {
  readonly name?: string;
  readonly uri?: string;
}

interface Ids {
  readonly fileSets?: readonly { readonly id: string }[];
}

interface FileSet extends Ids {
  readonly files?: readonly FileEntry[];
}

interface EventId {
  readonly label?: string;
  readonly id?: string;
  readonly pattern?: readonly string[];
}

interface Event {
  readonly id?: Readonly<Record<string, EventId | undefined>>;
  readonly expanded?: object;
  readonly aborted?: { readonly reason?: string };
  readonly configured?: { readonly testSize?: string; readonly tag?: readonly string[] };
  readonly action?: { readonly success?: boolean };
  readonly namedSetOfFiles?: FileSet;
  readonly completed?: { readonly outputGroup?: readonly (Ids & { readonly name?: string })[] };
  readonly testResult?: {
    readonly status?: string;
    readonly cachedLocally?: boolean;
    readonly executionInfo?: { readonly cachedRemotely?: boolean };
    readonly testAttemptDurationMillis?: string;
    readonly testAttemptDuration?: string;
    readonly testActionOutput?: readonly FileEntry[];
  };
  readonly testSummary?: { readonly overallStatus?: string };
  readonly buildMetrics?: {
    readonly actionSummary?: { readonly runnerCount?: readonly { name?: string; count?: number }[] };
  };
  readonly finished?: object;
}

/** One try of one shard. */
export interface TestRun {
  readonly status: string;
  readonly cached: boolean;
  readonly seconds: number;
  readonly log?: string;
  readonly xml?: string;
  /** Its undeclared outputs: files, or a folder of them. Each name starts from their folder. */
  readonly outputs: readonly Output[];
  /** The same outputs, if Bazel has zipped them, as it does before version 8. */
  readonly zip?: string;
}

export interface TestTarget {
  /** Bazel's verdict, or `INCOMPATIBLE`. Absent for a test that it did not get to. */
  verdict?: string;
  tags?: readonly string[];
  readonly runs: TestRun[];
}

export interface Output {
  /** Its path in the workspace, or in the output tree that mirrors it. */
  readonly name: string;
  readonly file: string;
}

export const INCOMPATIBLE: string = 'INCOMPATIBLE';
const FAULTS = ['LOADING_FAILURE', 'ANALYSIS_FAILURE', 'INCOMPLETE', 'INTERNAL', 'OUT_OF_MEMORY'];

export class BuildEvents {
  /** Every test that was analysed, even if a filter then left it out. */
  readonly tests: Map<string, TestTarget> = new Map();
  /** The command's target patterns, with those of its configs. */
  patterns: readonly string[] = [];
  finished: boolean = false;
  anyActionFailed: boolean = false;
  hits: number = 0;
  misses: number = 0;
  private anyFault: boolean = false;
  private readonly sets: Map<string, FileSet> = new Map();
  private readonly built: Map<string, Ids> = new Map();

  static async read(file: string): Promise<BuildEvents> {
    const events = new BuildEvents();
    if (!existsSync(file)) return events;
    for await (const line of createInterface(createReadStream(file))) {
      if (line.startsWith('{"id":{"progress"')) continue;
      const event = parseEvent(line);
      if (event) events.add(event);
    }
    return events;
  }

  /** Whether the patterns were expanded, and no package or target had a fault. */
  get analysedAll(): boolean {
    return this.patterns.length > 0 && !this.anyFault;
  }

  /** The default outputs of one target, or of all that were built. */
  outputs(label?: string): Output[] {
    const roots = label === undefined ? [...this.built.values()] : [this.built.get(label) ?? {}];
    const ids = new Set(roots.flatMap(({ fileSets = [] }) => fileSets.map(({ id }) => id)));
    const outputs: Output[] = [];
    // A Set's iterator also visits what is added meanwhile.
    for (const id of ids) {
      const { files = [], fileSets = [] } = this.sets.get(id) ?? {};
      for (const nested of fileSets) ids.add(nested.id);
      for (const entry of files) {
        const file = localPath(entry);
        if (file) outputs.push({ name: entry.name ?? path.basename(file), file });
      }
    }
    return outputs;
  }

  private add(event: Event): void {
    const { label = '', id = '', pattern = [] } = Object.values(event.id ?? {})[0] ?? {};
    if (event.expanded) this.patterns = pattern;
    if (FAULTS.includes(event.aborted?.reason ?? '')) this.anyFault = true;
    if (event.configured?.testSize && event.configured.testSize !== 'UNKNOWN')
      this.test(label).tags = event.configured.tag;
    if (event.testResult) this.test(label).runs.push(runOf(event.testResult));
    if (event.testSummary) this.test(label).verdict = event.testSummary.overallStatus ?? 'NO_STATUS';
    if (event.aborted?.reason === 'SKIPPED' && this.tests.has(label)) this.test(label).verdict = INCOMPATIBLE;
    if (event.namedSetOfFiles) this.sets.set(id, event.namedSetOfFiles);
    const group = event.completed?.outputGroup?.find(
      ({ name }) => name === 'default' || name === HEADER_GROUP,
    );
    if (group) this.built.set(label, group);
    if (event.action && !event.action.success) this.anyActionFailed = true;
    if (event.finished) this.finished = true;
    for (const { name = '', count = 0 } of event.buildMetrics?.actionSummary?.runnerCount ?? []) {
      if (name.endsWith('cache hit')) this.hits += count;
      else if (name !== 'total' && name !== 'internal') this.misses += count;
    }
  }

  private test(label: string): TestTarget {
    const test = this.tests.get(label) ?? { runs: [] };
    this.tests.set(label, test);
    return test;
  }
}

function parseEvent(line: string): Event | undefined {
  try {
    return JSON.parse(line) as Event;
  } catch {
    // An interrupted build cuts its last line short, and then never says that it finished.
    return undefined;
  }
}

function runOf(result: NonNullable<Event['testResult']>): TestRun {
  const output = (wanted: string): string | undefined =>
    localPath(result.testActionOutput?.find(({ name }) => name === wanted));
  const { testAttemptDuration: duration, testAttemptDurationMillis: millis = 0 } = result;
  return {
    status: result.status ?? 'NO_STATUS',
    cached: Boolean(result.cachedLocally) || Boolean(result.executionInfo?.cachedRemotely),
    seconds: duration ? parseFloat(duration) : Number(millis) / 1000,
    log: output('test.log'),
    xml: output('test.xml'),
    zip: output('test.outputs__outputs.zip'),
    outputs: (result.testActionOutput ?? []).flatMap((entry) => {
      const name = /^test\.outputs(?:$|\/)(.*)/s.exec(entry.name ?? '')?.[1];
      const file = localPath(entry);
      return name !== undefined && file ? { name, file } : [];
    }),
  };
}

function localPath(entry: FileEntry | undefined): string | undefined {
  return entry?.uri?.startsWith('file://') ? fileURLToPath(entry.uri) : undefined;
}
