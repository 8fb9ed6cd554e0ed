// The workflows that a repository has, as they stand now.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UserError } from '../../errors/errors.js';
import { ORIGIN_MARK } from '../workflows/origin.js';
import { WORKFLOWS } from '../workflows/settings.js';
import { Outline } from '../yaml/outline.js';

export interface WorkflowFile {
  /** Its name under `WORKFLOWS`. */
  readonly name: string;
  readonly text: string;
}

export interface InstalledWorkflows {
  /** Those that init wrote. */
  readonly own: readonly WorkflowFile[];
  /** The user's own workflows that call another of the same repository. */
  readonly callers: readonly WorkflowFile[];
  /** Every name in the folder. */
  readonly names: readonly string[];
}

const HEADER = 'Written by `runtime-ci init`';

/**
 * @limit Workflows: `init --update` looks at the workflows whose names start with `runtime-ci`, or that have `init`'s
 * first line or its `# runtime-ci origin` line.
 */
export async function readInstalledWorkflows(root: string): Promise<InstalledWorkflows> {
  const folder = path.join(root, WORKFLOWS);
  const own: WorkflowFile[] = [];
  const callers: WorkflowFile[] = [];
  try {
    const entries = existsSync(folder + path.sep) ? await readdir(folder, { withFileTypes: true }) : [];
    for (const { name } of entries.filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))) {
      const bytes = await readFile(path.join(folder, name));
      const text = bytes.toString();
      if (name.startsWith('runtime-ci') || text.includes(HEADER) || text.includes(ORIGIN_MARK)) {
        // Saving the file again would damage whatever is not UTF-8.
        if (!bytes.equals(Buffer.from(text))) throw new Error(`${name} is not UTF-8 text`);
        own.push({ name, text });
      } else if (text.includes(`./${WORKFLOWS}/`)) {
        callers.push({ name, text });
      }
    }
    return { own, callers, names: entries.map(({ name }) => name) };
  } catch (error) {
    throw new UserError(`Cannot read the workflows in ${folder}: ${messageOf(error)}.`);
  }
}

export function parseWorkflow({ name, text }: WorkflowFile): Outline {
  const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  return readingFile(name, () => new Outline(plain.endsWith('\n') ? plain : `${plain}\n`));
}

/** Runs `read`, and puts the workflow's name in any complaint about its text. */
export function readingFile<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`Cannot read ${WORKFLOWS}/${name}. ${error.message}`);
  }
}

/** Gives `text` the byte order mark and the line ends of `original`. */
export function encodeLike(original: string, text: string): string {
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}
