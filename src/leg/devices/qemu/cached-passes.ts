import { statOf } from '../../../os/files.js';
import type { Attempt, BatchOutcome, BatchPlan, Evidence, Repeat } from '../../contracts.js';
import { readLaunches } from '../../launcher/launch-log.js';
import { describeElf } from '../../model/architectures.js';
import { readElf } from '../../model/elf.js';
import type { LegSetup } from '../../model/setup.js';

/** A harness that reuses every result starts no program, and the leg must still know that the target's were tested. */
export class CachedPasses {
  private wasTargetProgram: boolean = false;

  constructor(private readonly setup: LegSetup) {}

  review({ purpose }: BatchPlan, attempts: readonly Attempt[], outcome: BatchOutcome): Repeat | undefined {
    const { leg, scratch } = this.setup;
    const cached = attempts.filter((attempt) => attempt.cached && attempt.end.kind === 'passed');
    if (purpose !== 'first' || cached.length === 0 || this.wasTargetProgram) return undefined;
    if (readLaunches(scratch).some(({ kind }) => kind === 'emulated')) return undefined;

    const isForTarget = (file: string): boolean => {
      const elf = statOf(file)?.isFile() ? readElf(file) : undefined;
      return elf !== undefined && describeElf(elf) === leg.target.arch;
    };
    this.wasTargetProgram = cached.some(({ id }) => outcome.builtFiles?.(id).some(isForTarget));
    const isGreen = attempts.every(({ end }) => end.kind === 'passed' || end.kind === 'skipped');
    // What a script started in an earlier run is not known, so only running it again can tell.
    return !this.wasTargetProgram && isGreen ? { uncached: true } : undefined;
  }

  evidence(): Evidence[] {
    return this.wasTargetProgram ? [{ kind: 'device-used' }] : [];
  }
}
