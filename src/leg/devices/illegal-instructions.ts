// Runs a test that died of an illegal instruction once more, watched, to name the instruction and its feature.
import type { TestResult } from '../../result/result.js';
import type { Evidence, Reruns, Variant } from '../contracts.js';
import { forgetLaunches, readLaunches } from '../launcher/launch-log.js';
import type { Variables } from '../model/step.js';
import { disassemble, type Fault, findFeature, type Instruction } from '../objects/disassembly.js';
import type { Steps } from '../steps/steps.js';

/** How a device finds the illegal instructions that the programs of one run hit. */
export interface FaultTracer {
  /** The name of the CPU, for a device that has no variants. */
  readonly realCpu?: string;
  /** Another signal that an illegal instruction raises on a variant. */
  otherSignal?(variant: Variant): string | undefined;
  /** `run` runs the test with these variables added. Returns why nothing can be seen, if that is so. */
  trace(variant: Variant, run: (env: Variables) => Promise<unknown>): Promise<Fault[] | string>;
}

interface Diagnosis {
  readonly text: string;
  /** The first instruction that needs a feature which the CPU lacks. */
  readonly instruction?: string;
}

/**
 * Each explanation costs a second run of the test.
 * @limit Emulation: The first {count} illegal instructions of a leg are traced. One in generated code, or of no known
 * feature, is not explained.
 */
const MAX_TRACED = 20;
const MAX_FAULTS_NAMED = 5;
/** How harnesses, qemu and shells tell of a child that died of one. */
export const ILLEGAL_INSTRUCTION: RegExp = /SIGILL|uncaught target signal 4\b|\bIllegal instruction\b/;
const TRAP = /^ud[12]\w?$/;

export function diedOfIllegalInstruction(test: TestResult, otherSignal?: string): boolean {
  const { status, end, cause = '', output = '' } = test;
  if (status !== 'failed') return false;
  // Only for this kind of end are the words in `cause` the test framework's own.
  const seen = [end?.signal, end?.kind === 'failed' ? cause : '', output].join('\n');
  return ILLEGAL_INSTRUCTION.test(seen) || (otherSignal !== undefined && seen.includes(otherSignal));
}

/** Names the instruction for each test that died of one. A suite that runs whole is traced once for each variant. */
export async function explainIllegalInstructions(
  steps: Steps,
  tests: readonly TestResult[],
  reruns: Reruns,
  tracer: FaultTracer,
): Promise<Evidence[]> {
  if (!steps.leg.explainsFailures) return [];
  const diagnoses = new Diagnoses(steps, reruns, tracer);
  const evidence: Evidence[] = [];
  for (const test of tests) {
    if (!diedOfIllegalInstruction(test, tracer.otherSignal?.(test.cpu))) continue;
    const found = await diagnoses.forTest(test);
    if (found)
      evidence.push({
        ...found,
        kind: 'detail',
        id: test.id ?? '',
        text: found.text + passesOn(test, tests),
      });
  }
  return evidence;
}

/**
 * Rejects each of the `suspects` that passed only in that a program died for want of a CPU feature, as a death test or
 * a pipeline may. A trap, which is an illegal instruction too, is what such a test may well expect.
 */
export async function findHiddenFaults(
  steps: Steps,
  tests: readonly TestResult[],
  suspects: readonly TestResult[],
  reruns: Reruns,
  tracer: FaultTracer,
): Promise<Evidence[]> {
  const diagnoses = new Diagnoses(steps, reruns, tracer);
  const runsWhole = reruns.suiteSeconds !== undefined;
  const redVariants = new Set(tests.filter(({ status }) => status === 'failed').map(({ cpu }) => cpu));
  const evidence: Evidence[] = [];
  for (const test of suspects) {
    const found = await diagnoses.forTest(test);
    if (!found) {
      const message = `Programs died of illegal instructions in ${suspects.length} tests that passed. Only ${MAX_TRACED} were traced.`;
      return [...evidence, { kind: 'warning', message }];
    }
    // In a whole run it is not known which test that was, and one that has failed may account for it.
    if (!found.instruction || (runsWhole && redVariants.has(test.cpu))) continue;
    redVariants.add(test.cpu);
    const id = test.id ?? '';
    const opening = runsWhole ? 'in this test or another of the same run,' : 'it passed, but';
    evidence.push({ kind: 'rejection', id, cause: `${opening} a program died of an illegal instruction` });
    evidence.push({ ...found, kind: 'detail', id });
  }
  return evidence;
}

/** A harness takes any failure for the one that a test expects, even the lack of a CPU feature. */
export function rejectExpectedIllegalInstructions(tests: readonly TestResult[]): Evidence[] {
  return tests
    .filter(({ end }) => end?.kind === 'failed-as-expected' && end.signal === 'SIGILL')
    .map(({ id = '' }) => ({
      kind: 'rejection',
      id,
      cause: 'it is expected to fail, but was killed by SIGILL',
    }));
}

/** The faults that the launcher's tracer, or a board's agent, sees during `run`. */
export async function traceRealCpu(scratch: string, run: () => Promise<unknown>): Promise<Fault[] | string> {
  forgetLaunches(scratch);
  await run();
  const events = readLaunches(scratch);
  if (events.some(({ kind }) => kind === 'untraced')) return 'tracing needs ptrace';
  return events
    .filter(({ kind }) => kind === 'illegal')
    .map(({ file, detail }) => ({
      file,
      isLibrary: detail.endsWith('library'),
      offset: Number.parseInt(detail, 10),
      from: 'file',
    }));
}

/** Traces tests within the limit, and a suite that runs whole only once for each variant. */
class Diagnoses {
  private readonly known: Map<unknown, Diagnosis> = new Map();

  constructor(
    private readonly steps: Steps,
    private readonly reruns: Reruns,
    private readonly tracer: FaultTracer,
  ) {}

  /** Undefined once the limit is reached. */
  async forTest(test: TestResult): Promise<Diagnosis | undefined> {
    const { known, reruns, tracer } = this;
    const key = reruns.suiteSeconds === undefined ? test : test.cpu;
    if (!known.has(key) && known.size < MAX_TRACED) {
      const faults = await tracer.trace(test.cpu, (env) => reruns.run(test, env));
      known.set(key, await describeFaults(this.steps, faults, test.cpu ?? tracer.realCpu ?? ''));
    }
    return known.get(key);
  }
}

async function describeFaults(
  steps: Steps,
  faults: readonly Fault[] | string,
  cpu: string,
): Promise<Diagnosis> {
  const unknown = (reason: string): Diagnosis => ({ text: `the cause is unknown, since ${reason}` });
  if (typeof faults === 'string') return unknown(faults);
  if (faults.length === 0) return unknown('a traced run showed no illegal instruction in any file');

  const byText = new Map<string, Diagnosis>();
  for (const fault of new Map(faults.map((each) => [JSON.stringify(each), each])).values()) {
    const instruction = await disassemble(steps, fault);
    if (!instruction) continue;
    const diagnosis = describeInstruction(instruction, await findFeature(steps, instruction), cpu);
    byText.set(diagnosis.text, diagnosis);
    if (byText.size === MAX_FAULTS_NAMED) break;
  }
  if (byText.size === 0)
    return unknown(`${steps.leg.target.toolPrefix}objdump could not read the instruction`);
  const texts = [...byText.keys()].sort();
  return {
    text: texts.join('; or '),
    instruction: texts.map((text) => byText.get(text)?.instruction).find(Boolean),
  };
}

function describeInstruction(instruction: Instruction, feature: string | undefined, cpu: string): Diagnosis {
  const { mnemonic, library } = instruction;
  const owner = instruction.function ? `\`${instruction.function}\`` : 'a function with no symbol';
  const place = library ? `${owner} (${library})` : owner;
  if (feature) {
    const need = `\`${mnemonic}\` in ${place} needs ${feature}`;
    return { text: `${need}, which ${cpu} lacks`, instruction: need };
  }
  return {
    text: TRAP.test(mnemonic)
      ? `\`${mnemonic}\` in ${place} is a trap, which a compiler puts at a failed check or undefined behaviour`
      : `\`${instruction.text}\` in ${place} belongs to no known CPU feature, so the cause is unknown`,
  };
}

function passesOn({ name }: TestResult, tests: readonly TestResult[]): string {
  const cpus = tests.flatMap((test) => (test.name === name && test.status === 'passed' && test.cpu) || []);
  return cpus.length > 0 ? `; passes on ${cpus.join(', ')}` : '';
}
