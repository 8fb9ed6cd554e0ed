// Edits of the matrix workflow that break the required check. They are the owner's, so an update only names them.
import type { KeyPath, YamlText } from './yaml-text.js';

export interface Hazard {
  readonly keys: KeyPath;
  /** What goes wrong, and what to write. */
  readonly advice: string;
}

const PULL = ['on', 'pull_request'];
const VERDICT = ['jobs', 'verdict'];

export function hazardsIn(yaml: YamlText): Hazard[] {
  const has = (...keys: string[]): boolean => yaml.get(keys) !== undefined;
  const verdict = (key: string): string => JSON.stringify(yaml.get([...VERDICT, key]) ?? '');
  const checks = [
    {
      applies:
        has(...VERDICT) &&
        verdict('if')
          .replace(/\$\{\{|\}\}|\\n|[\s"]/g, '')
          .toLowerCase() !== 'always()',
      keys: [...VERDICT, 'if'],
      advice:
        'The verdict can be skipped, and GitHub counts a skipped check as passed. Write `if: always()`.',
    },
    {
      applies:
        has(...VERDICT) && has('on', 'workflow_dispatch') && !verdict('name').includes('workflow_dispatch'),
      keys: [...VERDICT, 'name'],
      advice:
        'A manual run can pass the required check untested. Give the job another name when ' +
        "`github.event_name == 'workflow_dispatch'`.",
    },
    ...['paths', 'paths-ignore'].map((filter) => ({
      applies: has(...PULL, filter),
      keys: [...PULL, filter],
      advice: `A pull request that \`${filter}\` leaves out never gets the required check. Move it to the legs.`,
    })),
    {
      applies: has(...PULL) && !has(...PULL, 'types'),
      keys: PULL,
      advice:
        'Neither the label nor a new base starts a run. Write `types: [opened, synchronize, reopened, labeled, edited]`.',
    },
  ];
  return checks.filter(({ applies }) => applies);
}
