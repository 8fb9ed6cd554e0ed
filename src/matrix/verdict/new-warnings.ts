// The compilers' warnings on the lines that a change touched. They only inform: nothing here changes a verdict.
import { messageOf } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { type CompilerWarnings, parsePlace, type SourcePlace } from '../../result/compiler-warnings.js';
import { unsharded } from '../../result/series.js';
import { clip } from '../../text/clip.js';
import type { Plan } from '../plan-format.js';
import { type ChangedLines, type ChangeSource, listChangedLines } from './changed-lines.js';
import { oldestResultMs, readLegResult } from './collect.js';
import type { Verdict } from './verdict.js';

export interface NewWarning extends SourcePlace {
  readonly message: string;
  /** The first of its places, if only a later one is on a changed line. */
  readonly origin?: SourcePlace;
  readonly legs: Set<string>;
}

export interface NewWarnings {
  readonly warnings: readonly NewWarning[];
  /** A sentence for each reason why there may be more. */
  readonly doubts: readonly string[];
}

/** One leg's warnings, which may be many, and so are read when their turn comes. */
export interface WarnedLeg {
  readonly leg: string;
  read(): Promise<CompilerWarnings | undefined>;
}

export interface WarnedBuild {
  readonly commit: Pick<Plan, 'sha' | 'merge'>;
  readonly legs: readonly WarnedLeg[];
  /** When the first of the legs read the source, or a time after that. */
  readonly builtMs: number;
}

/** Returns undefined if no compiler warned, or if the run is for no change. */
export function gatherNewWarnings(
  { plan, outcomes }: Verdict,
  source: ChangeSource,
  io: Io,
): Promise<NewWarnings | undefined> {
  // The warnings of uncommitted work are of use to its author, whatever the verdict.
  const reports = outcomes
    .flatMap((outcome) => (outcome.kind === 'reported' || outcome.kind === 'altered' ? outcome.report : []))
    .filter(({ hasCompilerWarnings }) => hasCompilerWarnings);
  const legs = reports.map(({ leg, folder }) => ({
    leg: unsharded(leg),
    read: async () => (await readLegResult(folder)).compilerWarnings,
  }));
  const builtMs = oldestResultMs(reports.map(({ folder }) => folder));
  return findNewWarnings({ commit: plan, legs, builtMs }, source, io);
}

export async function findNewWarnings(
  { commit, legs, builtMs }: WarnedBuild,
  source: ChangeSource,
  io: Io,
): Promise<NewWarnings | undefined> {
  if (legs.length === 0) return undefined;
  try {
    const changed = await listChangedLines(commit, source, builtMs, io);
    return changed && (await selectWarnings(legs, changed));
  } catch (error) {
    const cause = clip(messageOf(error), 500);
    return { warnings: [], doubts: [`The compilers warned, but the changed lines are not known. ${cause}`] };
  }
}

async function selectWarnings(legs: readonly WarnedLeg[], changed: ChangedLines): Promise<NewWarnings> {
  const found = new Map<string, NewWarning>();
  const unpatched = new Set<string>();
  const cut = new Set<string>();
  const isTouched = ({ file, line }: SourcePlace): boolean => {
    const lines = changed.get(file);
    if (lines === 'unknown') unpatched.add(file);
    return typeof lines === 'object' ? lines.has(line) : lines === 'new';
  };
  for (const warned of legs) {
    const { list = [], cutFiles = [] } = (await warned.read()) ?? {};
    for (const file of cutFiles) if (changed.has(file)) cut.add(file);
    for (const { message, places: texts } of list) {
      const places = texts.flatMap((text) => parsePlace(text) ?? []);
      const place = places.find(isTouched);
      if (!place) continue;
      // Compilers differ in the column that they give one warning.
      const key = JSON.stringify([place.file, place.line, message]);
      const origin = place === places[0] ? undefined : places[0];
      const warning = found.get(key) ?? { ...place, message, origin, legs: new Set() };
      warning.legs.add(warned.leg);
      found.set(key, warning);
    }
  }
  const doubt = (files: ReadonlySet<string>, reason: string): string[] =>
    files.size > 0 ? [`There may be new warnings in ${clip([...files].join(', '), 500)}, ${reason}.`] : [];
  return {
    warnings: [...found.values()].sort((left, right) =>
      left.file === right.file ? left.line - right.line : left.file < right.file ? -1 : 1,
    ),
    doubts: [
      ...doubt(unpatched, 'for which GitHub gives no patch'),
      ...doubt(cut, 'where the compilers warned more often than a result holds'),
    ],
  };
}
