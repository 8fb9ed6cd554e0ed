// Asks the installed qemu, whose models differ from version to version.
import { UserError } from '../../../errors/errors.js';
import { clip, quoted } from '../../../text/clip.js';
import { didYouMean } from '../../../text/suggest.js';
import { architectureOf, DEFAULT_CPU } from '../../model/architectures.js';
import type { Steps } from '../../steps/steps.js';
import { qemuCpu } from './cpu-names.js';
import type { Emulation } from './emulation.js';

const MAX_LISTED = 60;
const LONGEST_ANSWER = 300;
/** qemu builds the CPU before it looks at the program, so this is the answer about a model that works. */
const NOT_A_PROGRAM = /Invalid ELF image|Exec format error|^Error while loading/;

/**
 * The x86 features that a model may lack under qemu and still be that model to a program: those for kernels,
 * hints, and TSX, which Intel has switched off in the CPUs themselves.
 */
const UNSEEN_BY_PROGRAMS =
  /^(pcid|invpcid|x2apic|tsc-deadline|tsc-adjust|hle|rtm|spec-ctrl|ibpb|ibrs|(amd-)?(stibp|ssbd|psfd)|stibp-always-on|arch-capabilities|core-capability|split-lock-detect|md-clear|xsave[cs]|xsaveerptr|osvw|topoext|perfctr-core|nrip-save|npt|svm.*|vmx.*|fxsr-opt|misalignsse|3dnowprefetch|wbnoinvd|umip|lm|syscall|nx|pdpe1gb|rdctl-no|ibrs-all|skip-l1dfl-vmentry|.*-no)$/;

/**
 * @limit Emulation: A model is refused if qemu lacks its instructions, as with `Skylake-Server` and AVX-512, since its
 * tests would take another path and pass under its name. TSX is not counted.
 * @limit Emulation: qemu does not refuse every instruction that a model lacks. Version 7.2 runs SSE2 on `pentium3`,
 * `vbroadcastss` on `SandyBridge`, `xxspltib` on `power8`, and most of z14 and z15 on any s390x.
 */
export async function checkCpuModels(steps: Steps, emulation: Emulation): Promise<void> {
  const named = emulation.cpus.filter((cpu) => cpu !== DEFAULT_CPU);
  const faults = await Promise.all(named.map((cpu) => tryModel(steps, emulation, cpu)));
  const [fault] = faults.filter(Boolean);
  if (fault) throw new UserError(fault);
}

async function tryModel(steps: Steps, { emulator }: Emulation, cpu: string): Promise<string | undefined> {
  const model = qemuCpu(cpu, architectureOf(steps.leg.target.arch)).replaceAll(',check=off', '');
  const { stderr } = await steps.probe([emulator, '-cpu', model, '/bin/sh', '-c', ':']);
  const answer = readTrial(stderr);
  if (answer.isUnknown) {
    const [name = ''] = cpu.split(',');
    const models = modelsIn((await steps.probe([emulator, '-cpu', 'help'])).stdout);
    const all =
      models.length > MAX_LISTED ? `${emulator} -cpu help lists them.` : `It has: ${models.join(', ')}.`;
    return `${emulator} has no CPU model ${quoted(name)}.${didYouMean(name, models)} ${all}`;
  }
  if (answer.lacking.length > 0) {
    const without = [
      ...cpu.split(',').filter((part) => !answer.lacking.includes(part.replace(/=.*/, ''))),
      ...answer.lacking.map((feature) => `${feature}=off`),
    ].join(',');
    return (
      `${emulator} cannot be ${quoted(cpu)}: it lacks that model's ${answer.lacking.join(', ')}, so no test would use them. ` +
      `Test those on real hardware. For the rest of the model, write ${without}.`
    );
  }
  return (
    answer.refusal &&
    `${emulator} cannot make the CPU ${quoted(cpu)}: ${clip(answer.refusal, LONGEST_ANSWER)}`
  );
}

/** Reads what qemu prints when it is asked for a model. */
function readTrial(stderr: string): { isUnknown: boolean; lacking: string[]; refusal?: string } {
  const lines = stderr.split('\n').filter((line) => line.trim() && !NOT_A_PROGRAM.test(line));
  const features = lines.flatMap(
    (line) => /requested feature: .*?([\w-]+) \[bit \d+\]/.exec(line)?.[1] ?? [],
  );
  return {
    isUnknown: /unable to find CPU/i.test(stderr),
    lacking: [...new Set(features)].filter((feature) => !UNSEEN_BY_PROGRAMS.test(feature)),
    refusal: lines.find((line) => !/\bwarning: /.test(line)),
  };
}

/** The models in the output of `-cpu help`, without their numbered versions. */
function modelsIn(help: string): string[] {
  const [list = ''] = help.split(/\n\s*\n/);
  return [...list.matchAll(/^(?:x86|s390|PowerPC|MIPS)? *'?([\w.+-]+)/gm)]
    .flatMap(([, model]) => model ?? [])
    .filter((model) => !/^Available$|-v\d+$|-base$|_v\d/.test(model));
}
