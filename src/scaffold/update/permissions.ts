// GitHub does not start a workflow whose called jobs ask for more than it grants. So the callers of a workflow must
// follow what it asks for.
import type { Permissions } from '../workflows/callers.js';
import { WORKFLOWS } from '../workflows/settings.js';
import { childValue, type Outline, type YamlEntry } from '../yaml/outline.js';

const LOCAL_PREFIX = `./${WORKFLOWS}/`;

/** The file of the same repository that a job calls, if it calls one. */
export function calledFile(job: YamlEntry | undefined): string | undefined {
  const uses = childValue(job, 'uses');
  return typeof uses === 'string' && uses.startsWith(LOCAL_PREFIX)
    ? uses.slice(LOCAL_PREFIX.length)
    : undefined;
}

export function rankPermission(level: unknown): number {
  return level === 'write' ? 2 : level === 'read' ? 1 : 0;
}

/** All that the jobs of a workflow ask for. A job that asks for nothing takes the workflow's permissions. */
export function collectPermissions(workflow: Outline): Permissions {
  const jobs = workflow.find('jobs')?.children ?? [];
  const grants = [workflow.find('permissions')?.value, ...jobs.map((job) => childValue(job, 'permissions'))];
  const levels = grants.flatMap((grant) =>
    typeof grant === 'object' ? Object.entries<string>({ ...grant }) : [],
  );
  // Of two levels for one scope, the later one stays.
  levels.sort(
    (left, right) => left[0].localeCompare(right[0]) || rankPermission(left[1]) - rankPermission(right[1]),
  );
  return Object.fromEntries(levels);
}

/** Those of the `wanted` permissions that a job of `caller` does not grant, each as `scope: level`. */
export function findMissingPermissions(caller: Outline, job: YamlEntry, wanted: Permissions): string[] {
  const granted = childValue(job, 'permissions') ?? caller.find('permissions')?.value;
  const levelFor = (scope: string): unknown =>
    typeof granted === 'string'
      ? granted.replace(/-all$/, '')
      : (granted as Permissions | undefined)?.[scope];
  return Object.entries(wanted)
    .filter(([scope, level]) => rankPermission(levelFor(scope)) < rankPermission(level))
    .map(([scope, level]) => `${scope}: ${level}`);
}
