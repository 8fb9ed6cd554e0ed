// A configure step that has been observed: what it used, and a copy of the tree as it left it. CMake remembers what
// it once found out, so it never runs on an old tree. Either all that it used is unchanged, or it starts anew.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Environment } from '../../../../os/environment.js';
import { copyFolder, isInside, removeFolder, statOf, walk } from '../../../../os/files.js';
import { digest } from '../../../../text/digest.js';
import type { Footprints } from '../../../workspace/observing/footprint.js';
import {
  type Input,
  type InputStates,
  type Inspector,
  pathOf,
  USE,
} from '../../../workspace/observing/inputs.js';
import type { Observation } from '../../../workspace/observing/trace.js';
import {
  changedVariable,
  SIZE_QUERY,
  type VariableStates,
  variableStates,
} from '../../../workspace/observing/variables.js';
import { StoredState } from '../../../workspace/stored-state.js';

interface Recorded {
  /** Names this one run of CMake. */
  readonly id: string;
  readonly fingerprint: string;
  readonly inputs: InputStates;
  readonly mentions: readonly string[];
  readonly variables: VariableStates;
  /** The digest of the copy. Absent for a tree that is too large to copy. */
  readonly copy?: string;
}

/**
 * @limit Caches: A hosted runner restores the compiler cache and a configured tree of up to {bytes}, and links again.
 */
const LARGEST_COPY = 64 * 2 ** 20;

export class Configuration {
  private readonly stored: StoredState<Recorded>;
  private readonly copy: string;
  private recorded: Recorded | undefined;

  constructor(
    folder: string,
    private readonly inspector: Inspector,
    private readonly env: Environment,
  ) {
    this.stored = new StoredState(path.join(folder, 'configuration'));
    this.copy = path.join(folder, 'configured');
    this.recorded = this.stored.read();
  }

  get id(): string | undefined {
    return this.recorded?.id;
  }

  /** Why CMake would now configure otherwise, if it might. */
  async change(fingerprint: string, name: (file: string) => string): Promise<string | undefined> {
    if (!this.recorded) return undefined;
    const { inputs, mentions, variables } = this.recorded;
    if (fingerprint !== this.recorded.fingerprint)
      return 'the compilers, the processor, the preset or what steps.before wrote changed';
    const variable = changedVariable(variables, variableStates(this.env, mentions));
    return variable ? `${variable} changed` : this.inspector.firstChange(inputs, name);
  }

  /** Fills an absent `tree` from the copy. False if there is no whole one. */
  async restore(tree: string): Promise<boolean> {
    if (!this.recorded?.copy || this.recorded.copy !== (await contentsOf(this.copy, this.inspector)))
      return false;
    copyFolder(this.copy, tree);
    return true;
  }

  async forget(): Promise<void> {
    this.recorded = undefined;
    this.stored.remove();
    await removeFolder(this.copy);
  }

  async record(
    observation: Observation,
    footprints: Footprints,
    fingerprint: string,
    tree: string,
  ): Promise<void> {
    const footprint = footprints.of(observation);
    const used = new Set([
      ...footprint.inputs.filter((input) => !footprints.isInTree(pathOf(input))),
      // What CMake wrote into the source must still be there.
      ...footprint.outputs.filter((file) => !isInside(file, tree)).map((file) => USE.read + file),
    ]);
    const inputs: Record<Input, string> = {};
    // A Set's iterator also visits what is added meanwhile. The reads come first, and so do their mentions.
    for (const each of used) {
      const measures = each.startsWith(USE.probed) && footprints.mentions.has(SIZE_QUERY);
      const input = measures ? USE.measured + pathOf(each) : each;
      inputs[input] = await footprints.stateOf(input);
      used.add(footprints.interpreterOf(input) ?? each);
    }
    const fits =
      [...walk(tree)].reduce((total, file) => total + (statOf(file)?.size ?? 0), 0) <= LARGEST_COPY;
    if (fits) copyFolder(tree, this.copy);
    const mentions = [...footprints.mentions];
    const copy = fits ? await contentsOf(this.copy, this.inspector) : undefined;
    const variables = variableStates(this.env, mentions);
    this.recorded = { id: randomUUID(), fingerprint, inputs, mentions, variables, copy };
    this.stored.write(this.recorded);
  }
}

/** A digest of all that a folder holds. */
export async function contentsOf(folder: string, inspector: Inspector): Promise<string> {
  const states: string[] = [];
  for (const file of [...walk(folder)].sort()) states.push(file, await inspector.stateOf(USE.read + file));
  return digest(states);
}
