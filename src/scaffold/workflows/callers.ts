// GitHub does not start a workflow whose called jobs ask for more than it grants. So when an update makes the matrix
// workflow ask for more, its callers must follow.
import { type Workflow, WORKFLOWS } from './installed.js';
import { callerJob, type Permissions } from './nightly.js';
import { openWorkflow, permissionsOf, rankOf, savedLike } from './update.js';
import { YamlText } from './yaml-text.js';

export interface Granted {
  readonly caller: Workflow;
  readonly conflicts: readonly string[];
}

/** Raises what `caller` grants to the workflows that are `updated`. In a workflow that init did not write, it only says what to add. */
export function grantCalled(
  caller: Workflow,
  updated: readonly Workflow[],
  { isOurs }: { isOurs: boolean },
): Granted {
  const usesOf = ({ name }: Workflow): string => `./${WORKFLOWS}/${name}`;
  if (!updated.some((each) => caller.text.includes(usesOf(each)))) return { caller, conflicts: [] };
  const original = openWorkflow(caller);
  const conflicts: string[] = [];
  let yaml = original;
  for (const job of Object.keys(original.get(['jobs']) ?? {})) {
    const called = updated.find((each) => usesOf(each) === original.get(['jobs', job, 'uses']));
    if (!called) continue;
    const wanted = permissionsOf(openWorkflow(called));
    const keys = ['jobs', job, 'permissions'];
    const granted = original.get(keys) ?? original.get(['permissions']);
    if (granted === 'write-all') continue;
    const model = new YamlText(`jobs:\n${callerJob(job, called.name, wanted)}`);
    const lacking = Object.entries(wanted).filter(
      ([scope, level]) => rankOf((granted as Permissions | undefined)?.[scope] ?? 'none') < rankOf(level),
    );
    const edited = lacking.reduce<YamlText | undefined>(
      (text, [scope]) => (isOurs ? text?.copy([...keys, scope], model) : undefined),
      yaml,
    );
    const needs = lacking.map(([scope, level]) => `\`${scope}: ${level}\``).join(', ');
    if (edited) yaml = edited;
    else
      conflicts.push(
        `${WORKFLOWS}/${caller.name}:${original.lineOf(keys)}: ${keys.join(' > ')} needs ${needs}.`,
      );
  }
  return {
    caller: yaml === original ? caller : { ...caller, text: savedLike(caller.text, yaml.text) },
    conflicts,
  };
}
