// What a board says of itself.
import { describeMachine, type Machine } from '../../../os/machine.js';
import { clip } from '../../../text/clip.js';
import { oneLine } from '../../../text/printable.js';
import { architectureOf } from '../../model/architectures.js';
import { BOARD_FOLDER } from './agent/install.js';

export interface Facts {
  readonly system: string;
  readonly machine: Machine & { readonly model?: string };
  /** The names in our folder there. */
  readonly kept: readonly string[];
}

const SEPARATOR = 'runtime-ci-fact';
const QUESTIONS = [
  'uname -s',
  'uname -m',
  'nproc',
  'cat /proc/cpuinfo',
  'cat /proc/device-tree/model',
  `ls ${BOARD_FOLDER}`,
];

export const FACTS_SCRIPT: string = QUESTIONS.map((each) => `echo ${SEPARATOR}; ${each}`).join('; ');

/** `kernel` is what `uname -m` prints. That tells no byte order for MIPS, and `armv8l` is a 32-bit system on ARMv8. */
export function canRun(kernel: string, target: string): boolean {
  const { cross, runsOn } = architectureOf(target);
  return [target.replace(/el$/, ''), cross?.processor, runsOn].includes(kernel.replace('armv8l', 'armv7l'));
}

/** What a login script prints comes before the first answer. */
export function factsIn(printed: string): Facts | undefined {
  const answers = printed.split(`${SEPARATOR}\n`).slice(1);
  if (answers.length !== QUESTIONS.length) return undefined;
  const [system = '', arch = '', cores = '', cpuinfo = '', model = '', kept = ''] = answers;
  const line = (text: string): string => clip(oneLine(text).trim(), 200);
  const machine = describeBoard(line(arch), cpuinfo, Math.max(Math.trunc(Number(cores)) || 1, 1));
  return {
    system: line(system),
    machine: { ...machine, cpu: line(machine.cpu), model: line(model) || undefined },
    kept: kept.split('\n'),
  };
}

function describeBoard(arch: string, cpuinfo: string, cores: number): Machine {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}[ \t]*: *(.+)$`, 'm').exec(cpuinfo)?.[1];
  if (field('CPU part')) {
    const machine = describeMachine('aarch64', cpuinfo, cores);
    return { ...machine, arch, cpu: arch === 'aarch64' ? machine.cpu : machine.cpu.replace(/^ARM64/, 'ARM') };
  }
  const machine = describeMachine(arch, cpuinfo, cores);
  // As RISC-V's, POWER's and IBM Z's kernels put it.
  return {
    ...machine,
    cpu: field('uarch') ?? field('cpu') ?? machine.cpu,
    features: field('isa')?.split('_') ?? field('features')?.trim().split(' ') ?? machine.features,
  };
}
