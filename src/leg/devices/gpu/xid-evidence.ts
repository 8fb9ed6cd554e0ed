// Puts each Xid that NVIDIA blames on the application down to a test, or to another step.
import path from 'node:path';
import { nameOfProcess } from '../../../os/process-name.js';
import { describeXid, type Xid } from '../../../os/xids.js';
import type { TestResult } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';
import { digest } from '../../../text/digest.js';
import type { Attempt, Evidence, ListedTest } from '../../contracts.js';
import { expectsReports } from '../../model/expected-reports.js';
import { ProjectFailure } from '../../model/failure.js';
import { COMMAND_AS_TEST } from '../../model/test-identity.js';
import type { Steps } from '../../steps/steps.js';
import { WHOLE_RUN } from '../tags.js';
import { tagsOfProcesses } from './traces.js';

/** The kernel keeps this much of a program's name. */
const NAME_LENGTH = 15;
const REMEDY = 'If that is meant, name the test in tests.expected-reports';

export class XidBlame {
  /** The tags of the tests' processes. A container's process ids are not those that the driver logs. */
  private readonly tags: Map<number, string> = new Map();
  /** The ids of the tests that start each program. */
  private readonly starters: Map<string, Set<string>> = new Map();
  /** The ids of the tests that shared each process, by its tag. */
  private readonly sharers: Map<string | undefined, Set<string | undefined>> = new Map();

  constructor(private readonly steps: Steps) {}

  /** Call once a batch has ended. */
  note(tests: readonly ListedTest[] = [], attempts: readonly Attempt[] = []): void {
    for (const { id, share } of attempts) {
      const tag = share && digest([share.process]);
      if (tag) this.sharers.set(tag, (this.sharers.get(tag) ?? new Set<string>()).add(id));
    }
    if (this.steps.executor.onHost)
      for (const [pid, tag] of tagsOfProcesses(this.steps.scratch)) this.tags.set(pid, tag);
    for (const { id, command: [program = ''] = [] } of tests) {
      const name = path.basename(program).slice(0, NAME_LENGTH);
      this.starters.set(name, (this.starters.get(name) ?? new Set<string>()).add(id));
    }
  }

  /** One fault is logged many times over, so each test gets only its first Xid. */
  collect(xids: readonly Xid[], tests: readonly TestResult[]): Evidence[] {
    if (xids.length === 0) return [];
    const byTag = new Map(tests.map((test) => [digest([test.id ?? '']), test]));
    const firsts = new Map<TestResult | undefined, Xid>();
    const foreign: Xid[] = [];
    const shared = new Map<ReadonlySet<string | undefined>, Xid>();
    for (const xid of xids) {
      const tag = this.tagOf(xid);
      const sharers = this.sharers.get(tag);
      if (sharers) {
        shared.set(sharers, shared.get(sharers) ?? xid);
        continue;
      }
      const test = byTag.get(tag === WHOLE_RUN ? digest([COMMAND_AS_TEST]) : (tag ?? ''));
      if (!tag && isForeign(this.steps, xid)) foreign.push(xid);
      else if (!firsts.has(test)) firsts.set(test, xid);
    }
    // The driver often names the process only in the last line of a fault.
    if (firsts.size + shared.size > 1 || foreign.length > 0) firsts.delete(undefined);
    return [
      ...[...firsts].flatMap(([test, xid]) => (test ? this.blame(test, xid) : this.blameAll(tests, xid))),
      ...[...shared].flatMap(([ids, xid]) =>
        this.blameSharers(
          tests.filter(({ id }) => ids.has(id)),
          xid,
        ),
      ),
      ...foreign.slice(0, 1).map((xid): Evidence => ({
        kind: 'warning',
        message: `While the tests ran, ${logged(xid)} for a process that was not seen to be theirs.`,
      })),
    ];
  }

  private tagOf({ pid = 0, program = '' }: Xid): string | undefined {
    const [id, ...others] = (program && this.starters.get(program)) || [];
    return this.tags.get(pid) ?? (id !== undefined && others.length === 0 ? digest([id]) : undefined);
  }

  private blame(test: TestResult, xid: Xid): Evidence[] {
    const { id = '', status } = test;
    if (status === 'failed') return [{ kind: 'detail', id, text: logged(xid) }];
    if (this.isMeant(test)) return [];
    return [{ kind: 'rejection', id, cause: `${logged(xid)} for it. ${REMEDY}` }];
  }

  private blameAll(tests: readonly TestResult[], xid: Xid): Evidence[] {
    const message = `While the tests ran, ${logged(xid)}, which NVIDIA puts down to the program.`;
    if (tests.some(({ status }) => status === 'failed')) return [{ kind: 'warning', message }];
    return tests.some((test) => this.isMeant(test))
      ? []
      : [{ kind: 'failure', message: `${message} ${REMEDY}.` }];
  }

  /** A suite of thousands always has a test that is expected to fail, so among sharers that excuses nothing. */
  private blameSharers(tests: readonly TestResult[], xid: Xid): Evidence[] {
    const [only, other] = tests;
    if (only && !other) return this.blame(only, xid);
    return this.blameAll(
      tests.filter(({ end }) => end?.kind !== 'failed-as-expected'),
      xid,
    );
  }

  private isMeant({ name, end }: TestResult): boolean {
    return end?.kind === 'failed-as-expected' || expectsReports(this.steps.leg, name);
  }
}

/** For steps other than tests, such as `wheel.check`. A program may ignore its kernel's fault, and exit with 0. */
export function failOnXids(steps: Steps, xids: readonly Xid[]): void {
  // The driver often names the process only in the last line of a fault.
  const hasForeign = xids.some((xid) => isForeign(steps, xid));
  const own = xids.find((xid) => !isForeign(steps, xid) && !(hasForeign && xid.pid === undefined));
  if (own)
    throw new ProjectFailure(
      `While a step used the GPU outside the tests, ${logged(own)}, which NVIDIA puts down to the program.`,
    );
}

/** A process that still runs, and was not the leg's, such as a desktop's. A test's fork has no tag either, but has ended. */
function isForeign({ executor }: Steps, { pid, program }: Xid): boolean {
  return executor.onHost && pid !== undefined && program !== undefined && nameOfProcess(pid) === program;
}

function logged(xid: Xid): string {
  return `the driver logged ${describeXid({ ...xid, text: clip(xid.text, 200) })}`;
}
