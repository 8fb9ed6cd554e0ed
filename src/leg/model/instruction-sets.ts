// The optional features of each architecture, as GNU as knows them. architectures.ts puts them in its table.

export interface InstructionSet {
  /** The assembler's option for a CPU with no optional feature. */
  readonly base: string;
  /** Each feature, with the option that adds it. One that implies another comes after it. */
  readonly features: readonly (readonly [name: string, option: string])[];
  /** What the assembler needs in order to read the disassembler's text. */
  readonly prelude?: string;
  readonly options?: readonly string[];
  /** How to read a whole file's code. It is absent where compilers put data among the instructions. */
  readonly listing?: Listing;
}

export interface Listing {
  /** objdump's. */
  readonly options: readonly string[];
  /** The instructions that every CPU runs, if only as no-ops, and the padding, although the assembler may refuse them. */
  readonly anywhere: RegExp;
  /** An instruction that asks the CPU for its features. */
  readonly asksCpu?: RegExp;
}

function instructionSet(prefix: string, base: string, features: Record<string, string>): InstructionSet {
  return {
    base: prefix + base,
    features: Object.entries(features).map(([name, suffix]) => [name, prefix + suffix]),
  };
}

const A64_FEATURES = instructionSet('-march=', 'armv8-a', {
  LSE: 'armv8-a+lse',
  RDM: 'armv8-a+rdma',
  CRC32: 'armv8-a+crc',
  AES: 'armv8-a+aes',
  SHA2: 'armv8-a+sha2',
  'ARMv8.2': 'armv8.2-a',
  dotprod: 'armv8.2-a+dotprod',
  fp16: 'armv8.2-a+fp16',
  fp16fml: 'armv8.2-a+fp16fml',
  i8mm: 'armv8.2-a+i8mm',
  bf16: 'armv8.2-a+bf16',
  RCpc: 'armv8.2-a+rcpc',
  SHA3: 'armv8.2-a+sha3',
  SM4: 'armv8.2-a+sm4',
  FCMA: 'armv8.2-a+compnum',
  SVE: 'armv8.2-a+sve',
  SVE2: 'armv8.2-a+sve2',
  'SVE with i8mm': 'armv8.2-a+sve+i8mm',
  'SVE with bf16': 'armv8.2-a+sve+bf16',
  'SVE2 BitPerm': 'armv8.2-a+sve2-bitperm',
  SME: 'armv8.2-a+sme',
});

export const A64: InstructionSet = {
  ...A64_FEATURES,
  listing: {
    options: [],
    anywhere: /^(bti|(paci|auti)[ab](sp|z|1716)|xpaclri|udf|\.word|adrp?|mrs)\b/,
    asksCpu: /^mrs .*\b(id_aa64|midr)/,
  },
};

export const A32: InstructionSet = {
  ...instructionSet('-march=', 'armv7-a+fp', {
    NEON: 'armv7-a+simd',
    VFPv4: 'armv7-a+neon-vfpv4',
    'integer division': 'armv7ve+simd',
    ARMv8: 'armv8-a+crc+crypto',
    dotprod: 'armv8.2-a+dotprod',
    fp16: 'armv8.2-a+fp16',
    i8mm: 'armv8.2-a+simd+i8mm',
    bf16: 'armv8.2-a+simd+bf16',
  }),
  prelude: '.syntax unified',
};

const X86_FEATURES = {
  SSE: '+sse',
  SSE2: '+sse2',
  SSE3: '+sse3',
  SSSE3: '+ssse3',
  'SSE4.1': '+sse4.1',
  POPCNT: '+popcnt',
  CMPXCHG16B: '+cx16',
  'SSE4.2': '+sse4.2',
  SSE4a: '+sse4a',
  LZCNT: '+lzcnt',
  MOVBE: '+movbe',
  'AES-NI': '+aes',
  PCLMULQDQ: '+pclmul',
  SHA: '+sha',
  RDRAND: '+rdrnd',
  RDSEED: '+rdseed',
  ADX: '+adx',
  XSAVE: '+xsave',
  RTM: '+rtm',
  BMI1: '+bmi',
  BMI2: '+bmi2',
  AVX: '+avx+aes+pclmul',
  F16C: '+f16c',
  FMA: '+fma',
  FMA4: '+fma4',
  XOP: '+xop',
  AVX2: '+avx2',
  GFNI: '+avx+gfni',
  VAES: '+avx2+vaes',
  VPCLMULQDQ: '+avx2+vpclmulqdq',
  'AVX-VNNI': '+avx_vnni',
  'AVX-512F': '+avx512f',
  'AVX-512VL': '+avx512vl',
  ...Object.fromEntries(
    ['BW', 'DQ', 'CD'].map((name) => [`AVX-512${name}`, `+avx512vl+avx512${name.toLowerCase()}`]),
  ),
  'AVX-512 IFMA': '+avx512vl+avx512ifma',
  'AVX-512 VBMI': '+avx512vl+avx512vbmi',
  ...Object.fromEntries(
    ['VBMI2', 'VNNI', 'VPOPCNTDQ', 'BITALG', 'BF16', 'FP16'].map((name) => [
      `AVX-512 ${name}`,
      `+avx512vl+avx512_${name.toLowerCase()}`,
    ]),
  ),
  'AVX-512 with GFNI': '+avx512vl+gfni',
  'AVX-512 with VAES': '+avx512vl+vaes',
  'AVX-512 with VPCLMULQDQ': '+avx512vl+vpclmulqdq',
  AMX: '+amx_tile+amx_int8+amx_bf16',
};

const X86_LISTING: Listing = {
  options: ['--insn-width=16'],
  // Compilers write tzcnt for the baseline, where it runs as bsf. xgetbv follows a check with cpuid.
  anywhere:
    /^(tzcnt|xgetbv|endbr|rdssp|incssp|prefetch|pause|ud[012]|rdtscp|(notrack|bnd|data16|addr32|cs|rex[.\w]*) |nop|call|j[a-z]+ )/,
  asksCpu: /^cpuid/,
};

export const X86_64: InstructionSet = {
  ...instructionSet('-march=generic64', '', X86_FEATURES),
  options: ['--64'],
  listing: X86_LISTING,
};
export const X86_32: InstructionSet = {
  ...instructionSet('-march=i686', '', X86_FEATURES),
  options: ['--32'],
  listing: X86_LISTING,
};

const RISC_V_FEATURES = instructionSet('-march=rv64gc', '', {
  'the vector extension (V)': 'v',
  ...Object.fromEntries(
    ['Zba', 'Zbb', 'Zbc', 'Zbs', 'Zbkb', 'Zkn', 'Zks', 'Zfh', 'Zfa', 'Zicond', 'Zicboz', 'Zcb'].map(
      (name) => [name, `_${name.toLowerCase()}`],
    ),
  ),
  ...Object.fromEntries(['Zvbb', 'Zvbc', 'Zvkn'].map((name) => [name, `v_${name.toLowerCase()}`])),
});

export const RISC_V: InstructionSet = {
  ...RISC_V_FEATURES,
  // An alias would hide that an instruction has one of the newer compressed forms.
  listing: { options: ['-Mno-aliases'], anywhere: /^(c\.)?(unimp|j|jal|beqz|bnez)\b|^c\.addi zero/ },
};

export const POWER: InstructionSet = {
  ...instructionSet('-mpower', '8', { POWER9: '9', POWER10: '10' }),
  options: ['-mregnames'],
};

export const IBM_Z: InstructionSet = instructionSet('-march=', 'z196', {
  zEC12: 'zEC12',
  'the vector facility of z13': 'z13',
  z14: 'z14',
  z15: 'arch13',
  z16: 'arch14',
});
