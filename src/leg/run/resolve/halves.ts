// What `save-build`, `use-build` and `tests.data` make of a leg.
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import { isFolder, isInside } from '../../../os/files.js';
import type { Leg } from '../../model/leg.js';
import type { LegRequest } from '../../model/request.js';
import type { ResolvedLeg } from './resolve.js';

export function halfOf({ saveBuild, useBuild }: Pick<LegRequest, 'saveBuild' | 'useBuild'>): Leg['half'] {
  if (saveBuild !== undefined) return 'build';
  return useBuild === undefined ? undefined : 'test';
}

/** The settings that decide where a half runs. The hardware that the tests need is not asked of the builder. */
export function settingsForHalf(settings: Settings, half: Leg['half']): Settings {
  if (half !== 'build') return settings;
  const anywhere = { 'require-hardware': undefined };
  return {
    ...settings,
    board: undefined,
    arm: { ...settings.arm, ...anywhere },
    target: { ...settings.target, ...anywhere },
  };
}

/** All shards share one build, and a leg that compiles nothing has no use for a compiler cache. */
export function withoutOtherHalf(settings: Settings, half: Leg['half']): Settings {
  if (half === 'test') return { ...settings, cache: undefined };
  return half === 'build' ? { ...settings, tests: { ...settings.tests, shard: undefined } } : settings;
}

/** Bazel hides from each test what it does not declare, and reuses passes itself. */
export function needsFixedFolder({
  half,
  runsTests,
  driver,
  settings,
}: Pick<Leg, 'half' | 'runsTests' | 'driver' | 'settings'>): boolean {
  return half !== undefined || (runsTests && driver !== 'bazel' && settings.tests?.data !== undefined);
}

/** Refuses a leg that cannot be built in one place and tested in another. */
export function checkRelocation(leg: ResolvedLeg, request: LegRequest): void {
  const { half, driver, settings, source, repository, buildFile = '' } = leg;
  if (needsFixedFolder(leg) && !isInside(source, repository)) {
    throw new UserError(
      `save-build, use-build and tests.data work on a copy of the repository, and source (${source}) is outside it.`,
    );
  }
  if (!half) return;
  const input = half === 'build' ? 'save-build' : 'use-build';
  if (request.saveBuild !== undefined && request.useBuild !== undefined)
    throw new UserError(
      'save-build and use-build are the two halves of a leg. Give each to a run of its own.',
    );
  if (driver === 'bazel') {
    throw new UserError(
      `Bazel needs no ${input} or build-on: its remote cache does this. Let a leg with the profile build_only and cache.push fill the cache, and give the leg that tests cache.read.`,
    );
  }
  if (settings.tests?.run === false)
    throw new UserError(`${input} is for a leg with tests, and this one only compiles.`);
  if (driver === 'script' && !settings.script?.build)
    throw new UserError(
      `${input} needs script.build, with the commands that compile all that script.test runs.`,
    );
  if (isFolder(buildFile))
    throw new UserError(`${input} names the folder ${buildFile}. Give it the name of a file.`);
}
