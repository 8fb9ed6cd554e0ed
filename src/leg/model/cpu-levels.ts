// Each architecture's baseline, and the levels above it. architectures.ts puts them in its table.

export interface CpuLevel {
  /** Absent where the architecture has no such names, and code is described by its features. */
  readonly name?: string;
  /** Matches the predefined macros of a compiler that may use an instruction of this level. */
  readonly macro: RegExp;
  /** Its features, as instruction-sets.ts names them. Default: every optional one. */
  readonly features?: readonly string[];
}

export interface Baseline {
  readonly name: string;
  /** The flags that may put a compiler on the baseline, the one that yields best to a project's own first. */
  readonly flags: readonly string[];
  /** From the lowest to the highest. */
  readonly levels: readonly CpuLevel[];
}

const X86_LEVELS: readonly CpuLevel[] = [
  {
    name: 'x86-64-v2',
    macro: /__(SSE3|POPCNT)__/,
    features: ['SSE3', 'SSSE3', 'SSE4.1', 'SSE4.2', 'POPCNT', 'CMPXCHG16B'],
  },
  {
    name: 'x86-64-v3',
    macro: /__(AVX|BMI2?|LZCNT|MOVBE)__/,
    features: ['AVX', 'AVX2', 'BMI1', 'BMI2', 'F16C', 'FMA', 'LZCNT', 'MOVBE', 'XSAVE'],
  },
  {
    name: 'x86-64-v4',
    macro: /__AVX512F__/,
    features: ['AVX-512F', 'AVX-512VL', 'AVX-512BW', 'AVX-512DQ', 'AVX-512CD'],
  },
];

export const BASELINES = {
  x86_64: { name: 'x86-64', flags: ['-march=x86-64'], levels: X86_LEVELS },
  i686: {
    name: 'i686',
    flags: ['-march=i686'],
    levels: X86_LEVELS.map(({ macro, features }) => ({ macro, features })),
  },
  aarch64: {
    name: 'armv8-a',
    // A -march would win over the project's -mcpu, wherever it stood.
    flags: ['-mcpu=generic', '-march=armv8-a'],
    levels: [{ macro: /__ARM_FEATURE_(ATOMICS|CRC32|AES|SHA2|QRDMX|DOTPROD|SVE|FP16_\w+)\b/ }],
  },
  riscv64: {
    name: 'rv64gc',
    flags: ['-march=rv64gc'],
    levels: [{ macro: /__riscv_(vector|zb[abcs]|zcb|zfa|zfh|zicond)\b/ }],
  },
  ppc64le: { name: 'POWER8', flags: ['-mcpu=power8'], levels: [{ macro: /_ARCH_PWR9\b/ }] },
  s390x: { name: 'z196', flags: ['-march=z196'], levels: [{ macro: /__ARCH__ [1-9]\d/ }] },
} as const satisfies Record<string, Baseline>;

/** A compiler's flag that names a whole CPU, and so takes the place of its default. */
export const NAMES_CPU: RegExp = /(^|[\s=])-m(arch|cpu)=/;

/** A compiler's flag that names a CPU, or adds a feature to it. */
export const CHOOSES_INSTRUCTIONS: RegExp =
  /^-m(arch=|cpu=|fpu=|avx|sss?e[34]|fma|bmi|f16c|lzcnt|popcnt|movbe|needed)/;

/** How many levels above the baseline a compiler with these predefined macros may go. */
export function heightOfMacros({ levels }: Baseline, macros: string): number {
  return levels.findLastIndex(({ macro }) => macro.test(macros)) + 1;
}

/** How many levels above the baseline code with these features is. */
export function heightOfFeatures({ levels }: Baseline, used: readonly string[]): number {
  return levels.findLastIndex(({ features }) => used.some((name) => features?.includes(name) ?? true)) + 1;
}

/** Such as `x86-64-v3`, `x86-64-v2 with AES-NI` or `armv8-a with dotprod, SVE`. */
export function describeLevel(baseline: Baseline, used: readonly string[], atLeast: number = 0): string {
  const height = Math.max(heightOfFeatures(baseline, used), atLeast);
  const named = baseline.levels.slice(0, height).filter(({ name }) => name !== undefined);
  const others = used.filter((feature) => !named.some(({ features }) => features?.includes(feature)));
  const level = named.at(-1)?.name ?? baseline.name;
  return others.length > 0 ? `${level} with ${others.join(', ')}` : level;
}
