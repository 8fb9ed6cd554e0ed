import path from 'node:path';
import { pathMatcher } from '../../config/patterns.js';
import type { Check } from '../../config/presubmit.js';
import { UserError } from '../../errors/errors.js';
import { capture } from '../../os/capture.js';
import { withoutActionVariables } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { endMarkedProcesses, newMark, withMark } from '../../os/marked-processes.js';
import { clip } from '../../text/clip.js';
import { printable } from '../../text/printable.js';
import type { Annotation, Context } from '../framework/command.js';
import { parseCommand } from './command-line.js';
import { type FileSelection, idlePatternFault } from './files.js';
import { findChangedRanges, findRangeOption } from './lines.js';

export interface CheckResult {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'error' | 'skipped';
  readonly files: number;
  /** Some of the files were judged by their changed lines alone. */
  readonly byLine: boolean;
  readonly output: string;
  readonly annotations: readonly Annotation[];
}

/** The size of one command's file arguments: well under what any system allows. */
const BATCH_BYTES = 100_000;
const OUTPUT_LENGTH = 20_000;
/** GitHub shows no more annotations for one step. */
const MAX_ANNOTATIONS = 10;

/** Runs a check in the repository's `root`, on those of the selected files that it is for. */
export async function runCheck(
  check: Check,
  selection: FileSelection,
  root: string,
  context: Context,
): Promise<CheckResult> {
  const files = selection.files.filter(pathMatcher(check.files ?? ['**']));
  const result = { name: check.name, files: files.length, byLine: false, output: '', annotations: [] };
  const fault = idlePatternFault(check, selection.known);
  if (fault) return { ...result, status: 'error', output: fault };
  // With no arguments, most linters read standard input or check everything.
  if (files.length === 0) return { ...result, status: 'skipped' };

  const mark = newMark();
  const run = async (command: readonly string[]): Promise<{ ok: boolean; output: string }> => {
    const [program = '', ...args] = withMark(command, mark);
    const env = withoutActionVariables(context.env);
    const { exitCode, stdout, stderr } = await capture(program, args, {
      cwd: root,
      env,
      signal: context.signal,
    });
    context.log.output(stdout + stderr);
    return { ok: exitCode === 0, output: printable(stdout + stderr) };
  };
  try {
    const linter = parseCommand(check);
    if (check.setup && context.host === 'actions') {
      const setup = await run(['bash', '-eo', 'pipefail', '-c', check.setup]);
      if (!setup.ok) throw new UserError(`Its setup failed.\n${setup.output}`);
    }
    requireLinter(linter, root, context);
    const { calls, byLine } = planCalls(check, files, selection, root);
    result.byLine = byLine;
    if (calls.length === 0) return { ...result, status: 'skipped' };
    const runs = [];
    for (const args of calls) runs.push(await run([...linter, ...args]));
    if (runs.every(({ ok }) => ok)) return { ...result, status: 'passed' };
    const output = runs.flatMap((each) => (each.ok ? [] : [each.output])).join('');
    const annotations = findAnnotations(output, files, root).map((place) => ({
      ...place,
      title: check.name,
    }));
    return { ...result, status: 'failed', output: clip(output, OUTPUT_LENGTH), annotations };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...result, status: 'error', output: clip(error.message, OUTPUT_LENGTH) };
  } finally {
    // A linter's daemon has left the process group that a cancellation ends.
    if (context.signal.aborted) await endMarkedProcesses(mark);
  }
}

function requireLinter([program = '']: readonly string[], root: string, { env }: Context): void {
  const folders = env.PATH?.split(path.delimiter).map((folder) => path.resolve(root, folder));
  const name = program.includes('/') ? path.resolve(root, program) : program;
  if (findProgram(name, { PATH: folders?.join(path.delimiter) })) return;
  throw new UserError(`Cannot run ${program}: it is not installed, not on PATH or not executable.`);
}

/** Gives the arguments of each run of the linter. A range of lines goes with a single file. */
function planCalls(
  check: Check,
  files: readonly string[],
  { diffs }: FileSelection,
  root: string,
): { calls: string[][]; byLine: boolean } {
  const option = findRangeOption(check);
  const diffsByFile = new Map(diffs.map((diff) => [diff.filename, diff]));
  const whole: string[] = [];
  const calls: string[][] = [];
  for (const file of files) {
    const ranges = option && findChangedRanges(root, diffsByFile.get(file));
    if (!ranges) whole.push(asArgument(file));
    while (option && ranges?.length)
      calls.push([...ranges.splice(0, option.maxRanges).map(option.argument), asArgument(file)]);
  }
  return { calls: [...calls, ...splitIntoBatches(whole)], byLine: whole.length < files.length };
}

/** Keeps a file's name from being read as an option, or as `@file` of more options. */
function asArgument(file: string): string {
  return /^[\w.]/.test(file) ? file : `./${file}`;
}

function splitIntoBatches(files: readonly string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const file of files) {
    // Each argument also costs a terminator and a pointer.
    const size = Buffer.byteLength(file) + 9;
    if (size > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= size;
  }
  return batches;
}

/** Makes annotations from the `file:line:column: message` lines that compilers and most linters print. */
function findAnnotations(output: string, files: readonly string[], root: string): Annotation[] {
  const checked = new Set(files);
  const annotations: Annotation[] = [];
  for (const [, given = '', line, column, message = ''] of output.matchAll(
    /^([^:\n]+):(\d+):(?:(\d+):)? (.+)$/gm,
  )) {
    const file = path.relative(root, path.resolve(root, given));
    if (!checked.has(file)) continue;
    annotations.push({
      level: 'error',
      message,
      file,
      line: Number(line),
      column: Number(column) || undefined,
    });
    if (annotations.length === MAX_ANNOTATIONS) break;
  }
  return annotations;
}
