import type { Settings } from '../../config/settings.js';
import type { Shard } from '../../config/values.js';
import { UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';
import { digest } from '../../text/digest.js';
import type { Leg } from './leg.js';

/** Which of a project's tests a run is for. */
export interface Selection {
  /** Regular expressions for a test's name. */
  readonly include?: string;
  readonly exclude?: string;
  /** If there are any, a test needs one of them. */
  readonly labels: readonly string[];
  readonly excludedLabels: readonly string[];
  readonly shard?: Shard;
  /** Also run the tests that the included ones run after, whose files they may read. */
  readonly withPredecessors?: boolean;
}

export function readSelection({ tests = {} }: Settings): Selection {
  const { include, exclude, labels = [], 'exclude-labels': excludedLabels = [], shard } = tests;
  return { include, exclude, labels, excludedLabels, shard };
}

/** Whether a run is for all the leg's tests, and not for a shard, a user's filter or a search's few. */
export function isWholeSuite({ settings, isFiltered }: Leg, { include, shard }: Selection): boolean {
  return !isFiltered && include === settings.tests?.include && (shard?.total ?? 1) === 1;
}

/** Throws if a pattern is not a regular expression. */
export function nameFilter({ include, exclude }: Selection): (name: string) => boolean {
  const wanted = patternOf(include, 'include');
  const unwanted = patternOf(exclude, 'exclude');
  return (name) => (wanted?.test(name) ?? true) && !unwanted?.test(name);
}

function patternOf(text: string | undefined, key: string): RegExp | undefined {
  try {
    return text ? new RegExp(text) : undefined;
  } catch {
    const label = key === 'include' ? 'tests or tests.include' : `tests.${key}`;
    throw new UserError(`${label} is not a regular expression: ${quoted(text ?? '')}.`);
  }
}

/** The name that the shards of one list of tests share, by which the verdict adds them up. */
export function shardGroupOf({ name, settings, target }: Leg, { index, total }: Shard): string {
  const suffix = `-${index}of${total}`;
  if (name.endsWith(suffix)) return name.slice(0, -suffix.length);
  // Shards that are written out by hand have any names, and may differ in the time and the cores that they get.
  const limits = { timeout: undefined, jobs: undefined };
  // `tests.at-least` is for their sum, so it is enough that one of them has it.
  const tests = { ...settings.tests, ...limits, 'at-least': undefined, shard: total };
  return digest([target.platform, { ...settings, ...limits, tests }]);
}
