import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { type PortableSystem, portableSystem } from './system.js';

export interface Machine {
  /** Absent on Linux. */
  readonly os?: PortableSystem;
  readonly arch: string;
  readonly cpu: string;
  readonly features: string[];
  readonly cores: number;
}

const ARCH_NAMES: Readonly<Record<string, string>> = { x64: 'x86_64', arm64: 'aarch64' };
const X86_VECTOR_FEATURES = /^(sse4_2|avx|fma|f16c|amx)/;

/** ARM's kernel gives a CPU's implementer and part numbers, and no name. */
const ARM_CORES: Readonly<Record<string, string>> = {
  '0x41 0xd03': 'Cortex-A53',
  '0x41 0xd05': 'Cortex-A55',
  '0x41 0xd07': 'Cortex-A57',
  '0x41 0xd08': 'Cortex-A72',
  '0x41 0xd0b': 'Cortex-A76',
  '0x41 0xd0c': 'Neoverse-N1',
  '0x41 0xd40': 'Neoverse-V1',
  '0x41 0xd41': 'Cortex-A78',
  '0x41 0xd42': 'Cortex-A78AE',
  '0x41 0xd49': 'Neoverse-N2',
  '0x41 0xd4f': 'Neoverse-V2',
  '0x46 0x001': 'A64FX',
  '0xc0 0xac3': 'AmpereOne',
};

export function thisMachine(): Machine {
  const os = portableSystem();
  const arch = ARCH_NAMES[process.arch] ?? process.arch;
  const cores = availableParallelism();
  if (os) return { os, arch, cpu: cpus()[0]?.model.trim() || arch, features: [], cores };
  const cpuinfo = existsSync('/proc/cpuinfo') ? readFileSync('/proc/cpuinfo', 'utf8') : '';
  return describeMachine(arch, cpuinfo, cores);
}

export function describeMachine(arch: string, cpuinfo: string, cores: number): Machine {
  const field = (name: string): string => new RegExp(`^${name}[ \t]*: *(.*)$`, 'm').exec(cpuinfo)?.[1] ?? '';
  if (arch !== 'aarch64') {
    const features = field('flags').split(' ');
    return {
      arch,
      cpu: field('model name') || arch,
      features: features.filter((f) => X86_VECTOR_FEATURES.test(f)),
      cores,
    };
  }
  const implementer = field('CPU implementer');
  const part = field('CPU part');
  const cpu = ARM_CORES[`${implementer} ${part}`] ?? `ARM64 (implementer ${implementer}, part ${part})`;
  return { arch, cpu, features: field('Features').split(' ').filter(Boolean), cores };
}
