// Runs a test that died of an illegal instruction once more, watched, to name the instruction and its feature.
import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { UserError } from '../../../errors/errors.js';
import type { TestResult } from '../../../result/result.js';
import type { Variables } from '../../model/step.js';
import type { Workspace } from '../../workspace/workspace.js';
import { forgetLaunches, readLaunches, traceFolderOf } from '../launch/launch-log.js';
import { launchEnv, prepareLauncher, tagEnv } from '../launch/launcher.js';
import { WHOLE_RUN } from '../proof/proof.js';
import { findFault } from '../qemu/fault-trace.js';
import { disassemble, type Fault, featureOf, type Instruction } from './instruction.js';

/** Runs one failed test again, with these variables added. */
export type Rerun = (test: TestResult, env: Variables) => Promise<unknown>;
type Run = (env: Variables) => Promise<unknown>;

/**
 * Each explanation costs a second run of the test.
 * @limit Emulation: The first {count} illegal instructions of a leg are traced. One in generated code, or of no known
 * feature, is not explained.
 */
const MOST_TRACED = 20;
const MOST_FAULTS_NAMED = 5;
export const ILLEGAL_INSTRUCTION: RegExp = /SIGILL|uncaught target signal 4\b|\bIllegal instruction\b/;
const TRAP = /^ud[12]\w?$/;
const STARTED_WITHOUT_EMULATOR = /Exec format error|cannot execute binary file|Syntax error: .* unexpected/;

/**
 * The tests, with what the architecture had to do with each failure added to its cause. A suite that cannot
 * run one test alone is traced whole, once for each model.
 */
export async function explainByArchitecture(
  workspace: Workspace,
  tests: readonly TestResult[],
  rerun: Rerun,
  scope: 'test' | 'suite',
  realCpu: string = workspace.leg.host.cpu,
): Promise<readonly TestResult[]> {
  const { arch, emulation } = workspace.leg.target;
  const causes = new Map<TestResult, string>();
  const traces = new Map<unknown, string>();
  for (const test of tests.filter(({ status }) => status === 'failed')) {
    const evidence = `${test.cause ?? ''}\n${test.output ?? ''}`;
    let explanation: string | undefined;
    if (ILLEGAL_INSTRUCTION.test(evidence) || evidence.includes(signalOn(test.cpu))) {
      const key = scope === 'test' ? test : test.cpu;
      if (!traces.has(key) && traces.size < MOST_TRACED)
        traces.set(key, await trace(workspace, test.cpu, realCpu, (env) => rerun(test, env)));
      explanation = traces.get(key)?.concat(passesOn(test, tests));
    } else if (emulation && STARTED_WITHOUT_EMULATOR.test(evidence)) {
      explanation =
        `it seems to have started a program for ${arch} without the emulator, as happens when a statically linked ` +
        `program of the host's starts it, or it has no file. Start it through ${emulation.emulator}`;
    }
    if (explanation) causes.set(test, `${test.cause ?? 'failed'}: ${explanation}`);
  }
  return tests.map((test) => (causes.has(test) ? { ...test, cause: causes.get(test) } : test));
}

/**
 * Fails each of the `suspects` that passed only in that a program died for want of a CPU feature, as a death test or
 * a pipeline may. A trap, which is an illegal instruction too, is what such a test may well expect.
 */
export async function failHiddenFaults(
  workspace: Workspace,
  tests: readonly TestResult[],
  suspects: ReadonlySet<string>,
  rerun: Rerun,
  scope: 'test' | 'suite',
): Promise<readonly TestResult[]> {
  const traces = new Map<unknown, string>();
  const causes = new Map<TestResult, string>();
  for (const test of tests.filter(({ id = '' }) => suspects.has(id))) {
    const key = scope === 'test' ? test : test.cpu;
    if (!traces.has(key) && traces.size === MOST_TRACED) {
      workspace.journal.warn(
        `Programs died of illegal instructions in ${suspects.size} tests that passed. Only ${MOST_TRACED} were traced.`,
      );
      break;
    }
    const found = traces.get(key) ?? (await trace(workspace, test.cpu, '', (env) => rerun(test, env)));
    traces.set(key, found);
    if (!found.includes(`, which ${test.cpu ?? ''} lacks`)) continue;
    const cause = `a program died of an illegal instruction: ${found}`;
    // Of a whole run, it is not known which test that was, and one that has failed may account for it.
    if (scope === 'test') causes.set(test, `it passed, but ${cause}`);
    else if (
      !tests.some((other) => other.cpu === test.cpu && (other.status === 'failed' || causes.has(other)))
    )
      causes.set(test, `in this test or another of the same run, ${cause}`);
  }
  return tests.map((test) =>
    causes.has(test) ? { ...test, status: 'failed', flaky: undefined, cause: causes.get(test) } : test,
  );
}

/** An s390x with no vector facility takes a vector instruction for bad data. */
function signalOn(cpu: string | undefined): string {
  return cpu?.includes(',vx=off') ? 'SIGFPE' : 'SIGILL';
}

/** Describes the illegal instructions that the processes of one traced run hit. */
async function trace(
  workspace: Workspace,
  cpu: string | undefined,
  realCpu: string,
  run: Run,
): Promise<string> {
  forgetLaunches(workspace.scratch);
  const faults = cpu ? await emulatedFaults(workspace, cpu, run) : await nativeFaults(workspace, run);
  if (typeof faults === 'string') return `the cause is unknown, since ${faults}`;
  const descriptions = new Set<string>();
  for (const fault of new Map(faults.map((each) => [JSON.stringify(each), each])).values()) {
    const instruction = await disassemble(workspace, fault);
    if (instruction) {
      const feature = await featureOf(workspace, instruction);
      descriptions.add(describe(instruction, feature, cpu ?? realCpu));
    }
    if (descriptions.size === MOST_FAULTS_NAMED) break;
  }
  if (descriptions.size > 0) return [...descriptions].sort().join('; or ');
  return faults.length > 0
    ? `the cause is unknown, since ${workspace.leg.target.toolPrefix}objdump could not read the instruction`
    : 'the cause is unknown, since a traced run showed no illegal instruction in any file';
}

async function emulatedFaults({ scratch, leg }: Workspace, cpu: string, run: Run): Promise<Fault[]> {
  const folder = traceFolderOf(scratch);
  mkdirSync(folder);
  await run({});
  const launches = readLaunches(scratch).filter(({ kind }) => kind === 'emulated');
  const byPid = new Map(launches.map((launch) => [launch.pid, launch]));
  // On s390x, mmap takes its arguments in memory, and qemu prints registers.
  const dialect = { signal: signalOn(cpu), hasOffsets: leg.target.arch !== 's390x' };
  const faults: Fault[] = [];
  for (const pid of readdirSync(folder)) {
    const place = await findFault(createInterface(createReadStream(path.join(folder, pid))), dialect);
    const { file: program, detail: cwd = '/' } = byPid.get(pid) ?? {};
    const library = place?.library && path.resolve(cwd, place.library);
    const file = library
      ? [path.join(leg.target.emulation?.sysroot ?? '/', library), library].find((name) => existsSync(name))
      : program;
    if (!place || !file) continue;
    const isLibrary = place.library !== undefined;
    faults.push({ file, isLibrary, offset: place.offset, from: isLibrary ? 'file' : 'code' });
  }
  rmSync(folder, { recursive: true });
  return faults;
}

/** Returns why nothing can be seen, if that is so. */
async function nativeFaults(workspace: Workspace, run: Run): Promise<Fault[] | string> {
  const { leg, scratch } = workspace;
  try {
    await prepareLauncher(workspace);
  } catch (error) {
    if (error instanceof UserError) return 'tracing needs a C compiler for the host, as cc';
    throw error;
  }
  await run({ ...launchEnv(leg, scratch), ...tagEnv(WHOLE_RUN) });
  const events = readLaunches(scratch);
  if (events.some(({ kind }) => kind === 'untraced')) return 'tracing needs ptrace';
  return events
    .filter(({ kind }) => kind === 'illegal')
    .map(({ file, detail }) => ({
      ...{ file, isLibrary: detail.endsWith('library') },
      ...{ offset: Number.parseInt(detail, 10), from: 'file' },
    }));
}

function describe(instruction: Instruction, feature: string | undefined, cpu: string): string {
  const owner = instruction.function ? `\`${instruction.function}\`` : 'a function with no symbol';
  const place = instruction.library ? `${owner} (${instruction.library})` : owner;
  if (!feature && TRAP.test(instruction.mnemonic))
    return `\`${instruction.mnemonic}\` in ${place} is a trap, which a compiler puts at a failed check or undefined behaviour`;
  return feature
    ? `\`${instruction.mnemonic}\` in ${place} needs ${feature}, which ${cpu} lacks`
    : `\`${instruction.text}\` in ${place} belongs to no known CPU feature, so the cause is unknown`;
}

function passesOn({ name }: TestResult, tests: readonly TestResult[]): string {
  const cpus = tests.flatMap((test) => (test.name === name && test.status === 'passed' && test.cpu) || []);
  return cpus.length > 0 ? `; passes on ${cpus.join(', ')}` : '';
}
