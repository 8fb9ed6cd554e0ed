import type { NamedLeg } from './matrix.js';
import { type AppliedProfile, applyProfiles } from './profiles.js';
import type { Project } from './project-file.js';
import type { Settings } from './settings.js';

type Layer = Pick<NamedLeg, 'profiles' | 'settings'>;

export interface LegSources {
  readonly leg?: Layer;
  /** What the project's TFCI layers come to. */
  readonly tfci?: Layer;
  /** The `profiles` input. */
  readonly added: readonly string[];
}

/** A leg's profiles, and its settings in the order that docs/configuration.md gives. */
export function layersOfLeg(
  project: Project,
  { leg, tfci, added }: LegSources,
): { profiles: AppliedProfile[]; layers: Settings[] } {
  const own = [...(tfci?.profiles ?? []), ...(leg?.profiles ?? [])];
  const profiles = applyProfiles([...own, ...added], project.profiles ?? {});
  const ofTheLeg = new Set(applyProfiles(own, project.profiles ?? {}).map(({ name }) => name));
  const layers = [
    project.defaults ?? {},
    tfci?.settings ?? {},
    ...profiles.flatMap((profile) => (ofTheLeg.has(profile.name) ? profile.layers : [])),
    leg?.settings ?? {},
    ...profiles.flatMap((profile) => (ofTheLeg.has(profile.name) ? [] : profile.layers)),
  ];
  return { profiles, layers };
}
