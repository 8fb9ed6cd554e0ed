// What `steps.before` hands to later steps, through files in the form of GitHub's `$GITHUB_ENV` and `$GITHUB_PATH`.
import path from 'node:path';
import { ProjectFailure } from './failure.js';
import type { LegSetup } from './setup.js';
import type { Variables } from './step.js';

/** The part that holds on another machine too. */
export interface Handover {
  /** They include no secret, and not `PATH`. */
  readonly variables: Variables;
  /** The folders that go before those of the machine's own `PATH`. */
  readonly path: readonly string[];
}

/** It is made just before the first step starts, and gets no further entry. */
export function handoverFolder({ scratch }: Pick<LegSetup, 'scratch'>): string {
  return path.join(scratch, 'handover');
}

export function handoverFiles(setup: Pick<LegSetup, 'scratch'>): { GITHUB_ENV: string; GITHUB_PATH: string } {
  const folder = handoverFolder(setup);
  return { GITHUB_ENV: path.join(folder, 'env'), GITHUB_PATH: path.join(folder, 'path') };
}

/** Whichever of `=` and `<<` comes first decides the form, as on GitHub. */
const ENTRY = /^\s*([^\s=]+?)\s*(=|<<)(.*)$/s;

/** Reads lines of `NAME=value`, and blocks from `NAME<<END` to `END`. No message quotes a value, which may be secret. */
export function parseVariables(text: string): Variables {
  const lines = linesOf(text, 'GITHUB_ENV');
  const variables = new Map<string, string>();
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.trim() === '') continue;
    const [, name, operator, rest = ''] = ENTRY.exec(line) ?? [];
    const place = `Line ${at + 1} of what steps.before wrote to $GITHUB_ENV`;
    if (name === undefined || (operator === '<<' && rest.trim() === ''))
      throw new ProjectFailure(`${place} is neither NAME=value nor NAME<<DELIMITER. ${adviseOnLine(line)}`);
    if (operator === '=') {
      variables.set(name, rest);
      continue;
    }
    const end = lines.indexOf(rest.trim(), at + 1);
    if (end < 0)
      throw new ProjectFailure(`${place} starts ${name}, and no later line holds its delimiter alone.`);
    variables.set(name, lines.slice(at + 1, end).join('\n'));
    at = end;
  }
  return Object.fromEntries(variables);
}

function adviseOnLine(line: string): string {
  return /^\s*(export|declare -x)\s/.test(line)
    ? 'Write it without "export", and without quotes.'
    : 'A value of several lines needs the second form, which printenv does not write.';
}

interface FolderContext {
  readonly cwd: string;
  readonly home?: string;
  /** Respells a line, where the step's shell writes paths unlike the host. */
  readonly toNative?: (line: string) => string;
}

/** The folders in the order in which they are searched: as on GitHub, each line goes before those above it. */
export function parseFolders(
  text: string,
  { cwd, home, toNative = (line) => line }: FolderContext,
): string[] {
  return linesOf(text, 'GITHUB_PATH')
    .reverse()
    .flatMap((line) => splitSearchPath(toNative(line.trim())))
    .map((folder) => path.resolve(cwd, home ? folder.replace(/^~(?=\/|$)/, () => home) : folder));
}

export function splitSearchPath(text: string = ''): string[] {
  return text.split(path.delimiter).filter(Boolean);
}

function linesOf(text: string, file: string): string[] {
  if (text.includes('\0'))
    throw new ProjectFailure(`steps.before wrote a NUL character to $${file}, which no variable can hold.`);
  return text.split(/\r?\n/);
}
