// Follows a workflow through its local workflows and actions, to every place where it gives a variable a value.
import path from 'node:path';
import { scriptVariables } from './script-variables.js';
import { type SecretNames, usesSecret } from './template.js';

export interface VariableAssignment {
  readonly variable: string;
  readonly template: string;
  readonly names: SecretNames;
  /** Whether a program made the value with the help of a secret, so that it may be harmless. */
  readonly isComputed?: boolean;
}

export interface Assignments {
  readonly found: readonly VariableAssignment[];
  /** Whether the running job was among those read, with every local action that it uses. */
  readonly isComplete: boolean;
}

/** Gives the parsed file at a path from the repository's top, or undefined if it cannot be read. */
export type ReadYaml = (file: string) => Promise<unknown>;

type YamlMapping = Readonly<Record<string, unknown>>;

/** `job` is the running job's id. The variables of other jobs may have the same names and harmless values. */
export async function assignmentsOf(
  workflow: string,
  job: string | undefined,
  read: ReadYaml,
): Promise<Assignments> {
  const walk = new Walk(read);
  await walk.workflow(workflow, new Set(), job);
  if (walk.hasMetJob) return { found: walk.found, isComplete: !walk.hasMissedAction };
  await walk.workflow(workflow, new Set(), undefined);
  return { found: walk.found, isComplete: false };
}

class Walk {
  readonly found: VariableAssignment[] = [];
  hasMetJob: boolean = false;
  hasMissedAction: boolean = false;
  /** Files may use each other in a circle. */
  private readonly visited: Set<string> = new Set();

  constructor(private readonly read: ReadYaml) {}

  async workflow(file: string, inputs: SecretNames, wanted: string | undefined): Promise<void> {
    if (!this.isFirstVisit(file, inputs, wanted)) return;
    const workflow = mappingOf(await this.read(file));
    for (const [id, given] of Object.entries(mappingOf(workflow.jobs))) {
      const job = mappingOf(given);
      const called = localPath(job.uses);
      if (called) await this.workflow(called, secretInputs(job, inputs), wanted);
      if (job.uses !== undefined || (wanted !== undefined && id !== wanted)) continue;
      this.hasMetJob = true;
      let names = inputs;
      for (const holder of [workflow, mappingOf(job.container), job]) names = this.assign(holder.env, names);
      await this.steps(job.steps, names);
    }
  }

  private async steps(steps: unknown, outer: SecretNames): Promise<void> {
    const inherited = new Set(outer);
    for (const step of Array.isArray(steps) ? steps.map(mappingOf) : []) {
      const names = this.assign(step.env, inherited);
      for (const name of this.script(step, names)) inherited.add(name);
      // Our own actions lie in such a folder, and get their inputs as variables.
      if (textOf(step.uses).includes('/actions/')) {
        for (const [input, value] of Object.entries(mappingOf(step.with)))
          this.found.push({ variable: `INPUT_${input.toUpperCase()}`, template: textOf(value), names });
      }
      const folder = localPath(step.uses);
      if (folder) await this.action(folder, new Set([...names, ...secretInputs(step, names)]));
    }
  }

  /** Notes the variables that a step's script fills. Returns the names by which later steps can reach them. */
  private script(step: YamlMapping, outer: SecretNames): string[] {
    const script = textOf(step.run);
    const variables = scriptVariables(script, outer);
    const names = new Set([...outer, ...variables.map(({ variable }) => `env.${variable.toLowerCase()}`)]);
    this.found.push(...variables.map((each) => ({ ...each, names })));
    const prefixes = [
      ...(script.includes('GITHUB_ENV') ? ['env'] : []),
      ...(script.includes('GITHUB_OUTPUT') ? [`steps.${textOf(step.id)}.outputs`] : []),
    ];
    return variables
      .filter(({ isComputed }) => !isComputed)
      .flatMap(({ variable }) => prefixes.map((prefix) => `${prefix}.${variable}`.toLowerCase()));
  }

  private async action(folder: string, names: SecretNames): Promise<void> {
    if (!this.isFirstVisit(folder, names, undefined)) return;
    const action = (await this.read(`${folder}/action.yml`)) ?? (await this.read(`${folder}/action.yaml`));
    if (action === undefined) this.hasMissedAction = true;
    const { inputs, runs } = mappingOf(action);
    const byDefault = Object.entries(mappingOf(inputs))
      .filter(([, input]) => usesSecret(textOf(mappingOf(input).default), names))
      .map(([name]) => `inputs.${name.toLowerCase()}`);
    await this.steps(mappingOf(runs).steps, new Set([...names, ...byDefault]));
  }

  /** Notes the variables of an `env`. Returns `names` with those that now hold a secret. */
  private assign(env: unknown, names: SecretNames): SecretNames {
    const more = new Set(names);
    for (const [variable, value] of Object.entries(mappingOf(env))) {
      const template = textOf(value);
      this.found.push({ variable, template, names });
      if (usesSecret(template, names)) more.add(`env.${variable.toLowerCase()}`);
    }
    return more;
  }

  private isFirstVisit(file: string, names: SecretNames, wanted: string | undefined): boolean {
    const key = JSON.stringify([file, [...names].sort(), wanted]);
    if (this.visited.has(key)) return false;
    this.visited.add(key);
    return true;
  }
}

function secretInputs(caller: YamlMapping, names: SecretNames): Set<string> {
  const inputs = Object.entries(mappingOf(caller.with)).filter(([, value]) =>
    usesSecret(textOf(value), names),
  );
  return new Set(inputs.map(([name]) => `inputs.${name.toLowerCase()}`));
}

function localPath(uses: unknown): string | undefined {
  const text = textOf(uses).trim();
  return /^[.$]\//.test(text) ? path.posix.join('.', text.slice(2), '.') : undefined;
}

function mappingOf(value: unknown): YamlMapping {
  return typeof value === 'object' && value !== null ? (value as YamlMapping) : {};
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
