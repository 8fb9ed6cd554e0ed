// Measures what a leg's tests ran, and nothing that ran before or after them.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../../errors/errors.js';
import { statOf } from '../../../os/files.js';
import { COVERAGE_BYTES, COVERAGE_FILE, LineCounts, toLcov } from '../../../result/coverage.js';
import { byteSize } from '../../../text/quantities.js';
import type { BuildPlace, Monitor, TestSetting, Watcher } from '../../contracts.js';
import type { Steps } from '../../steps/steps.js';
import { carryReaders, findCarriedReaders } from './carried-readers.js';
import { harvest } from './harvest.js';
import { findReaders, type Reader } from './readers.js';
import { Sources } from './sources.js';
import { uncountedIn } from './uncompiled.js';
import { findUnits, type Units } from './units.js';

/** How long reading may take once the leg's own time is up. */
const OVERTIME_SECONDS = 120;

/**
 * No fault in it changes the leg's verdict.
 * @limit Coverage: Only the tests count, and only the repository's own files. A program that crashes, is killed or
 * calls `_exit` writes no counts, and code on a GPU has none.
 */
export class CoverageMonitor implements Monitor {
  private readonly counts: LineCounts = new LineCounts();
  private readonly gaps: string[] = [];
  private readers: readonly Reader[] = [];
  /** When the build began, by the file system's clock. */
  private startedMs: number = 0;
  private sources: Sources | undefined;
  private state: 'waiting' | 'counting' | 'read' = 'waiting';

  /** `ownCompiler` gives the compiler that the project chooses, if it chooses one. */
  constructor(private readonly ownCompiler: (steps: Steps) => Promise<readonly string[] | undefined>) {}

  async prepare(steps: Steps): Promise<void> {
    // Every file of a saved build is the leg's own, so no time is noted.
    if (steps.leg.half === 'test') {
      this.readers = await findCarriedReaders(steps);
      return;
    }
    this.readers = await findReaders(steps, this.ownCompiler);
    if (steps.leg.half === 'build') await carryReaders(steps, this.readers);
    const mark = path.join(steps.scratch, 'coverage-start');
    writeFileSync(mark, '');
    this.startedMs = statOf(mark)?.ctimeMs ?? 0;
  }

  /** The counts start at the first test, and leave out the runs that diagnose a failure. */
  watch(steps: Steps, { built }: TestSetting): Watcher {
    const units = findUnits(steps, built, this.startedMs);
    return {
      beforeBatch: async ({ purpose }) => {
        if (purpose !== 'trace') await this.start(units);
        else if (this.state === 'counting') await this.guarded(() => this.read(steps, units));
      },
      accumulatesIn: (file) => file.endsWith('.gcda'),
    };
  }

  /** Writes the file, in a leg that has timed out too. */
  async finish(steps: Steps, place: BuildPlace, cancellation: AbortSignal): Promise<void> {
    const { io, journal, record } = steps;
    if (cancellation.aborted || steps.leg.half === 'build') return;
    const units = findUnits(steps, place, this.startedMs);
    const overtime = steps.withOvertime(OVERTIME_SECONDS, cancellation);
    await this.guarded(async () => {
      if (io.signal.aborted) await record.endProcesses();
      if (this.state === 'waiting') await this.start(units);
      if (this.state === 'counting') await this.read(overtime, units);
      await this.write(overtime);
    });
    const gap = this.describeGaps();
    if (gap) journal.warn(`The coverage is incomplete. ${gap}`);
  }

  private async start(units: Units): Promise<void> {
    if (this.state === 'counting') return;
    await this.guarded(() => {
      units.reset();
      this.state = 'counting';
    });
  }

  private async read(steps: Steps, units: Units): Promise<void> {
    this.state = 'read';
    await steps.stage('Coverage', async () => {
      const parts = {
        readers: this.readers,
        sources: await this.sourcesFor(steps),
        counts: this.counts,
      };
      for (const problem of await harvest(steps, units.list(), parts)) this.gaps.push(`${problem}.`);
    });
  }

  private async sourcesFor({ leg, scratch, io }: Steps): Promise<Sources> {
    return (this.sources ??= await Sources.of(leg, scratch, io));
  }

  private async write(steps: Steps): Promise<void> {
    const { leg, journal, buildLog } = steps;
    const { counts } = this;
    const isPublic = (file: string): boolean => buildLog.secrets.hideInName(file) === file;
    for (const file of counts.files.keys()) if (!isPublic(file)) counts.files.delete(file);
    const totals = counts.totals();
    if (totals.compiled === 0)
      this.gaps.push(
        'No file of the repository was compiled for coverage, or the build removed its .gcno files.',
      );
    const lcov = toLcov(counts);
    writeFileSync(path.join(leg.outputDir, COVERAGE_FILE), lcov);

    const { files } = await this.sourcesFor(steps);
    // With nothing compiled, that would be every line.
    const uncounted = totals.compiled > 0 ? uncountedIn(leg.repository, files.filter(isPublic), counts) : {};
    const fits = Buffer.byteLength(lcov + JSON.stringify(uncounted)) <= COVERAGE_BYTES;
    if (!fits)
      this.gaps.push(`It is larger than the ${byteSize(COVERAGE_BYTES)} that the verdict takes of a leg.`);
    const gap = this.describeGaps();
    const lines = fits && totals.compiled > 0 ? { lcov, ...uncounted } : undefined;
    journal.note({ coverage: { ...totals, doubt: gap && buildLog.secrets.hide(gap), ...lines } });
  }

  private async guarded(work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.gaps.push(messageOf(error));
    }
  }

  private describeGaps(): string | undefined {
    const [first, ...others] = new Set(this.gaps);
    return others.length > 0 ? `${first ?? ''} There are ${others.length} more such faults.` : first;
  }
}
