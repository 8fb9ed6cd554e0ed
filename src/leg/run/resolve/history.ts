import type { Project } from '../../../config/project-file.js';
import { unsharded } from '../../../result/series.js';
import { parseSnapshot, type SeriesSnapshot, snapshotOfLeg } from '../../../result/snapshot.js';
import type { LegRequest } from '../../model/request.js';

export interface LegHistory {
  readonly history?: SeriesSnapshot;
  /** The leg to run instead without the history, where a balanced shard would have other tests. */
  readonly wholeLeg?: string;
  readonly warnings: readonly string[];
}

/** Whatever the input says, only the project's own file turns quarantine on. */
export function resolveHistory({ history: text }: LegRequest, name: string, { watch }: Project): LegHistory {
  const snapshot = text ? parseSnapshot(text) : undefined;
  if (text && !snapshot)
    return {
      warnings: [
        '`history` is ignored, so nothing is muted. Pass the output of that name from plan-matrix, as it is and from the same release.',
      ],
    };
  const own = snapshotOfLeg(snapshot, name);
  return {
    history: own && { ...own, tries: watch?.quarantine ? own.tries : undefined },
    wholeLeg: own?.usual === undefined ? undefined : unsharded(name),
    warnings: [],
  };
}
