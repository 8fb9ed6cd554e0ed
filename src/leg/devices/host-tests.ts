// In a cross leg, a test whose program was compiled for the host says nothing about the target.
import path from 'node:path';
import type { TestResult } from '../../result/result.js';
import type { BuildPlace, Evidence } from '../contracts.js';
import type { Leg } from '../model/leg.js';
import { HostPrograms } from '../objects/host-programs.js';
import type { Tags } from './tags.js';

/** What a device knows once the tests have run. */
export interface DeviceObservations {
  readonly tests: readonly TestResult[];
  /** Where each test was seen to run. */
  readonly evidence: readonly Evidence[];
  readonly tags: Tags;
  readonly fixtures: ReadonlySet<string>;
}

/** Rejects each pass that started such a program, and none of the target's. A fixture only prepares for others. */
export function rejectHostTests(
  leg: Leg,
  built: BuildPlace,
  { tests, evidence, tags, fixtures }: DeviceObservations,
): Evidence[] {
  if (leg.target.arch === leg.host.arch) return [];
  const hostPrograms = new HostPrograms(
    { repository: leg.repository, buildFolder: built.path },
    leg.host.arch,
  );
  const onTarget = new Set(
    evidence.flatMap((item) => (item.kind === 'ran-on' && item.place !== 'host' ? item.id : [])),
  );
  return tests.flatMap((test): Evidence[] => {
    const { id = '', status } = test;
    const { command, folder } = tags.listedAs(test) ?? {};
    if (!command || !folder || status !== 'passed' || onTarget.has(id) || fixtures.has(id)) return [];
    const program = hostPrograms.findStartedBy({ command, folder });
    if (!program) return [];
    const cause =
      `its program \`${path.basename(program)}\` was compiled for the host, so it is no pass on the target. ` +
      "Build it with the leg's compiler (an ExternalProject must be given CMAKE_C_COMPILER and CMAKE_CXX_COMPILER), " +
      'or leave it out with tests.exclude';
    return [
      { kind: 'rejection', id, cause },
      { kind: 'ran-on', id, place: 'host' },
    ];
  });
}
