// Measures what a leg's tests ran, and nothing that ran before or after them.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { COVERAGE_BYTES, COVERAGE_FILE, LineCounts, toLcov } from '../../../result/coverage.js';
import { byteSize } from '../../../text/quantities.js';
import type { BuildFolder } from '../../drivers/driver.js';
import type { Suite } from '../../testing/suite.js';
import type { StepRunner } from '../../workspace/step-runner.js';
import type { Workspace } from '../../workspace/workspace.js';
import { harvest } from './harvest.js';
import type { Reader } from './readers.js';
import { Sources } from './sources.js';
import { uncountedIn } from './uncompiled.js';
import { type Units, unitsOf } from './units.js';

/** How long reading may take once the leg's own time is up. */
const OVERTIME_SECONDS = 120;

/**
 * Make it before the build. No fault in it changes the leg's verdict.
 * @limit Coverage: Only the tests count, and only the repository's own files. A program that crashes, is killed or
 * calls `_exit` writes no counts, and code on a GPU has none.
 */
export class CoverageMeter {
  private readonly counts: LineCounts = new LineCounts();
  private readonly doubts: string[] = [];
  private readonly units: Units;
  private sources: Sources | undefined;
  private state: 'waiting' | 'counting' | 'read' = 'waiting';

  constructor(
    private readonly workspace: Workspace,
    folder: BuildFolder,
    private readonly readers: readonly Reader[],
  ) {
    const mark = path.join(workspace.scratch, 'coverage-start');
    writeFileSync(mark, '');
    this.units = unitsOf(workspace, folder, statOf(mark)?.ctimeMs ?? 0);
  }

  /** `suite`, with counts that start at its first test and leave out the runs that diagnose a failure. */
  around(suite: Suite): Suite {
    const run: Suite['run'] = async (batch, ...rest) => {
      if (batch.purpose !== 'trace') await this.start();
      else if (this.state === 'counting') await this.guarded(() => this.read(this.workspace));
      return suite.run(batch, ...rest);
    };
    const runPooled: Suite['runPooled'] = async (...args) => {
      await this.start();
      return (await suite.runPooled?.(...args)) ?? false;
    };
    const replaced: Partial<Suite> = { run, runPooled };
    return new Proxy(suite, {
      get: (target, key): unknown => {
        const member: unknown = Reflect.get(replaced, key) ?? Reflect.get(target, key);
        return typeof member === 'function' ? member.bind(target) : member;
      },
    });
  }

  /** Writes the file, in a leg that has timed out too. */
  async finish(cancellation: AbortSignal): Promise<void> {
    const { io, journal, record } = this.workspace;
    if (cancellation.aborted) return;
    const runner = this.workspace.withOvertime(OVERTIME_SECONDS, cancellation);
    await this.guarded(async () => {
      if (io.signal.aborted) await record.endProcesses();
      if (this.state === 'waiting') await this.start();
      if (this.state === 'counting') await this.read(runner);
      await this.write(runner);
    });
    const doubt = this.doubt();
    if (doubt) journal.warn(`The coverage is incomplete. ${doubt}`);
  }

  private async start(): Promise<void> {
    if (this.state === 'counting') return;
    await this.guarded(() => {
      this.units.reset();
      this.state = 'counting';
    });
  }

  private async read(runner: StepRunner): Promise<void> {
    this.state = 'read';
    await runner.stage('Coverage', async () => {
      const parts = {
        readers: this.readers,
        sources: await this.sourcesFor(runner),
        counts: this.counts,
      };
      for (const problem of await harvest(runner, this.units.list(), parts)) this.doubts.push(`${problem}.`);
    });
  }

  private async sourcesFor({ leg, scratch, io }: StepRunner): Promise<Sources> {
    return (this.sources ??= await Sources.of(leg, scratch, io));
  }

  private async write(runner: StepRunner): Promise<void> {
    const { leg, journal, buildLog } = runner;
    const { counts } = this;
    const isPublic = (file: string): boolean => buildLog.secrets.hideInName(file) === file;
    for (const file of counts.files.keys()) if (!isPublic(file)) counts.files.delete(file);
    const totals = counts.totals();
    if (totals.compiled === 0)
      this.doubts.push(
        'No file of the repository was compiled for coverage, or the build removed its .gcno files.',
      );
    const lcov = toLcov(counts);
    writeFileSync(path.join(leg.outputDir, COVERAGE_FILE), lcov);

    const { files } = await this.sourcesFor(runner);
    // With nothing compiled, that would be every line.
    const uncounted = totals.compiled > 0 ? uncountedIn(leg.repository, files.filter(isPublic), counts) : {};
    const fits = Buffer.byteLength(lcov + JSON.stringify(uncounted)) <= COVERAGE_BYTES;
    if (!fits)
      this.doubts.push(`It is larger than the ${byteSize(COVERAGE_BYTES)} that the verdict takes of a leg.`);
    const doubt = this.doubt();
    const lines = fits && totals.compiled > 0 ? { lcov, ...uncounted } : undefined;
    journal.note({ coverage: { ...totals, doubt: doubt && buildLog.secrets.hide(doubt), ...lines } });
  }

  private async guarded(work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.doubts.push(messageOf(error));
    }
  }

  private doubt(): string | undefined {
    const [first, ...others] = new Set(this.doubts);
    return others.length > 0 ? `${first ?? ''} There are ${others.length} more such faults.` : first;
  }
}
