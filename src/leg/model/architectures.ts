// All that is known of each architecture. A new one is a row.
import { UserError } from '../../errors/errors.js';
import { type Baseline, BASELINES } from './cpu-levels.js';
import type { ElfKind } from './elf.js';
import { A32, A64, IBM_Z, type InstructionSet, POWER, RISC_V, X86_32, X86_64 } from './instruction-sets.js';
import { CORTEX_M } from './systems.js';

export interface Architecture {
  readonly name: string;
  readonly elf: ElfKind;
  readonly emulator: string;
  /** The model of a leg with no `cpus`. qemu's own default may have every feature, and hide a missing check for one. */
  readonly baselineCpu: string;
  /** What cross-compiling needs. An architecture without it needs a toolchain of the project's own. */
  readonly cross?: Cross;
  readonly instructions?: InstructionSet;
  /** What a package is compiled for, unless its project asks for more. */
  readonly baseline?: Baseline;
  /** The name that readelf prints. */
  readonly machineName?: string;
  /** Its name in an archive's, if that differs. */
  readonly inArchives?: string;
  /** The 64-bit architecture whose hosts may run its programs themselves. */
  readonly runsOn?: string;
  /** The group whose spelling of CPU models it shares. The `arm.*` settings are for `arm`. */
  readonly family?: 'arm' | 'x86';
}

export interface Cross {
  readonly triple: string;
  /** As `uname -m` has it. */
  readonly processor: string;
  readonly mesonFamily: string;
  /** In `@platforms//cpu`. */
  readonly bazelCpu: string;
  readonly gccFlags?: readonly string[];
}

/** Stands for whichever model qemu chooses. */
export const DEFAULT_CPU: string = 'default';

const elf = (machine: number, bits: 32 | 64, order: ElfKind['order']): ElfKind => ({ machine, bits, order });
const cross = (triple: string, processor: string, mesonFamily: string, bazelCpu: string): Cross => ({
  triple,
  processor,
  mesonFamily,
  bazelCpu,
});
const emulatedOnly = (name: string, kind: ElfKind): Architecture => ({
  name,
  elf: kind,
  emulator: `qemu-${name}`,
  baselineCpu: DEFAULT_CPU,
});

const ARCHITECTURES: readonly Architecture[] = [
  {
    name: 'x86_64',
    family: 'x86',
    elf: elf(62, 64, 'little'),
    machineName: 'Advanced Micro Devices X86-64',
    emulator: 'qemu-x86_64',
    baselineCpu: 'qemu64',
    instructions: X86_64,
    baseline: BASELINES.x86_64,
  },
  {
    name: 'i686',
    family: 'x86',
    elf: elf(3, 32, 'little'),
    machineName: 'Intel 80386',
    runsOn: 'x86_64',
    emulator: 'qemu-i386',
    baselineCpu: 'qemu32',
    cross: cross('i686-linux-gnu', 'i686', 'x86', 'x86_32'),
    instructions: X86_32,
    baseline: BASELINES.i686,
  },
  {
    name: 'aarch64',
    family: 'arm',
    elf: elf(183, 64, 'little'),
    machineName: 'AArch64',
    inArchives: 'arm64',
    emulator: 'qemu-aarch64',
    baselineCpu: 'cortex-a53',
    cross: cross('aarch64-linux-gnu', 'aarch64', 'aarch64', 'aarch64'),
    instructions: A64,
    baseline: BASELINES.aarch64,
  },
  {
    name: 'armhf',
    family: 'arm',
    elf: elf(40, 32, 'little'),
    machineName: 'ARM',
    runsOn: 'aarch64',
    emulator: 'qemu-arm',
    baselineCpu: 'cortex-a7',
    // As TensorFlow's elinux_armhf does. Without the flag GCC has no __fp16 on this target.
    cross: { ...cross('arm-linux-gnueabihf', 'armv7l', 'arm', 'armv7'), gccFlags: ['-mfp16-format=ieee'] },
    instructions: A32,
  },
  {
    name: 'riscv64',
    elf: elf(243, 64, 'little'),
    machineName: 'RISC-V',
    emulator: 'qemu-riscv64',
    baselineCpu: 'rv64',
    cross: cross('riscv64-linux-gnu', 'riscv64', 'riscv64', 'riscv64'),
    instructions: RISC_V,
    baseline: BASELINES.riscv64,
  },
  {
    name: 'ppc64le',
    elf: elf(21, 64, 'little'),
    machineName: 'PowerPC64',
    emulator: 'qemu-ppc64le',
    // Ubuntu's C library does not start on power8.
    baselineCpu: 'power9',
    // Older releases of @platforms have no ppc64le, and Bazel itself calls such a host ppc.
    cross: cross('powerpc64le-linux-gnu', 'ppc64le', 'ppc64', 'ppc'),
    instructions: POWER,
    baseline: BASELINES.ppc64le,
  },
  {
    name: 's390x',
    elf: elf(22, 64, 'big'),
    machineName: 'IBM S/390',
    emulator: 'qemu-s390x',
    // qemu refuses the real models, whose cryptography it lacks.
    baselineCpu: 'qemu',
    cross: cross('s390x-linux-gnu', 's390x', 's390x', 's390x'),
    instructions: IBM_Z,
    baseline: BASELINES.s390x,
  },
  emulatedOnly('aarch64_be', elf(183, 64, 'big')),
  emulatedOnly('alpha', elf(0x9026, 64, 'little')),
  emulatedOnly('armeb', elf(40, 32, 'big')),
  emulatedOnly('hexagon', elf(164, 32, 'little')),
  emulatedOnly('hppa', elf(15, 32, 'big')),
  emulatedOnly('loongarch64', elf(258, 64, 'little')),
  emulatedOnly('m68k', elf(4, 32, 'big')),
  emulatedOnly('microblaze', elf(189, 32, 'big')),
  emulatedOnly('microblazeel', elf(189, 32, 'little')),
  emulatedOnly('mips', elf(8, 32, 'big')),
  emulatedOnly('mipsel', elf(8, 32, 'little')),
  emulatedOnly('mips64', elf(8, 64, 'big')),
  emulatedOnly('mips64el', elf(8, 64, 'little')),
  emulatedOnly('or1k', elf(92, 32, 'big')),
  emulatedOnly('ppc', elf(20, 32, 'big')),
  { ...emulatedOnly('ppc64', elf(21, 64, 'big')), instructions: POWER, machineName: 'PowerPC64' },
  emulatedOnly('riscv32', elf(243, 32, 'little')),
  emulatedOnly('sh4', elf(42, 32, 'little')),
  emulatedOnly('sh4eb', elf(42, 32, 'big')),
  emulatedOnly('sparc', elf(2, 32, 'big')),
  emulatedOnly('sparc32plus', elf(18, 32, 'big')),
  emulatedOnly('sparc64', elf(43, 64, 'big')),
  emulatedOnly('xtensa', elf(94, 32, 'little')),
  emulatedOnly('xtensaeb', elf(94, 32, 'big')),
];

export function architectureOf(name: string): Architecture {
  const found = ARCHITECTURES.find((row) => row.name === name);
  if (!found) throw new UserError(`There is no architecture called ${name}.`);
  return found;
}

/** Whether `arch`, of any system, is one that the `arm.*` settings are for. */
export function isArm(arch: string): boolean {
  return (
    arch === CORTEX_M.triple || ARCHITECTURES.some(({ name, family }) => name === arch && family === 'arm')
  );
}

export function architectureOfElf({ machine, bits, order }: ElfKind): Architecture | undefined {
  return ARCHITECTURES.find(
    ({ elf: kind }) => kind.machine === machine && kind.bits === bits && kind.order === order,
  );
}

export function describeElf(kind: ElfKind): string {
  return architectureOfElf(kind)?.name ?? `${kind.bits}-bit ELF machine ${kind.machine}`;
}

/** Whether readelf's name for a machine shows that a file is not for `arch`. */
export function isOtherMachine(machineName: string, arch: string): boolean {
  const own = architectureOf(arch).machineName;
  return own ? machineName !== own : ARCHITECTURES.some((row) => row.machineName === machineName);
}
