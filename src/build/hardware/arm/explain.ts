import { createReadStream, mkdtempSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { TestResult } from '../../../result/result.js';
import type { Job } from '../../job.js';
import type { Variables } from '../../step.js';
import { emulationEnv, programEmulatedAs } from './emulator.js';
import { findFault } from './fault-trace.js';
import { disassemble, featureOf, type Instruction } from './instruction.js';
import { ARM_TARGETS } from './targets.js';

/** Runs one failed test again, with these variables added. */
export type Rerun = (test: TestResult, env: Variables) => Promise<unknown>;

/** Each explanation costs a second run of the test. */
const MOST_TRACED = 20;
const ILLEGAL_INSTRUCTION = /SIGILL|uncaught target signal 4\b/;
const STARTED_WITHOUT_EMULATOR = /Exec format error|cannot execute binary file|Syntax error: .* unexpected/;

/** Adds to each failed test's cause what the architecture had to do with it. */
export async function explainArmFailures(job: Job, rerun: Rerun): Promise<void> {
  const { arch, emulation } = job.leg.target;
  if (arch === 'x86_64') return;
  let traced = 0;
  for (const test of job.findings.tests.filter(({ status }) => status === 'failed')) {
    const evidence = `${test.cause ?? ''}\n${test.output ?? ''}`;
    let explanation: string | undefined;
    if (!ILLEGAL_INSTRUCTION.test(evidence)) {
      if (emulation && STARTED_WITHOUT_EMULATOR.test(evidence))
        explanation = unemulatedStart(emulation.emulator);
    } else if (!test.cpu) {
      explanation = `the cause is unknown on real hardware. To have the instruction named, set cpus to a model like ${job.leg.host.cpu}`;
    } else if (traced++ < MOST_TRACED) {
      const instruction = await traceFault(job, test.cpu, (env) => rerun(test, env));
      const feature = instruction && (await featureOf(job, ARM_TARGETS[arch], instruction.text));
      explanation = describeFault(instruction, feature, test.cpu) + passesOn(test, job.findings.tests);
    }
    if (explanation) test.cause = `${test.cause ?? 'failed'}: ${explanation}`;
  }
}

async function traceFault(
  job: Job,
  cpu: string,
  rerun: (env: Variables) => Promise<unknown>,
): Promise<Instruction | undefined> {
  const folder = mkdtempSync(path.join(job.scratch, 'trace-'));
  await rerun({
    ...emulationEnv(job.scratch, cpu),
    QEMU_LOG: 'page,strace',
    QEMU_LOG_FILENAME: `${folder}/%d`,
  });
  for (const pid of readdirSync(folder)) {
    const place = await findFault(createInterface(createReadStream(path.join(folder, pid))));
    if (place) return disassemble(job, programEmulatedAs(job.scratch, pid) ?? '', place);
  }
  return undefined;
}

function describeFault(
  instruction: Instruction | undefined,
  feature: string | undefined,
  cpu: string,
): string {
  if (!instruction)
    return 'the cause is unknown, since a traced run showed no illegal instruction in any file';
  const owner = instruction.function ? `\`${instruction.function}\`` : 'a function with no symbol';
  const place = instruction.library ? `${owner} (${instruction.library})` : owner;
  return feature
    ? `\`${instruction.text.split(' ')[0] ?? ''}\` in ${place} needs ${feature}, which ${cpu} lacks`
    : `\`${instruction.text}\` in ${place} belongs to no known CPU feature, so the cause is unknown`;
}

function passesOn({ name }: TestResult, tests: readonly TestResult[]): string {
  const cpus = tests.filter((test) => test.name === name && test.status === 'passed').map(({ cpu }) => cpu);
  return cpus.length > 0 ? `; passes on ${cpus.join(', ')}` : '';
}

function unemulatedStart(emulator: string): string {
  return (
    'it seems to have started an ARM program without the emulator, as happens when an ARM or statically linked ' +
    `program starts another. Start it through ${emulator}, or install qemu-user-binfmt on the host`
  );
}
