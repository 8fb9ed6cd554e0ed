export const id = 2387;
export const ids = [2387];
export const modules = {

/***/ 3166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PLATFORMS)
/* harmony export */ });
const PLATFORMS = [
    { name: 'linux_x86', arch: 'x86_64', cuda: false, cross: false },
    { name: 'linux_x86_cuda', arch: 'x86_64', cuda: true, cross: false },
    { name: 'linux_arm64', arch: 'aarch64', cuda: false, cross: false },
    { name: 'linux_arm64_cuda', arch: 'aarch64', cuda: true, cross: false },
    { name: 'linux_arm64_cross_compile', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_aarch64', arch: 'aarch64', cuda: false, cross: true },
    { name: 'elinux_armhf', arch: 'armhf', cuda: false, cross: true },
    { name: 'linux_riscv64', arch: 'riscv64', cuda: false, cross: true },
    { name: 'linux_ppc64le', arch: 'ppc64le', cuda: false, cross: true },
    { name: 'linux_s390x', arch: 's390x', cuda: false, cross: true },
    { name: 'linux_i686', arch: 'i686', cuda: false, cross: true },
];


/***/ }),

/***/ 55093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rk: () => (/* binding */ DEFAULT_CPU),
  NJ: () => (/* binding */ architectureOf),
  Og: () => (/* binding */ architectureOfElf),
  Rg: () => (/* binding */ describeElf),
  AG: () => (/* binding */ isOtherMachine)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/model/cpu-levels.ts
var cpu_levels = __webpack_require__(76898);
;// CONCATENATED MODULE: ./src/leg/model/instruction-sets.ts
// The optional features of each architecture, as GNU as knows them. architectures.ts puts them in its table.
function instructionSet(prefix, base, features) {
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
const A64 = {
    ...A64_FEATURES,
    listing: {
        options: [],
        anywhere: /^(bti|(paci|auti)[ab](sp|z|1716)|xpaclri|udf|\.word|adrp?|mrs)\b/,
        asksCpu: /^mrs .*\b(id_aa64|midr)/,
    },
};
const A32 = {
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
    ...Object.fromEntries(['BW', 'DQ', 'CD'].map((name) => [`AVX-512${name}`, `+avx512vl+avx512${name.toLowerCase()}`])),
    'AVX-512 IFMA': '+avx512vl+avx512ifma',
    'AVX-512 VBMI': '+avx512vl+avx512vbmi',
    ...Object.fromEntries(['VBMI2', 'VNNI', 'VPOPCNTDQ', 'BITALG', 'BF16', 'FP16'].map((name) => [
        `AVX-512 ${name}`,
        `+avx512vl+avx512_${name.toLowerCase()}`,
    ])),
    'AVX-512 with GFNI': '+avx512vl+gfni',
    'AVX-512 with VAES': '+avx512vl+vaes',
    'AVX-512 with VPCLMULQDQ': '+avx512vl+vpclmulqdq',
    AMX: '+amx_tile+amx_int8+amx_bf16',
};
const X86_LISTING = {
    options: ['--insn-width=16'],
    // Compilers write tzcnt for the baseline, where it runs as bsf. xgetbv follows a check with cpuid.
    anywhere: /^(tzcnt|xgetbv|endbr|rdssp|incssp|prefetch|pause|ud[012]|rdtscp|(notrack|bnd|data16|addr32|cs|rex[.\w]*) |nop|call|j[a-z]+ )/,
    asksCpu: /^cpuid/,
};
const X86_64 = {
    ...instructionSet('-march=generic64', '', X86_FEATURES),
    options: ['--64'],
    listing: X86_LISTING,
};
const X86_32 = {
    ...instructionSet('-march=i686', '', X86_FEATURES),
    options: ['--32'],
    listing: X86_LISTING,
};
const RISC_V_FEATURES = instructionSet('-march=rv64gc', '', {
    'the vector extension (V)': 'v',
    ...Object.fromEntries(['Zba', 'Zbb', 'Zbc', 'Zbs', 'Zbkb', 'Zkn', 'Zks', 'Zfh', 'Zfa', 'Zicond', 'Zicboz', 'Zcb'].map((name) => [name, `_${name.toLowerCase()}`])),
    ...Object.fromEntries(['Zvbb', 'Zvbc', 'Zvkn'].map((name) => [name, `v_${name.toLowerCase()}`])),
});
const RISC_V = {
    ...RISC_V_FEATURES,
    // An alias would hide that an instruction has one of the newer compressed forms.
    listing: { options: ['-Mno-aliases'], anywhere: /^(c\.)?(unimp|j|jal|beqz|bnez)\b|^c\.addi zero/ },
};
const POWER = {
    ...instructionSet('-mpower', '8', { POWER9: '9', POWER10: '10' }),
    options: ['-mregnames'],
};
const IBM_Z = instructionSet('-march=', 'z196', {
    zEC12: 'zEC12',
    'the vector facility of z13': 'z13',
    z14: 'z14',
    z15: 'arch13',
    z16: 'arch14',
});

;// CONCATENATED MODULE: ./src/leg/model/architectures.ts
// All that is known of each architecture. A new one is a row.



/** Stands for whichever model qemu chooses. */
const DEFAULT_CPU = 'default';
const elf = (machine, bits, order) => ({ machine, bits, order });
const cross = (triple, processor, mesonFamily, bazelCpu) => ({
    ...{ triple, processor, mesonFamily, bazelCpu },
});
const emulatedOnly = (name, kind) => ({
    ...{ name, elf: kind, emulator: `qemu-${name}`, baselineCpu: DEFAULT_CPU },
});
const ARCHITECTURES = [
    {
        name: 'x86_64',
        family: 'x86',
        elf: elf(62, 64, 'little'),
        machineName: 'Advanced Micro Devices X86-64',
        emulator: 'qemu-x86_64',
        baselineCpu: 'qemu64',
        instructions: X86_64,
        baseline: cpu_levels/* BASELINES */.tb.x86_64,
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
        baseline: cpu_levels/* BASELINES */.tb.i686,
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
        baseline: cpu_levels/* BASELINES */.tb.aarch64,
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
        baseline: cpu_levels/* BASELINES */.tb.riscv64,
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
        baseline: cpu_levels/* BASELINES */.tb.ppc64le,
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
        baseline: cpu_levels/* BASELINES */.tb.s390x,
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
function architectureOf(name) {
    const found = ARCHITECTURES.find((row) => row.name === name);
    if (!found)
        throw new errors/* UserError */.yo(`There is no architecture called ${name}.`);
    return found;
}
function architectureOfElf({ machine, bits, order }) {
    return ARCHITECTURES.find(({ elf: kind }) => kind.machine === machine && kind.bits === bits && kind.order === order);
}
function describeElf(kind) {
    return architectureOfElf(kind)?.name ?? `${kind.bits}-bit ELF machine ${kind.machine}`;
}
/** Whether readelf's name for a machine shows that a file is not for `arch`. */
function isOtherMachine(machineName, arch) {
    const own = architectureOf(arch).machineName;
    return own ? machineName !== own : ARCHITECTURES.some((row) => row.machineName === machineName);
}


/***/ }),

/***/ 39668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ compilersOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35470);


function compilersOf(leg) {
    const { CC = 'cc', CXX = 'c++', CUDACXX } = leg.env;
    if (!leg.target.cuda)
        return { cc: CC, cxx: CXX };
    return { cc: CC, cxx: CXX, nvcc: CUDACXX ?? (leg.image ? 'nvcc' : hostNvcc(leg.inherited)) };
}
/** NVIDIA's installers leave nvcc off PATH. */
function hostNvcc(env) {
    if (env.CUDACXX)
        return env.CUDACXX;
    const installed = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(env.CUDA_PATH ?? env.CUDA_HOME ?? '/usr/local/cuda', 'bin/nvcc');
    return (0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .K)('nvcc', env) || !(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .K)(installed, env) ? 'nvcc' : installed;
}


/***/ }),

/***/ 81964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ coverageFlags),
/* harmony export */   oM: () => (/* binding */ measuresCoverage),
/* harmony export */   rj: () => (/* binding */ countsFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93463);


function measuresCoverage({ settings }) {
    return settings.toolchain?.coverage ?? false;
}
/** For compiling and linking alike. gcov works most counts out from others, so a race would make lines seem to run. */
function coverageFlags(leg) {
    return measuresCoverage(leg) ? ['--coverage', '-fprofile-update=prefer-atomic'] : [];
}
/** Where tests write their counts if they cannot write beside the objects. A board shares this folder. */
function countsFolder(setup) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join((0,_setup_js__WEBPACK_IMPORTED_MODULE_1__/* .scratchBuildFolder */ .$)(setup), 'coverage-counts');
}


/***/ }),

/***/ 76898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LO: () => (/* binding */ CHOOSES_INSTRUCTIONS),
/* harmony export */   aF: () => (/* binding */ heightOfMacros),
/* harmony export */   iA: () => (/* binding */ heightOfFeatures),
/* harmony export */   tb: () => (/* binding */ BASELINES),
/* harmony export */   uH: () => (/* binding */ describeLevel),
/* harmony export */   yX: () => (/* binding */ NAMES_CPU)
/* harmony export */ });
// Each architecture's baseline, and the levels above it. architectures.ts puts them in its table.
const X86_LEVELS = [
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
const BASELINES = {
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
};
/** A compiler's flag that names a whole CPU, and so takes the place of its default. */
const NAMES_CPU = /(^|[\s=])-m(arch|cpu)=/;
/** A compiler's flag that names a CPU, or adds a feature to it. */
const CHOOSES_INSTRUCTIONS = /^-m(arch=|cpu=|fpu=|avx|sss?e[34]|fma|bmi|f16c|lzcnt|popcnt|movbe|needed)/;
/** How many levels above the baseline a compiler with these predefined macros may go. */
function heightOfMacros({ levels }, macros) {
    return levels.findLastIndex(({ macro }) => macro.test(macros)) + 1;
}
/** How many levels above the baseline code with these features is. */
function heightOfFeatures({ levels }, used) {
    return levels.findLastIndex(({ features }) => used.some((name) => features?.includes(name) ?? true)) + 1;
}
/** Such as `x86-64-v3`, `x86-64-v2 with AES-NI` or `armv8-a with dotprod, SVE`. */
function describeLevel(baseline, used, atLeast = 0) {
    const height = Math.max(heightOfFeatures(baseline, used), atLeast);
    const named = baseline.levels.slice(0, height).filter(({ name }) => name !== undefined);
    const others = used.filter((feature) => !named.some(({ features }) => features?.includes(feature)));
    const level = named.at(-1)?.name ?? baseline.name;
    return others.length > 0 ? `${level} with ${others.join(', ')}` : level;
}


/***/ }),

/***/ 65349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ cpuName),
/* harmony export */   z: () => (/* binding */ qemuCpu)
/* harmony export */ });
/* harmony import */ var _architectures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55093);
// How a CPU model is spelled: in reports, and for qemu.

/** The words with capitals in qemu's x86 models, which it matches by case. */
const X86_WORDS = new Map(`Broadwell Cascadelake ClearwaterForest Client Conroe Cooperlake Denverton Dhyana EPYC Genoa GraniteRapids Haswell
   IBPB IBRS Icelake IvyBridge KnightsMill Milan Nehalem noTSX Opteron_G1 Opteron_G2 Opteron_G3 Opteron_G4 Opteron_G5
   Penryn Rome SandyBridge SapphireRapids Server SierraForest Skylake Snowridge Turin Westmere YongFeng`
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word]));
/** The name in reports, from the one in lower case that the settings hold. */
function cpuName(model, { family }) {
    if (family !== 'x86')
        return model;
    return model.replace(/^[^,]+/, (name) => name.replace(/[^-]+/g, (word) => X86_WORDS.get(word) ?? word));
}
/** The value of `-cpu`, which is empty for qemu's own choice. */
function qemuCpu(model, { family }) {
    if (model === _architectures_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CPU */ .rk)
        return '';
    const added = [
        // qemu would start programs with vectors of at most 512 bits.
        /,sve\d+=/.test(model) && !model.includes('vector-length') && 'sve-default-vector-length=-1',
        // Without these two, qemu would add its remarks to the output of every test.
        /,v=(true|on)/.test(model) && !model.includes('vext_spec') && 'vext_spec=v1.0',
        family === 'x86' && 'check=off',
    ];
    return [model, ...added].filter(Boolean).join(',');
}


/***/ }),

/***/ 18578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nx: () => (/* binding */ toolkitCapabilities),
/* harmony export */   SF: () => (/* binding */ capabilitiesOf),
/* harmony export */   SR: () => (/* binding */ nvccFlags),
/* harmony export */   S_: () => (/* binding */ cmakeArchitectures),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   jO: () => (/* binding */ checkSupported),
/* harmony export */   k8: () => (/* binding */ runsOn)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _os_gpus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20590);



const majorOf = (number) => Math.floor(number / 10);
const dotted = (number) => (number / 10).toFixed(1);
/**
 * The capabilities of Jetsons, whose machine code is not that of the cards of their generation.
 * @limit GPUs: Machine code for a Jetson runs only on its exact capability.
 */
const TEGRA = new Set([53, 62, 72, 87]);
/** Machine code runs on later minor versions of its generation, and PTX on everything later. */
function runsOn({ number, suffix, ptx }, gpu) {
    // The tests themselves will tell.
    if (gpu.capability === _os_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_CAPABILITY */ .K2)
        return true;
    const card = Number(gpu.capability.replace('.', ''));
    if (suffix === 'a')
        return card === number;
    const isAkin = TEGRA.has(card) || TEGRA.has(number) ? card === number : majorOf(card) === majorOf(number);
    return card >= number && ((ptx && !suffix) || isAkin);
}
function capabilitiesOf(gpus) {
    const old = gpus.find((gpu) => gpu.capability === _os_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_CAPABILITY */ .K2);
    if (old) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Driver ${old.driver} cannot tell the capability of ${old.model}. Set cuda-capabilities, or use driver 510 or later.`);
    }
    return (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCapabilities */ .md)(gpus.map((gpu) => gpu.capability).join());
}
/** Each once, in order. PTX for a capability includes its machine code. */
function distinct(capabilities) {
    const sorted = capabilities.toSorted((a, b) => a.number - b.number || Number(a.ptx) - Number(b.ptx));
    return [
        ...new Map(sorted.map((capability) => [`${capability.number}${capability.suffix}`, capability])).values(),
    ];
}
/** From the output of `nvcc --list-gpu-code`, oldest first. */
function toolkitCapabilities(listing) {
    return [...listing.matchAll(/^sm_(\d+)\s*$/gm)].map(([, number]) => Number(number)).sort((a, b) => a - b);
}
function checkSupported(capabilities, supported) {
    const refused = capabilities.filter(({ number }) => !supported.includes(number));
    if (refused.length === 0)
        return;
    const names = refused.map((capability) => `${(0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .capabilityName */ .IN)(capability)} (${dotted(capability.number)})`);
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The installed CUDA toolkit cannot compile for ${names.join(', ')}. ` +
        `It supports ${dotted(Math.min(...supported))} to ${dotted(Math.max(...supported))}: ` +
        `${supported.map((number) => `sm_${number}`).join(', ')}. Set cuda-capabilities to some of those, or use another toolkit.`);
}
/** The value of `CMAKE_CUDA_ARCHITECTURES`. */
function cmakeArchitectures(capabilities) {
    return capabilities.map(({ number, suffix, ptx }) => `${number}${suffix}${ptx ? '' : '-real'}`).join(';');
}
function nvccFlags(capabilities) {
    return capabilities.flatMap(({ number, suffix, ptx }) => ['sm', ...(ptx ? ['compute'] : [])].map((code) => `-gencode=arch=compute_${number}${suffix},code=${code}_${number}${suffix}`));
}


/***/ }),

/***/ 34999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oU: () => (/* binding */ readElf),
/* harmony export */   og: () => (/* binding */ identifyingBytes),
/* harmony export */   os: () => (/* binding */ readDynamic)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const MAGIC = '\x7FELF';
const HEADER_BYTES = 64;
const MACHINE_AT = 18;
const SEGMENT = { load: 1, dynamic: 2, loader: 3 };
const TAG = { needed: 1, strings: 5, rpath: 15, runpath: 29 };
const EXECUTABLE = 1;
const LONGEST_STRING = 16 * 1024;
const LARGEST_TABLE = 64 * 1024;
/** How a file of that kind starts, and what it holds for its machine. */
function identifyingBytes({ machine, bits, order }) {
    const number = Buffer.from([machine % 256, machine >> 8]);
    return [
        Buffer.from([...Buffer.from(MAGIC), bits / 32, order === 'big' ? 2 : 1]),
        order === 'big' ? number.reverse() : number,
    ];
}
/** The headers of an ELF file, or undefined for any other file. */
function readElf(file) {
    return withElf(file, (elf) => ({
        ...elf.kind,
        codeSegments: elf
            .segments(SEGMENT.load)
            .filter(({ flags }) => flags & EXECUTABLE)
            .map(({ offset, address, size }) => ({ offset, address, size })),
        loader: elf.loader(),
    }));
}
/** Undefined for any other file, and for one that cannot be read. */
function readDynamic(file) {
    try {
        return withElf(file, dynamicOf);
    }
    catch {
        return undefined;
    }
}
function dynamicOf(elf) {
    const { machine, bits, order } = elf.kind;
    const tags = elf.dynamicTags();
    const strings = tags.find(({ tag }) => tag === TAG.strings)?.value ?? 0;
    const holder = elf.segments(SEGMENT.load).findLast(({ address }) => address <= strings);
    const stringsOf = (...wanted) => tags.flatMap(({ tag, value }) => holder && wanted.includes(tag) ? elf.text(strings - holder.address + holder.offset + value) : []);
    return {
        abi: `${bits} ${order} ${machine}`,
        loader: elf.loader(),
        needed: stringsOf(TAG.needed),
        searched: stringsOf(TAG.rpath, TAG.runpath).flatMap((list) => list.split(':')),
    };
}
function withElf(file, use) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        const header = readAt(descriptor, 0, HEADER_BYTES);
        return header.toString('latin1', 0, 4) === MAGIC ? use(new ElfFile(descriptor, header)) : undefined;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** What lies past the end of a damaged file reads as zeros. */
function readAt(descriptor, position, size) {
    const bytes = Buffer.alloc(Math.min(size, LARGEST_TABLE));
    if (Number.isSafeInteger(position + size))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, bytes, { position });
    return bytes;
}
class ElfFile {
    descriptor;
    header;
    kind;
    /** The bytes of an address. */
    width;
    isBig;
    constructor(descriptor, header) {
        this.descriptor = descriptor;
        this.header = header;
        [this.width, this.isBig] = [header[4] === 2 ? 8 : 4, header[5] === 2];
        this.kind = {
            machine: this.number(header, MACHINE_AT, 2),
            bits: this.width === 8 ? 64 : 32,
            order: this.isBig ? 'big' : 'little',
        };
    }
    segments(type) {
        const { header, width } = this;
        const entryBytes = width === 8 ? 56 : 32;
        const count = this.number(header, 32 + 3 * width, 2);
        return this.rows(this.number(header, 24 + width), count * entryBytes, entryBytes)
            .filter((row) => this.number(row, 0, 4) === type)
            .map((row) => ({
            flags: this.number(row, width === 8 ? 4 : 24, 4),
            offset: this.number(row, width),
            address: this.number(row, 2 * width),
            size: this.number(row, 4 * width),
        }));
    }
    loader() {
        const segment = this.segments(SEGMENT.loader).find(({ size }) => size > 0);
        return segment && this.text(segment.offset);
    }
    dynamicTags() {
        return this.segments(SEGMENT.dynamic)
            .slice(0, 1)
            .flatMap(({ offset, size }) => this.rows(offset, size, 2 * this.width))
            .map((row) => ({ tag: this.number(row, 0), value: this.number(row, this.width) }));
    }
    text(position) {
        const bytes = readAt(this.descriptor, position, LONGEST_STRING);
        return bytes.toString('utf8', 0, Math.max(bytes.indexOf(0), 0));
    }
    rows(position, size, rowBytes) {
        const table = readAt(this.descriptor, position, size);
        return Array.from({ length: Math.floor(table.length / rowBytes) }, (_, at) => table.subarray(at * rowBytes, (at + 1) * rowBytes));
    }
    number(bytes, at, size = this.width) {
        if (size === 8)
            return Number(this.isBig ? bytes.readBigUInt64BE(at) : bytes.readBigUInt64LE(at));
        return this.isBig ? bytes.readUIntBE(at, size) : bytes.readUIntLE(at, size);
    }
}


/***/ }),

/***/ 43611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ hostToolchain),
/* harmony export */   Kk: () => (/* binding */ emulationVariables),
/* harmony export */   QG: () => (/* binding */ isClang),
/* harmony export */   _c: () => (/* binding */ legEnvironment),
/* harmony export */   nw: () => (/* binding */ targetFlags)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78811);
/* harmony import */ var _architectures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55093);
/* harmony import */ var _cpu_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65349);





/** The leg's compilers and flags, in the variables that CMake, make, Meson and autoconf all read. */
function legEnvironment(settings, target, inherited) {
    const { crossTriple, sysroot } = target;
    const { toolchain = {}, env: own = {} } = settings;
    // The job's own compilers and flags are for the host's code.
    const base = { ...(crossTriple ? crossTools(crossTriple, sysroot) : inherited), ...own };
    const [cc, cxx] = [toolchain.cc ?? base.CC, toolchain.cxx ?? base.CXX];
    const flags = (name, added) => [base[name], (0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(added)].filter(Boolean).join(' ');
    const variables = {
        ...(crossTriple ? base : own),
        CC: cc && aimed(cc, target),
        CXX: cxx && aimed(cxx, target),
        CFLAGS: flags('CFLAGS', [...targetFlags(cc ?? '', target), ...(toolchain.cflags ?? [])]),
        CXXFLAGS: flags('CXXFLAGS', [...targetFlags(cxx ?? '', target), ...(toolchain.cxxflags ?? [])]),
        LDFLAGS: flags('LDFLAGS', toolchain.ldflags ?? []),
        ...emulationVariables(target, own),
    };
    // An empty variable would switch off a Makefile's own default, so it is set only to hide the job's.
    const isNeeded = (name, value) => value !== '' || name in own || Boolean(inherited[name]);
    const entries = Object.entries(variables).filter(([name, value]) => value !== undefined && isNeeded(name, value));
    return Object.fromEntries(entries);
}
function emulationVariables({ emulation, arch }, own) {
    if (!emulation)
        return {};
    const cpu = (0,_cpu_names_js__WEBPACK_IMPORTED_MODULE_4__/* .qemuCpu */ .z)(emulation.cpus[0] ?? '', (0,_architectures_js__WEBPACK_IMPORTED_MODULE_3__/* .architectureOf */ .NJ)(arch));
    return {
        QEMU_LD_PREFIX: emulation.sysroot,
        ...(cpu && { QEMU_CPU: cpu }),
        // The leak checker traces its own process, which qemu cannot emulate.
        LSAN_OPTIONS: own.LSAN_OPTIONS ?? 'detect_leaks=0',
    };
}
function isClang(compiler) {
    return (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(compiler).some((word) => !word.startsWith('-') && node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(word).includes('clang'));
}
/** One clang compiles for every architecture, and must be told which. */
function aimed(compiler, { crossTriple }) {
    const needsTarget = crossTriple && isClang(compiler) && !/\s--?target\b/.test(compiler);
    return needsTarget ? `${compiler} --target=${crossTriple}` : compiler;
}
function targetFlags(compiler, { crossTriple, arch, sysroot }) {
    if (!crossTriple)
        return [];
    const own = isClang(compiler) ? [] : ((0,_architectures_js__WEBPACK_IMPORTED_MODULE_3__/* .architectureOf */ .NJ)(arch).cross?.gccFlags ?? []);
    return [...own, ...(sysroot ? [`--sysroot=${sysroot}`] : [])];
}
/** What gives a step of a cross build the job's own compilers and flags back. The user's `env` stays. */
function hostToolchain({ target, settings, inherited }) {
    if (!target.crossTriple)
        return {};
    const names = [...Object.keys(crossTools(target.crossTriple)), 'CFLAGS', 'CXXFLAGS', 'LDFLAGS'];
    const valueOf = (name) => settings.env?.[name] ?? inherited[name];
    return {
        env: Object.fromEntries(names.flatMap((name) => (valueOf(name) ? [[name, valueOf(name) ?? '']] : []))),
        unset: names.filter((name) => !valueOf(name)),
    };
}
function crossTools(triple, sysroot = '') {
    // Debian calls the folder of i686's libraries by its older name.
    const multiarch = triple.replace('i686', 'i386');
    return {
        CC: `${triple}-gcc`,
        CXX: `${triple}-g++`,
        AR: `${triple}-ar`,
        RANLIB: `${triple}-ranlib`,
        STRIP: `${triple}-strip`,
        PKG_CONFIG_LIBDIR: `${sysroot}/usr/lib/${multiarch}/pkgconfig:${sysroot}/usr/share/pkgconfig`,
        PKG_CONFIG_SYSROOT_DIR: sysroot,
    };
}


/***/ }),

/***/ 19456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ LegError),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   cV: () => (/* binding */ ProjectFailure)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);

/** A fault of the set-up, which makes a leg `error`. */
class LegError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    evidence;
    name = 'LegError';
    constructor(message, evidence = {}) {
        super(message);
        this.evidence = evidence;
    }
}
/** The project's fault, such as a compile error. It alone makes a leg `failed`. */
class ProjectFailure extends LegError {
    name = 'ProjectFailure';
}
function evidenceOf(error) {
    return error instanceof LegError ? error.evidence : {};
}
function statusOf(error) {
    return error instanceof ProjectFailure ? 'failed' : 'error';
}


/***/ }),

/***/ 54268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Og: () => (/* binding */ nvccHostFlags),
/* harmony export */   Rf: () => (/* binding */ sanitizerFlags),
/* harmony export */   a2: () => (/* binding */ sanitizersOf),
/* harmony export */   aV: () => (/* binding */ lineFlags),
/* harmony export */   cj: () => (/* binding */ checkingFlags),
/* harmony export */   u: () => (/* binding */ addedFlags),
/* harmony export */   wo: () => (/* binding */ checkingVariables)
/* harmony export */ });
/* harmony import */ var _coverage_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81964);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43611);
/* harmony import */ var _packaging_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48229);



/** Another vendor's compiler may not know `-g1`. */
const GCC_OR_CLANG = /(^|[\s/-])(cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(-[\d.]+)?['"]?(\s|$)/;
function sanitizersOf({ settings }) {
    return [...new Set(settings.toolchain?.sanitizers)];
}
function sanitizerFlags(leg) {
    const sanitizers = sanitizersOf(leg);
    return [
        ...sanitizers.map((name) => `-fsanitize=${name}`),
        ...(sanitizers.includes('undefined') ? ['-fno-sanitize-recover=undefined'] : []),
        ...(sanitizers.length > 0 ? ['-fno-omit-frame-pointer'] : []),
    ];
}
/** For compiling and linking alike. Without them the leg would not check what it was asked to. */
function checkingFlags(leg) {
    return [...sanitizerFlags(leg), ...(0,_coverage_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageFlags */ .Qk)(leg)];
}
/**
 * Line tables, which change no code. They go first, so that a `-g` of the project's wins.
 * @limit Stacks: A leg that makes packages adds no `-g1`, so its stacks have no lines. An optimiser can drop a
 * caller's frame, or merge two lines.
 */
function lineFlags({ settings, compilers, runsTests, sharing }) {
    // A leg that only compiles may be filling a shared cache for those that test.
    const isWanted = (runsTests || sharing.cache !== undefined) && settings.tests?.stacks !== false;
    const isKnown = [compilers.cc, compilers.cxx].every((command) => GCC_OR_CLANG.test(command));
    return isWanted && isKnown && !(0,_packaging_js__WEBPACK_IMPORTED_MODULE_2__/* .makesPackages */ .j9)(settings) ? ['-g1'] : [];
}
/** They go with the compiler's command, where no `CFLAGS` of the project's can replace them. */
function addedFlags(leg) {
    return [...lineFlags(leg), ...(0,_packaging_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineFlags */ .Xz)(leg), ...checkingFlags(leg)];
}
/**
 * What nvcc passes on for host code. It calls GCC, whose checks need GCC's own runtime.
 * @limit Sanitizers: In a `.cu` file only the host's code is checked, and only when the compiler is GCC.
 */
function nvccHostFlags(leg) {
    const sanitizing = (0,_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .isClang */ .QG)(leg.compilers.cxx) ? [] : sanitizerFlags(leg);
    return [...lineFlags(leg), ...(0,_packaging_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineFlags */ .Xz)(leg), ...sanitizing].map((flag) => `-Xcompiler=${flag}`);
}
/**
 * The checking flags before the usual variables' values, those in `given` first. They reach a compiler that the
 * project chooses itself, another language's linker, and a build that the project starts.
 */
function checkingVariables(leg, given = {}) {
    const flags = checkingFlags(leg);
    if (flags.length === 0)
        return {};
    const env = { ...leg.inherited, ...leg.env, ...given };
    return Object.fromEntries(['CFLAGS', 'CXXFLAGS', 'LDFLAGS'].map((name) => [name, [...flags, env[name] ?? ''].join(' ').trim()]));
}


/***/ }),

/***/ 48229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ pathFreeFlags),
/* harmony export */   L6: () => (/* binding */ HEADER_FILE),
/* harmony export */   Si: () => (/* binding */ installFolder),
/* harmony export */   W8: () => (/* binding */ baselineCompilers),
/* harmony export */   Xz: () => (/* binding */ baselineFlags),
/* harmony export */   j9: () => (/* binding */ makesPackages),
/* harmony export */   kR: () => (/* binding */ workFolder),
/* harmony export */   lv: () => (/* binding */ FIXED_TIME),
/* harmony export */   wG: () => (/* binding */ prefixMaps)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);


/** 1980, the earliest time that a wheel can hold. */
const FIXED_TIME = '315532800';
const HEADER_FILE = /\.(h|hh|hpp|hxx|inc|inl|cuh)$/;
/** Where a package is worked on. It moves to `output-dir` only once it has passed its checks. */
function workFolder({ scratch }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(scratch, 'packaging', name);
}
function installFolder(setup) {
    return workFolder(setup, 'installed');
}
function makesPackages({ package: kinds = [] }) {
    return kinds.length > 0;
}
/**
 * Compiler flags that keep the names of the source and build folders out of a package's binaries.
 * @limit Packages: A leg that packages compiles with `-ffile-prefix-map`, so `__FILE__` is like `./src/a.c` in its
 * tests too, and sets `SOURCE_DATE_EPOCH` unless the job has.
 * @limit Packages: An archive's bytes still vary if the project writes the date or its own path into them, or sets
 * `CMAKE_C_FLAGS` outright. A wheel's and CUDA code's may vary too.
 */
function prefixMaps({ settings, source }, buildFolder) {
    const maps = [`${source}=.`, ...(buildFolder ? [`${buildFolder}=build`] : [])];
    return makesPackages(settings) ? (0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(maps.map((map) => `-ffile-prefix-map=${map}`)) : '';
}
/**
 * What puts a compiler whose default is newer on the architecture's baseline. It goes with the compiler's command, since
 * Meson and some projects put `CFLAGS` after their own flags, where it would overrule a `-march` of theirs.
 */
function baselineFlags({ toolchainFacts }) {
    return toolchainFacts?.baselineFlag ? [toolchainFacts.baselineFlag] : [];
}
/** `CC` and `CXX` with that flag, for a build that finds its compilers there. */
function baselineCompilers(leg) {
    const flags = (0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(baselineFlags(leg));
    return flags ? { CC: `${leg.compilers.cc} ${flags}`, CXX: `${leg.compilers.cxx} ${flags}` } : {};
}
/** The leg's `CFLAGS` and `CXXFLAGS` with the prefix maps added. */
function pathFreeFlags(leg, buildFolder) {
    const flags = prefixMaps(leg, buildFolder);
    if (!flags)
        return {};
    const env = { ...leg.inherited, ...leg.env };
    return Object.fromEntries(['CFLAGS', 'CXXFLAGS'].map((name) => [name, `${env[name] ?? ''} ${flags}`.trim()]));
}


/***/ }),

/***/ 17918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ cacheDirOf),
/* harmony export */   FD: () => (/* binding */ DEFAULT_OUTPUT_ROOT),
/* harmony export */   Hi: () => (/* binding */ absolutePath),
/* harmony export */   OB: () => (/* binding */ outputDirOf),
/* harmony export */   WU: () => (/* binding */ repositoryAround),
/* harmony export */   hH: () => (/* binding */ folderNameOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_matrix_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55851);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12600);





const DEFAULT_OUTPUT_ROOT = 'runtime-ci-output';
function outputDirOf(given, legName, origin) {
    return absolutePath(given ?? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(DEFAULT_OUTPUT_ROOT, folderNameOf(legName)), origin);
}
/** A leg of the matrix keeps its name. One that is named for its profiles may hold anything. */
function folderNameOf(legName) {
    const name = legName.replace(/^\.|[^\p{L}\p{M}\p{N}_.+ -]/gu, '_');
    return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(_config_matrix_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME_BYTES */ .ce)).read);
}
function cacheDirOf(given, origin) {
    return absolutePath(given ?? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(origin.env.XDG_CACHE_HOME || '~/.cache', 'runtime-ci'), origin);
}
function homeFolder(env) {
    try {
        return env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().homedir;
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('HOME is not set, and this user has no home folder. Set HOME, or give cache-dir.');
    }
}
/** No shell stands between a workflow and its inputs, so `~` is expanded here. */
function absolutePath(given, { cwd, env }) {
    return physical(node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(cwd, given.replace(/^~(?=\/|$)/, () => homeFolder(env))));
}
/** `place` with links resolved as far as it exists, so that paths can be compared. */
function physical(place) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place)
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(place)
        : node_path__WEBPACK_IMPORTED_MODULE_2___default().join(physical(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(place)), node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(place));
}
function repositoryAround(root, checkout) {
    for (let folder = root; folder !== node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(folder); folder = node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, '.git')))
            return folder;
        // Without git on the runner, the checkout is an unpacked archive.
        if (checkout !== undefined && folder === physical(checkout))
            return folder;
    }
    return root;
}


/***/ }),

/***/ 93463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ scratchBuildFolder),
/* harmony export */   O: () => (/* binding */ SCRATCH_BUILD)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const SCRATCH_BUILD = 'build';
/** Where a build goes that no cache keeps. */
function scratchBuildFolder({ scratch }) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(scratch, SCRATCH_BUILD);
}


/***/ }),

/***/ 99538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ authorizationOf),
/* harmony export */   Tc: () => (/* binding */ storageVariables),
/* harmony export */   a5: () => (/* binding */ withoutRemoteStorage),
/* harmony export */   gI: () => (/* binding */ sharingOf),
/* harmony export */   mK: () => (/* binding */ STORAGE_VARIABLES),
/* harmony export */   n4: () => (/* binding */ cacheClientOf),
/* harmony export */   qb: () => (/* binding */ sharingWarnings)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);


/**
 * @limit Caches: ccache speaks `http://` and `redis://`, and needs version 4.6 for a bearer token. Bazel speaks
 * `http://`, `https://`, `grpc://` and `grpcs://`.
 */
const SCHEMES = { ccache: ['http', 'redis'], Bazel: ['http', 'https', 'grpc', 'grpcs'] };
const ALL_SCHEMES = [...new Set(Object.values(SCHEMES).flat())];
function cacheClientOf(driver) {
    return driver === 'bazel' ? 'Bazel' : 'ccache';
}
/**
 * @limit Caches: Only what a leg compiles is written to a shared cache, and not what it takes from its own disk. A
 * remote executor stores what it builds, so pull requests and `no_upload` legs build locally.
 */
function sharingOf({ cache = {}, upload }, client, trust, env) {
    const ban = upload === false ? 'no_upload is set' : trust.pullRequest ? 'this is a pull request' : undefined;
    const login = env.RUNTIME_CI_CACHE_LOGIN?.trim() || undefined;
    const urls = (cache.read ?? false) || cache.push ? remoteUrls(cache, env) : [];
    const remote = urls
        .map((url) => parseRemote(url, 'cache.remote', ALL_SCHEMES, login))
        .findLast(({ url }) => SCHEMES[client].some((scheme) => url.startsWith(`${scheme}:`)));
    const executor = cache.execute && client === 'Bazel' && (cache.executor ?? env.RUNTIME_CI_REMOTE_EXECUTOR);
    return {
        ban,
        cache: remote && {
            ...remote,
            onlyOnDemand: trust.pullRequest && login !== undefined && remote.login === login,
        },
        pushes: Boolean(cache.push) && !ban,
        executor: executor && !ban ? parseRemote(executor, 'cache.executor', ['grpc', 'grpcs'], login) : undefined,
    };
}
function remoteUrls(cache, env) {
    return cache.remote ?? (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitList */ .r)(env.RUNTIME_CI_REMOTE_CACHE ?? '');
}
/** The message never repeats the value, which may hold a password. */
function parseRemote(text, key, schemes, login) {
    try {
        const { protocol, host, pathname, username, password, search, hash } = new URL(text.trim());
        if (schemes.includes(protocol.slice(0, -1)) && host && !search && !hash && !pathname.includes('|')) {
            const own = decodeURIComponent(password ? `${username}:${password}` : username);
            return { url: `${protocol}//${host}${pathname.replace(/\/+$/, '')}`, login: own || login };
        }
    }
    catch {
        // It gets the same message as a URL of the wrong kind.
    }
    const starts = schemes.map((scheme) => `${scheme}://`).join(', ');
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${key} must be a plain URL that starts with one of: ${starts}`);
}
function authorizationOf(login) {
    return login.includes(':') ? `Basic ${Buffer.from(login).toString('base64')}` : `Bearer ${login}`;
}
/** What the leg was asked to share and will not. `own` says what the project's .bazelrc provides. */
function sharingWarnings({ cache = {} }, sharing, client, own, env) {
    const warnings = [];
    const executes = sharing.executor !== undefined || (own.executor && !sharing.ban);
    if (((cache.read ?? false) || cache.push) && !sharing.cache && !own.cache && !executes) {
        warnings.push(remoteUrls(cache, env).length > 0
            ? `The shared cache was not used: ${client} speaks only ${SCHEMES[client].join(', ')}. Add such a URL to cache.remote.`
            : 'No shared cache is configured, so none was used. Set cache.remote or RUNTIME_CI_REMOTE_CACHE.');
    }
    if (cache.execute && !executes) {
        const why = client !== 'Bazel'
            ? 'it needs the Bazel driver'
            : sharing.ban
                ? `it writes to the service's cache, and ${sharing.ban}`
                : 'no service is configured in cache.executor or RUNTIME_CI_REMOTE_EXECUTOR';
        warnings.push(`The build runs here, without rbe: ${why}.`);
    }
    return warnings;
}
/** ccache had the second name before 4.7. */
const STORAGE_VARIABLES = ['CCACHE_REMOTE_STORAGE', 'CCACHE_SECONDARY_STORAGE'];
function storageVariables(value) {
    return Object.fromEntries(STORAGE_VARIABLES.map((name) => [name, value]));
}
/** For every step of a leg that may not write. An empty variable also overrides a ccache.conf. */
function withoutRemoteStorage({ ban }) {
    return ban ? storageVariables('') : {};
}


/***/ }),

/***/ 84526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ describeExit),
/* harmony export */   o: () => (/* binding */ signalOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** The signal that ended a program, which a shell or a container engine reports as 128 plus its number. */
function signalOf({ exitCode, signal }) {
    return signal ?? Object.entries(node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals).find(([, number]) => number + 128 === exitCode)?.[0];
}
function describeExit(exit) {
    const signal = signalOf(exit);
    return signal ? `killed by ${signal}` : `exit code ${exit.exitCode ?? ''}`;
}


/***/ }),

/***/ 10449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   J1: () => (/* binding */ HOST_PLATFORM),
/* harmony export */   fL: () => (/* binding */ adoptedTarget)
/* harmony export */ });
/* harmony import */ var _config_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28858);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _architectures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55093);
/* harmony import */ var _cpu_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65349);




/** The platform of a leg that names none. */
const HOST_PLATFORM = 'host';
function targetOf(named, request, settings, host) {
    const platform = platformFor(named, request, host);
    const { name, arch, cuda } = platform;
    const architecture = (0,_architectures_js__WEBPACK_IMPORTED_MODULE_1__/* .architectureOf */ .NJ)(arch);
    const foreign = arch !== host.arch;
    const plain = { platform: name, arch, cuda, toolPrefix: '' };
    if (cuda && boardOf(settings)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo("A CUDA leg cannot test on a board. For a Jetson's GPU, run the job on the Jetson. For its CPU, use a platform without CUDA.");
    }
    if (arch === 'x86_64' && !named && !boardOf(settings) && settings.arm?.['require-hardware']) {
        const unmetRequirement = 'This leg requires ARM hardware (arm.require-hardware), but this host is x86_64.';
        return { ...plain, unmetRequirement };
    }
    if (foreign && !platform.cross)
        return { ...plain, unmetRequirement: wrongHost(platform, host) };
    const crossTriple = foreign ? architecture.cross?.triple : undefined;
    return {
        ...plain,
        ...execution(architecture, settings, { cuda, host, sysroot: crossTriple ? `/usr/${crossTriple}` : '/' }),
        crossTriple,
        toolPrefix: crossTriple ? `${crossTriple}-` : '',
    };
}
/** The target of a leg with no platform, whose own toolchain turns out to be for another architecture. */
function adoptedTarget(own, settings, host) {
    const { arch, compiler, toolPrefix, sysroot, cpu } = own;
    const architecture = (0,_architectures_js__WEBPACK_IMPORTED_MODULE_1__/* .architectureOf */ .NJ)(arch);
    const baselineCpu = cpu ? (0,_cpu_names_js__WEBPACK_IMPORTED_MODULE_2__/* .cpuName */ .a)(cpu, architecture) : architecture.baselineCpu;
    return {
        ...{ platform: arch, arch, cuda: false, toolPrefix, ownCompiler: compiler },
        ...execution({ ...architecture, baselineCpu }, settings, { cuda: false, host, sysroot }),
    };
}
function execution(architecture, settings, { cuda, host, sysroot: usual }) {
    const { name, emulator, baselineCpu } = architecture;
    const chosen = settingsFor(architecture, settings);
    const { cpus = [], sysroot, 'require-hardware': needsHardware = false } = chosen;
    if (cpus.length > 0 && (needsHardware || cuda)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`A leg that needs real ${cuda ? 'GPUs' : 'hardware'} cannot emulate CPU models. Remove cpus.`);
    }
    const board = boardOf(settings);
    if (cpus.length > 0 && board)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('A leg that tests on a board cannot emulate CPU models. Remove cpus or board.ssh.');
    const foreign = name !== host.arch;
    const emulation = {
        emulator,
        sysroot: sysroot ?? usual,
        cpus: cpus.length > 0 ? [...new Set(cpus.map((cpu) => (0,_cpu_names_js__WEBPACK_IMPORTED_MODULE_2__/* .cpuName */ .a)(cpu, architecture)))] : [baselineCpu],
        overlapsCpus: chosen['overlap-cpus'] ?? false,
    };
    const key = `${settings.target?.['require-hardware'] ? 'target' : 'arm'}.require-hardware`;
    return {
        sysroot,
        board,
        emulation: foreign || cpus.length > 0 ? emulation : undefined,
        unmetRequirement: needsHardware && foreign && !board
            ? `This leg requires real ${name} hardware (${key}), but this host is ${host.arch}.`
            : undefined,
    };
}
function boardOf({ board, tests }) {
    return board?.ssh && tests?.run !== false ? board.ssh : undefined;
}
/** `arm.*` may stand among the defaults of a matrix whose other legs it is not for. */
function settingsFor({ family }, { arm, target }) {
    return (0,_config_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeSettings */ .s)([{ target: family === 'arm' ? arm : {} }, { target }]).target ?? {};
}
function platformFor(named, request, host) {
    const { cuda } = request;
    if (named && cuda && !named.cuda) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`cuda-capabilities is set, but ${named.name} has no CUDA. Use linux_x86_cuda or linux_arm64_cuda.`);
    }
    if (!request.arch)
        return named ?? { name: HOST_PLATFORM, arch: hostArch(host), cuda, cross: false };
    if (!named)
        return { name: request.arch, arch: request.arch, cuda, cross: !cuda };
    // The runner always sends arch's default, so only `armhf` shows a choice that a profile can contradict.
    if ((0,_architectures_js__WEBPACK_IMPORTED_MODULE_1__/* .architectureOf */ .NJ)(named.arch).family !== 'arm' || (request.arch === 'armhf' && named.arch !== 'armhf')) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`A leg has one platform, but this one has arch ${request.arch} and ${named.name}. Keep one.`);
    }
    return { ...named, cross: !named.cuda };
}
function hostArch(host) {
    if (host.arch === 'x86_64' || host.arch === 'aarch64')
        return host.arch;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Legs run on x86-64 and ARM64 hosts, but this one is ${host.arch}.`);
}
function wrongHost({ name, arch, cuda }, host) {
    const remedy = arch === 'aarch64' && !cuda
        ? 'To cross-compile and emulate, use arm-ci (runtime-ci arm) or the profile linux_arm64_cross_compile.'
        : "Check the job's runs-on.";
    return `${name} needs an ${arch} host, but this one is ${host.arch}. ${remedy}`;
}


/***/ }),

/***/ 6417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ binariesIn),
/* harmony export */   k: () => (/* binding */ checkArchitecture)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76229);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55093);
/* harmony import */ var _model_elf_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34999);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19456);






const NVIDIA_GPU = 190;
/** Refuses an unpacked package that holds code for another processor than the leg's. */
async function checkArchitecture(workspace, folder) {
    const { arch } = workspace.leg.target;
    for (const file of (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder)) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile())
            continue;
        const found = await foreignMachine(workspace, file);
        if (found === undefined)
            continue;
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .ProjectFailure */ .cV(`The package's ${node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(folder, file)} is for ${found}, but this leg is for ${arch}. ` +
            "Check that the build uses the leg's compilers, and installs no prebuilt file.");
    }
}
/** The static libraries and ELF files of an unpacked package that has passed `checkArchitecture`, without GPU code. */
function binariesIn(folder) {
    return [...(0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(folder)]
        .filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile())
        .filter((file) => file.endsWith('.a') || ((0,_model_elf_js__WEBPACK_IMPORTED_MODULE_4__/* .readElf */ .oU)(file)?.machine ?? NVIDIA_GPU) !== NVIDIA_GPU)
        .sort();
}
async function foreignMachine(workspace, file) {
    const { arch } = workspace.leg.target;
    if (file.endsWith('.a')) {
        const { stdout } = await workspace.probe(['readelf', '--file-header', file], { env: { LC_ALL: 'C' } });
        const machines = [...stdout.matchAll(/^ *Machine: +(.*)$/gm)].map(([, machine = '']) => machine);
        return machines.find((machine) => (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_3__/* .isOtherMachine */ .AG)(machine, arch));
    }
    const elf = (0,_model_elf_js__WEBPACK_IMPORTED_MODULE_4__/* .readElf */ .oU)(file);
    return !elf || elf.machine === NVIDIA_GPU || (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_3__/* .describeElf */ .Rg)(elf) === arch ? undefined : (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_3__/* .describeElf */ .Rg)(elf);
}


/***/ }),

/***/ 76342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ runCheck)
/* harmony export */ });
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19456);
/* harmony import */ var _model_packaging_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48229);
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84526);



/** Runs a step whose failure means that the package is at fault, as `complaint` says. */
async function runCheck(workspace, complaint, step) {
    const result = await workspace.attempt({
        stage: 'Check packages',
        cwd: (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_1__/* .workFolder */ .kR)(workspace, ''),
        ...step,
    });
    if (result.exitCode === 0)
        return;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .ProjectFailure */ .cV(`${complaint} (${(0,_model_step_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExit */ .K)(result)}).`, { output: result.tail });
}


/***/ }),

/***/ 19813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ok: () => (/* binding */ readIncludes),
/* harmony export */   R9: () => (/* binding */ entryHeaders),
/* harmony export */   WD: () => (/* binding */ headersIn),
/* harmony export */   dK: () => (/* binding */ isHidden),
/* harmony export */   l1: () => (/* binding */ finderAmong),
/* harmony export */   pv: () => (/* binding */ prerequisitesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76229);
/* harmony import */ var _model_packaging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48229);
// What an archive's headers include, going by their text alone.




const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
function headersIn(root) {
    const isHeader = (file) => _model_packaging_js__WEBPACK_IMPORTED_MODULE_3__/* .HEADER_FILE */ .L6.test(file) || node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file).startsWith('include/');
    return [...(0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(root)].filter((file) => isHeader(file) && (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file)?.isFile()).sort();
}
function readIncludes(headers) {
    const namesIn = (file) => Array.from((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'latin1').matchAll(INCLUDE), ([, name = '']) => name);
    return new Map(headers.map((file) => [file, namesIn(file)]));
}
/** The headers from which all others are reached, those nearest the top first. */
function entryHeaders(includes) {
    const byName = new Map();
    for (const [file, names] of includes) {
        const own = node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file);
        const others = names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(name)).filter((name) => name !== own);
        byName.set(own, (byName.get(own) ?? []).concat(others));
    }
    const depth = (file) => file.split('/').length;
    const candidates = [...includes.keys()]
        .filter((file) => /\.(h|hh|hpp|hxx)$/.test(file))
        .sort((left, right) => depth(left) - depth(right));
    const included = new Set([...byName.values()].flat());
    const entries = candidates.filter((file) => !included.has(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)));
    const reached = new Set();
    const reachFrom = (file) => {
        const queue = [node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)];
        for (const name of queue) {
            if (!reached.has(name))
                queue.push(...(byName.get(name) ?? []));
            reached.add(name);
        }
    };
    entries.forEach(reachFrom);
    // What is left are headers that include each other.
    for (const file of candidates) {
        if (reached.has(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)))
            continue;
        entries.push(file);
        reachFrom(file);
    }
    return entries;
}
/** Tells whether an included name is one of the files, or is made from one of them as a template. */
function finderAmong(files) {
    const endings = new Set();
    for (const file of files) {
        const parts = file.replace(/\.(in|cmake|cmakein)$/, '').split('/');
        for (const at of parts.keys())
            endings.add(parts.slice(at).join('/'));
    }
    return (included) => endings.has(node_path__WEBPACK_IMPORTED_MODULE_1___default().normalize(included).replace(/^(\.\.\/)+/, ''));
}
/** The words of the rule for make that a compiler's `-M` prints. */
function prerequisitesIn(rule) {
    return (rule.match(/(?:\\ |\S)+/g) ?? []).map((word) => node_path__WEBPACK_IMPORTED_MODULE_1___default().normalize(word.replaceAll('\\ ', ' ')));
}
function isHidden(folder) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder).startsWith('.');
}


/***/ }),

/***/ 74439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ licencesOf),
  E: () => (/* binding */ packageLibrary)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/leg/model/architectures.ts + 1 modules
var architectures = __webpack_require__(55093);
// EXTERNAL MODULE: ./src/leg/model/failure.ts
var model_failure = __webpack_require__(19456);
// EXTERNAL MODULE: ./src/leg/model/packaging.ts
var packaging = __webpack_require__(48229);
// EXTERNAL MODULE: ./src/leg/release/binaries.ts
var binaries = __webpack_require__(6417);
// EXTERNAL MODULE: ./src/leg/release/includes.ts
var release_includes = __webpack_require__(19813);
;// CONCATENATED MODULE: ./src/leg/release/layout.ts
// Turns what a build installed under DESTDIR into the tree of its archive.




/** Holds what lies outside the prefix, if a name there is also taken inside it. */
const APART = 'outside-prefix';
/**
 * Moves the installation into `root`, which is new. The prefix's files come to its top, and all others keep their
 * paths from `/`, so that `/etc/k/k.conf` becomes `etc/k/k.conf`. Links become relative, and go on pointing to the same
 * files. Only one outside the prefix may point to the user's machine, as a link in `/etc` to `/dev/null` does.
 * `prefix` is a folder in `destination`, or that folder itself.
 */
function layOut(destination, prefix, root) {
    // The folders that only lead to the prefix were not installed for their own sake.
    const installed = [...(0,files/* walk */.GG)(destination)].filter((file) => !(0,files/* isInside */.FK)(prefix, file));
    const folders = new Set(installed.filter((file) => (0,external_node_fs_.lstatSync)(file).isDirectory()));
    const inPrefix = new Map(installed.filter((file) => (0,files/* isInside */.FK)(file, prefix)).map((file) => [external_node_path_default().relative(prefix, file), file]));
    const hasClash = [...(0,files/* walk */.GG)(destination, (folder) => folder === prefix)].some((file) => {
        const namesake = inPrefix.get(external_node_path_default().relative(destination, file));
        const isFolder = (0,files/* isInside */.FK)(prefix, file) || folders.has(file);
        return namesake !== undefined && !(isFolder && folders.has(namesake));
    });
    const placeOf = (file) => (0,files/* isInside */.FK)(file, prefix)
        ? external_node_path_default().join(root, external_node_path_default().relative(prefix, file))
        : external_node_path_default().join(root, hasClash ? APART : '', external_node_path_default().relative(destination, file));
    const links = new Map();
    for (const link of installed.filter((file) => (0,external_node_fs_.lstatSync)(file).isSymbolicLink())) {
        const written = (0,external_node_fs_.readlinkSync)(link);
        const target = external_node_path_default().isAbsolute(written)
            ? external_node_path_default().join(destination, written)
            : external_node_path_default().resolve(link, '..', written);
        const isPacked = (0,files/* isInside */.FK)(target, destination) && (target === prefix || !(0,files/* isInside */.FK)(prefix, target));
        if (isPacked && (0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false })) {
            links.set(link, target);
        }
        else if ((0,files/* isInside */.FK)(link, prefix) || !external_node_path_default().isAbsolute(written)) {
            throw new model_failure/* ProjectFailure */.cV(`The installed link ${external_node_path_default().relative(root, placeOf(link))} points to ${written}, which is not in the archive.`);
        }
    }
    (0,external_node_fs_.mkdirSync)(root);
    for (const file of installed) {
        const place = placeOf(file);
        const target = links.get(file);
        (0,external_node_fs_.mkdirSync)(folders.has(file) ? place : external_node_path_default().dirname(place), { recursive: true });
        if (target !== undefined)
            (0,external_node_fs_.symlinkSync)(external_node_path_default().relative(external_node_path_default().dirname(place), placeOf(target)) || '.', place);
        else if (!folders.has(file))
            (0,external_node_fs_.renameSync)(file, place);
    }
}

;// CONCATENATED MODULE: ./src/leg/release/libraries.ts
// An archive's libraries, and the faults in them that a program which calls nothing would not meet.





const SHARED = /\.so(\.\d+)*$/;
const LIBRARY_NAME = /^lib(.+?)\.(a|so(\.\d+)*)$/;
/** A line of readelf's for a symbol that is defined, and not by the linker itself. */
const EXPORT = /\b(GLOBAL|WEAK|UNIQUE) .* \d+ (?!(_init|_fini|_e(data|nd)|_+bss_\w+|__end__)$)\S+$/m;
/** The libraries that a user would link, without the links to them and without plug-ins in subfolders. */
function librariesIn(root) {
    const top = ['lib', 'lib64', 'usr/lib', 'usr/lib64'].flatMap((name) => (0,files/* pathsIn */.Mr)(external_node_path_default().join(root, name)));
    return [...top, ...top.filter((place) => /-linux-\w+$/.test(place)).flatMap(files/* pathsIn */.Mr)]
        .filter((file) => (SHARED.test(file) || file.endsWith('.a')) && (0,external_node_fs_.lstatSync)(file).isFile())
        .sort();
}
/** `k` for `libK.so.1`, and undefined for a file that is no library. */
function libraryName(file) {
    return LIBRARY_NAME.exec(external_node_path_default().basename(file))?.[1]?.toLowerCase();
}
/** An archive may be all headers, but not when the build made a library with the project's or a header's name. */
function refuseForgottenLibrary(root, project, builtIn) {
    if ([...(0,files/* walk */.GG)(root)].some(libraryName))
        return;
    const parts = (0,release_includes/* headersIn */.WD)(root).flatMap((file) => external_node_path_default().relative(root, file)
        .replace(/\.\w+$/, '')
        .split('/'));
    const names = new Set([project ?? '', ...parts].map((name) => name.toLowerCase().replace(/^lib/, '')));
    const built = builtIn.flatMap((folder) => [...(0,files/* walk */.GG)(folder, release_includes/* isHidden */.dK)]);
    const forgotten = built.find((file) => names.has(libraryName(file) ?? '/'));
    if (!forgotten)
        return;
    throw new model_failure/* ProjectFailure */.cV(`The build made ${external_node_path_default().basename(forgotten)}, and installed no library. Install it, or if the headers do without it, show so with library.check.`);
}
async function checkLibraries(workspace, unpacked) {
    const libraries = librariesIn(unpacked);
    const nameOf = (file) => external_node_path_default().relative(unpacked, file);
    for (const file of libraries.filter((each) => each.endsWith('.a'))) {
        if ((await workspace.probe(['head', '--bytes=7', file])).stdout !== '!<thin>')
            continue;
        throw new model_failure/* ProjectFailure */.cV(`${nameOf(file)} is a thin archive, whose objects stay in the build folder.`);
    }
    const [first] = libraries;
    if (!first || workspace.leg.settings.library?.headers === false)
        return;
    if (!libraries.every((file) => SHARED.test(file)))
        return;
    const exports = async (file) => {
        const { exitCode, stdout } = await workspace.probe(['readelf', '--dyn-syms', '--wide', file], {
            env: { LC_ALL: 'C' },
        });
        return exitCode !== 0 || EXPORT.test(stdout.replace(/ \(\d+\)$/gm, ''));
    };
    if (!(await Promise.all(libraries.map(exports))).includes(true))
        throw new model_failure/* ProjectFailure */.cV(`${nameOf(first)} exports no symbol, so no program can call it. Check its visibility settings.`);
    const linkNames = libraries.map((file) => file.replace(/(-[\d.]+)?\.so(\.\d+)*$/, '.so'));
    if ([...linkNames, ...libraries].some((file) => file.endsWith('.so') && (0,external_node_fs_.existsSync)(file)))
        return;
    // CMake's find_package links a library by its full name.
    if ([...(0,files/* walk */.GG)(unpacked)].some((file) => /(Config|-config)\.cmake$/.test(file)))
        return;
    throw new model_failure/* ProjectFailure */.cV(`The linker's -l finds no library in the archive, which lacks the link ${nameOf(linkNames[0] ?? '')}. ` +
        'Install it, or set library.headers to false if the archive is only for running programs.');
}

// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/release/check.ts
var check = __webpack_require__(76342);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/leg/release/unmet-includes.ts
// A header that compiles may still need a file that the archive lacks: under a condition, such as one for C++, or
// because this machine has a copy of its own from an earlier release.




/** Projects keep copies of these for old compilers. */
const STANDARD = /(^|\/)(std[a-z]+|inttypes)\.h$/;
/** An include of a project's file that the archive lacks, and that one of the `programs` reaches on this system. */
async function findUnmetInclude(workspace, { unpacked, includes, projectFiles, hasCxx }, programs) {
    const isPacked = (0,release_includes/* finderAmong */.l1)((0,files/* walk */.GG)(unpacked));
    const isProjects = (0,release_includes/* finderAmong */.l1)(projectFiles);
    const suspects = [...includes].flatMap(([header, names]) => names
        .filter((name) => !isPacked(name) && isProjects(name) && !STANDARD.test(name))
        .map((name) => ({ header, name })));
    if (suspects.length === 0)
        return undefined;
    const { compilers, env, settings } = workspace.leg;
    const read = new Set();
    for (const { file, flags } of programs) {
        const commands = [
            ...(file.endsWith('.c') ? [`${compilers.cc} ${env.CFLAGS ?? ''}`] : []),
            ...(hasCxx ? [`${compilers.cxx} ${env.CXXFLAGS ?? ''} -xc++`] : []),
        ];
        for (const command of commands) {
            // With -MG, the compiler lists a file that it cannot find under the name that was included.
            const listing = [...flags, `-I${unpacked}/include`, '-M', '-MG', '-w', file];
            const { stdout } = await workspace.probe([...(0,split/* splitWords */.y)(command), ...listing, ...(settings.library?.['link-args'] ?? [])], { cwd: unpacked });
            for (const prerequisite of (0,release_includes/* prerequisitesIn */.pv)(stdout))
                read.add(prerequisite);
        }
    }
    const isOnMachine = (0,release_includes/* finderAmong */.l1)([...read].filter((file) => external_node_path_default().isAbsolute(file) && !(0,files/* isInside */.FK)(file, unpacked)));
    return suspects.find((suspect) => read.has(suspect.header) &&
        (read.has(external_node_path_default().normalize(suspect.name)) ||
            (isOnMachine(suspect.name) && liesBeside(suspect, projectFiles))));
}
/**
 * Whether the project keeps the included file with the header. One that it keeps elsewhere stands in for a
 * system's header or a dependency's, and users are meant to have their own.
 */
function liesBeside({ header, name }, projectFiles) {
    const folders = projectFiles
        .filter((file) => external_node_path_default().basename(file) === external_node_path_default().basename(header))
        .map((file) => external_node_path_default().dirname(file));
    const beside = new Set(folders.map((folder) => external_node_path_default().join(folder, external_node_path_default().basename(name))));
    return (0,release_includes/* finderAmong */.l1)(projectFiles.filter((file) => beside.has(file)))(name);
}

;// CONCATENATED MODULE: ./src/leg/release/headers.ts
// Compiles an unpacked archive's headers, as a user's program would.










/**
 * @limit Packages: Without `library.check`, a leg compiles up to {count} headers. It fails if one needs a file of the
 * project's that the archive lacks, if the one named like the library does not compile, or if none does. Another that
 * does not compile may be for another system, and is only named in the log.
 */
const MOST_TRIED = 40;
const NOT_FOUND = /fatal error: (?:'(.+)' file not found|(.+): No such file or directory)/;
/** The header itself says that its user must define something first. */
const REFUSES = /error: #error |\| *# *error |^# *error /m;
/** What a build folder holds of CMake's own, and of dependencies. */
const NOT_THE_PROJECTS = /\/(CMakeFiles|_deps|subprojects)$/;
const OWN_CHECK = 'To check the archive with a program of your own, set library.check.';
/**
 * Returns a program that includes one of the headers, if any can be compiled here.
 * Archives hold headers for other systems and for optional dependencies, so not every one has to compile.
 */
async function checkHeaders(workspace, unpacked, buildFolder) {
    const headers = (0,release_includes/* headersIn */.WD)(unpacked);
    const hasCxx = (await workspace.executor.locate((0,split/* splitWords */.y)(workspace.leg.compilers.cxx).slice(0, 1))).size > 0;
    const includes = (0,release_includes/* readIncludes */.Ok)(headers);
    const trials = [];
    for (const [at, header] of (0,release_includes/* entryHeaders */.R9)(includes).slice(0, MOST_TRIED).entries()) {
        const trial = await tryHeader(workspace, { unpacked, headers, hasCxx }, header, `header-${at}`);
        if (trial)
            trials.push(trial);
    }
    const nameOf = (header) => external_node_path_default().relative(unpacked, header);
    const failure = (message, complaint = '') => new model_failure/* ProjectFailure */.cV(`${message} ${OWN_CHECK}`, { output: (0,clip/* clipStart */.rh)(complaint, 4000) });
    const lacking = (header, name = '') => `${nameOf(header)} needs ${name}, which the archive lacks. Install it too.`;
    const failed = trials.filter(({ complaint }) => complaint !== undefined);
    const projectFiles = [
        ...(0,files/* walk */.GG)(workspace.leg.source, release_includes/* isHidden */.dK),
        ...(0,files/* walk */.GG)(buildFolder, (folder) => NOT_THE_PROJECTS.test(folder)),
    ];
    const isProjects = (0,release_includes/* finderAmong */.l1)(projectFiles);
    const incomplete = failed.find(({ lacks }) => lacks && isProjects(lacks));
    if (incomplete)
        throw failure(lacking(incomplete.header, incomplete.lacks), incomplete.complaint);
    const working = trials.filter(({ complaint }) => complaint === undefined);
    const libraries = librariesIn(unpacked).map(libraryName);
    const isIndispensable = ({ header, complaint = '' }) => working.length === 0 || (hasCxx && isMainHeader(header, libraries) && !REFUSES.test(complaint));
    const broken = failed
        .filter(isIndispensable)
        .find(({ lacks, complaint }) => !lacks || !complaint?.includes(`<${lacks}>`));
    if (broken) {
        throw failure(`No program compiles with ${nameOf(broken.header)}. For flags that it needs, set library.link-args.`, broken.complaint);
    }
    const unmet = await findUnmetInclude(workspace, { unpacked, includes, projectFiles, hasCxx }, working);
    if (unmet)
        throw failure(lacking(unmet.header, unmet.name));
    for (const { header, lacks } of failed)
        workspace.buildLog.write(`${nameOf(header)} does not compile on its own here${lacks ? `: it needs ${lacks}` : ''}.\n`);
    return working[0];
}
/** Whether a header is named like a library, or like its own folder, as `k/k.h` is. */
function isMainHeader(header, libraries) {
    const stem = external_node_path_default().parse(header).name.toLowerCase();
    return (libraries.includes(stem.replace(/^lib/, '')) || header.toLowerCase().includes(`/include/${stem}/${stem}.`));
}
/** As C, then as C++, then as a later C++ than the compiler's default. Undefined if no compiler here could tell. */
async function tryHeader(workspace, { unpacked, headers, hasCxx }, header, name) {
    const { compilers, env, settings } = workspace.leg;
    const c = { extension: 'c', compiler: `${compilers.cc} ${env.CFLAGS ?? ''}`, standard: [] };
    const cxx = { extension: 'cc', compiler: `${compilers.cxx} ${env.CXXFLAGS ?? ''}`, standard: [] };
    const dialects = [
        ...(header.endsWith('.h') ? [c] : []),
        ...(hasCxx ? [cxx, { ...cxx, standard: ['-std=gnu++20'] }] : []),
    ];
    const folders = new Set();
    let trial;
    for (const { extension, compiler, standard } of dialects) {
        const file = (0,packaging/* workFolder */.kR)(workspace, `${name}.${extension}`);
        // Some old headers expect these two before them.
        const lines = ['<stdint.h>', '<stdio.h>', `"${external_node_path_default().relative(external_node_path_default().dirname(file), header)}"`];
        (0,external_node_fs_.writeFileSync)(file, `${lines.map((line) => `#include ${line}\n`).join('')}int main(void) { return 0; }\n`);
        for (let known = -1; known < folders.size;) {
            known = folders.size;
            const flags = [...standard, ...[...folders].flatMap((folder) => ['-idirafter', folder])];
            const command = [
                ...(0,split/* splitWords */.y)(compiler),
                ...flags,
                `-I${unpacked}/include`,
                ...['-fsyntax-only', '-MMD', '-MF', '-'],
                '-w',
                file,
            ];
            const { exitCode, stdout, stderr } = await workspace.probe([...command, ...(settings.library?.['link-args'] ?? [])], {
                cwd: unpacked,
                env: { LC_ALL: 'C' },
            });
            const borrowed = borrowedIn(workspace, stdout);
            if (borrowed)
                return { header, file, flags, complaint: '', lacks: borrowed };
            if (exitCode === 0)
                return { header, file, flags };
            const lacks = NOT_FOUND.exec(stderr)?.slice(1).join('');
            // A user gets such a folder from pkg-config or CMake.
            const elsewhere = lacks && headers.find((other) => other.endsWith(`/${lacks}`));
            if (elsewhere)
                folders.add(elsewhere.slice(0, -lacks.length));
            trial = { header, file, flags, complaint: stderr, lacks };
        }
    }
    return trial;
}
/** A header of the project's that the compiler took from outside the archive, as a flag or `CPATH` can make it. */
function borrowedIn(workspace, dependencies) {
    const { source, settings } = workspace.leg;
    const allowed = (settings.library?.['link-args'] ?? []).map((arg) => arg.replace(/^-I/, ''));
    const elsewhere = [(0,packaging/* workFolder */.kR)(workspace, ''), ...allowed.filter((arg) => external_node_path_default().isAbsolute(arg))];
    const file = (0,release_includes/* prerequisitesIn */.pv)(dependencies).find((each) => external_node_path_default().isAbsolute(each) && (0,files/* isInside */.FK)(each, source) && !elsewhere.some((folder) => (0,files/* isInside */.FK)(each, folder)));
    return file && external_node_path_default().relative(source, file);
}

;// CONCATENATED MODULE: ./src/leg/release/link-check.ts







/**
 * Links a program against an unpacked archive, and starts it where the leg's tests ran.
 * @limit Packages: GPU and `build_only` legs link a program against the archive, and do not run it.
 */
async function checkLinking(workspace, unpacked, buildFolder) {
    const { settings, target, runsTests, env } = workspace.leg;
    const program = (0,packaging/* workFolder */.kR)(workspace, 'link-check');
    const { file: main, flags } = await programFor(workspace, unpacked, buildFolder);
    const libraries = librariesIn(unpacked);
    const shared = libraries.filter((file) => SHARED.test(file));
    const folders = [...new Set(libraries.map((file) => external_node_path_default().dirname(file)))];
    const isC = main.endsWith('.c');
    await (0,check/* runCheck */.k)(workspace, 'A program does not link against the archive. For its dependencies, set library.link-args', {
        title: 'Link a program against the archive',
        command: [
            ...(await linker(workspace)),
            ...(0,split/* splitWords */.y)((isC ? env.CFLAGS : env.CXXFLAGS) ?? ''),
            ...flags,
            ...[`-I${unpacked}/include`, ...(isC ? ['-xc', main, '-xnone'] : [main]), '-o', program],
            ...folders.flatMap((folder) => ['-Xlinker', `-rpath-link=${folder}`]),
            // Either way, every symbol that the libraries need must be found, though the program uses none.
            ...(shared.length > 0
                ? ['-Wl,--no-as-needed', ...shared]
                : ['-Wl,--allow-multiple-definition,--whole-archive', ...libraries, '-Wl,--no-whole-archive']),
            ...['-pthread', '-lm', '-ldl', ...(0,split/* splitWords */.y)(env.LDFLAGS ?? '')],
            ...(settings.library?.['link-args'] ?? []),
        ],
    });
    // A GPU leg has given its cards back by now.
    if (!runsTests || target.cuda)
        return;
    const { emulation } = target;
    const inherited = env.LD_LIBRARY_PATH ?? workspace.leg.inherited.LD_LIBRARY_PATH;
    await (0,check/* runCheck */.k)(workspace, 'A program that is linked against the archive does not run', {
        title: 'Run that program',
        command: [...(emulation ? [emulation.emulator] : []), program],
        env: { LD_LIBRARY_PATH: [...folders, inherited].filter(Boolean).join(':') },
    });
}
async function programFor(workspace, unpacked, buildFolder) {
    const { settings, source } = workspace.leg;
    if (settings.library?.check)
        return { file: external_node_path_default().resolve(source, settings.library.check), flags: [] };
    const withHeader = settings.library?.headers !== false &&
        (await workspace.stage('Check packages', () => checkHeaders(workspace, unpacked, buildFolder)));
    if (withHeader)
        return withHeader;
    const file = (0,packaging/* workFolder */.kR)(workspace, 'link-check.c');
    (0,external_node_fs_.writeFileSync)(file, 'int main(void) { return 0; }\n');
    return { file, flags: [] };
}
/** The C++ compiler where there is one, since a static library may need its runtime. */
async function linker(workspace) {
    const { compilers, target } = workspace.leg;
    const [own, ...flags] = target.ownCompiler ?? [];
    const cxx = own
        ? [own.replace(/gcc(?=[^/]*$)/, 'g++').replace(/clang(?=[^/+]*$)/, 'clang++'), ...flags]
        : (0,split/* splitWords */.y)(compilers.cxx);
    return (await workspace.executor.locate(cxx.slice(0, 1))).size > 0
        ? cxx
        : [...(target.ownCompiler ?? (0,split/* splitWords */.y)(compilers.cc))];
}

;// CONCATENATED MODULE: ./src/leg/release/library.ts












const LICENCE_FILE = /^(un)?licen[cs]e|^copying|^copyright|^notice/i;
/** Where a project that follows the REUSE specification keeps its licences. */
const LICENCE_FOLDER = 'LICENSES';
/** Returns the archive, which has passed its checks. */
async function packageLibrary(workspace, build, buildFolder) {
    (0,external_node_fs_.mkdirSync)((0,packaging/* installFolder */.Si)(workspace), { recursive: true });
    const { root: prefix, project } = await build.install((0,packaging/* installFolder */.Si)(workspace));
    const root = (0,packaging/* workFolder */.kR)(workspace, 'archive');
    layOut((0,packaging/* installFolder */.Si)(workspace), prefix, root);
    const installed = [...(0,files/* walk */.GG)(root)];
    const [library] = librariesIn(root);
    if (!library && !installed.some((file) => (0,files/* isInside */.FK)(file, external_node_path_default().join(root, 'include')))) {
        throw new model_failure/* ProjectFailure */.cV('The build installed no library and no header, so there is nothing to package. ' +
            'Add install() rules, or check library.targets or script.install.');
    }
    if (!workspace.leg.settings.library?.check)
        refuseForgottenLibrary(root, project, [buildFolder, ...(project ? [] : [workspace.leg.source])]);
    addLicences(workspace.leg, root);
    const archive = (0,packaging/* workFolder */.kR)(workspace, archiveName(workspace.leg, project ?? external_node_path_default().basename(library ?? 'headers').split('.')[0] ?? ''));
    await workspace.run(archiveStep(root, archive));
    const unpacked = (0,packaging/* workFolder */.kR)(workspace, 'unpacked');
    (0,external_node_fs_.mkdirSync)(unpacked);
    await workspace.run({
        stage: 'Check packages',
        title: 'Unpack the archive',
        command: ['tar', '--extract', '--gzip', '--no-same-owner', '--file', archive],
        cwd: unpacked,
    });
    await (0,binaries/* checkArchitecture */.k)(workspace, unpacked);
    if (workspace.leg.settings.library?.headers !== false && (0,release_includes/* headersIn */.WD)(unpacked).length === 0) {
        throw new model_failure/* ProjectFailure */.cV('The archive has no header, so no program can use its library. ' +
            'Install the headers, or set library.headers to false if it needs none.');
    }
    await checkLibraries(workspace, unpacked);
    await checkLinking(workspace, unpacked, buildFolder);
    return { file: archive, contents: unpacked };
}
function archiveName({ settings, target }, project) {
    const { name = `lib${project.replace(/^lib/i, '').replace(/[^\w.+-]+/g, '_')}`, suffix = `-${target.cuda ? 'gpu' : 'cpu'}-linux-${(0,architectures/* architectureOf */.NJ)(target.arch).inArchives ?? target.arch}`, } = settings.library ?? {};
    return `${name}${suffix}.tar.gz`;
}
/** GNU gzip writes the same bytes on every machine, which Node's zlib does not promise. */
function archiveStep(root, archive) {
    return {
        stage: 'Package',
        title: 'Write the archive',
        command: [
            ...[
                'tar',
                '--create',
                '--file',
                archive,
                '--use-compress-program=gzip -n',
                '--format=gnu',
                '--sort=name',
            ],
            ...[`--mtime=@${packaging/* FIXED_TIME */.lv}`, '--owner=0', '--group=0', '--numeric-owner', '--mode=a-s,u=rwX,go=rX'],
            ...['--hard-dereference', '--', ...(0,external_node_fs_.readdirSync)(root).sort()],
        ],
        cwd: root,
        env: { TAR_OPTIONS: '', GZIP: '' },
    };
}
function licencesOf({ settings, source, repository }) {
    const named = settings.library?.licenses?.map((name) => external_node_path_default().resolve(source, name));
    const absent = named?.find((file) => !(0,files/* statOf */._N)(file)?.isFile());
    if (absent)
        throw new errors/* UserError */.yo(`library.licenses names ${absent}, which is not a file.`);
    const foundIn = (folder) => (0,external_node_fs_.readdirSync)(folder)
        .filter((name) => LICENCE_FILE.test(name))
        .map((name) => external_node_path_default().join(folder, name))
        .filter((file) => ((0,files/* isFolder */.lQ)(file) ? external_node_path_default().basename(file) === LICENCE_FOLDER : (0,files/* statOf */._N)(file)?.isFile()));
    return named ?? [source, repository].map(foundIn).find((files) => files.length > 0) ?? [];
}
function addLicences(leg, root) {
    for (const file of licencesOf(leg)) {
        const place = external_node_path_default().join(root, external_node_path_default().basename(file));
        if (!(0,external_node_fs_.existsSync)(place))
            (0,external_node_fs_.cpSync)(file, place, { dereference: true, recursive: true });
    }
}


/***/ }),

/***/ 55424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ packagingTools),
/* harmony export */   Sf: () => (/* binding */ checkPythonModules),
/* harmony export */   _Q: () => (/* binding */ REPAIR_TOOLS),
/* harmony export */   ai: () => (/* binding */ checkPackageSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _workspace_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96349);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74439);
/* harmony import */ var _wheel_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8069);
// What packaging needs, found out before the build.






const READELF = { program: 'readelf', apt: 'binutils' };
const REPAIR_TOOLS = [
    { program: 'auditwheel', advice: 'run pipx install auditwheel' },
    { program: 'patchelf', apt: 'patchelf' },
];
/**
 * @limit Packages: A wheel is checked by running it, so it needs a runner of its own architecture, with pip, venv,
 * `auditwheel` and `patchelf`. For an old manylinux tag, build in that tag's container.
 */
function checkPackageSettings(leg) {
    const { settings, source, driver, target } = leg;
    if (settings.package?.includes('library')) {
        (0,_library_js__WEBPACK_IMPORTED_MODULE_4__/* .licencesOf */ .c)(leg);
        if (driver === 'script' && !settings.script?.install)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('package: library needs script.install, such as: make install DESTDIR="$DESTDIR"');
        const check = settings.library?.check;
        if (check && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(source, check)))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`library.check names ${check}, which is not in ${source}.`);
    }
    if (!settings.package?.includes('wheel'))
        return;
    if (target.crossTriple) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`A wheel is installed and checked with the host's Python, so one for ${target.arch} needs a runner of that architecture.`);
    }
    if (settings.wheel?.target && driver !== 'bazel')
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('wheel.target needs the Bazel driver.');
    if (!settings.wheel?.target &&
        !['pyproject.toml', 'setup.py'].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(source, name)))) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`package: wheel needs a pyproject.toml or setup.py in ${source}, or a Bazel target in wheel.target.`);
    }
}
function packagingTools(leg) {
    const { package: kinds = [], wheel } = leg.settings;
    const forLibrary = [
        ...['tar', 'gzip'].map((program) => ({ program, apt: program })),
        ...(0,_workspace_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .compilerTools */ .pr)(leg, ['cc']),
    ];
    const forWheel = [
        ...(leg.settings.python ? (0,_workspace_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .pythonTools */ .iV)(leg) : [{ program: 'python3', apt: 'python3' }]),
        ...(wheel?.repair === false ? [] : REPAIR_TOOLS),
    ];
    return kinds.flatMap((kind) => [READELF, ...(kind === 'library' ? forLibrary : forWheel)]);
}
/** Debian ships Python without these two. */
async function checkPythonModules(runner) {
    if (!runner.leg.settings.package?.includes('wheel'))
        return;
    const python = (0,_wheel_js__WEBPACK_IMPORTED_MODULE_5__/* .wheelPython */ .os)(runner.leg);
    const modules = runner.leg.settings.wheel?.target ? 'ensurepip' : 'ensurepip, pip';
    const { exitCode, stderr } = await runner.probe([python, '-c', `import ${modules}`], {
        cwd: runner.scratch,
    });
    if (exitCode === 0)
        return;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${python} cannot make a wheel: ${stderr.trim().split('\n').at(-1) ?? ''}\n` +
        'On Debian, install python3-pip and python3-venv, or list them in toolchain.packages.');
}


/***/ }),

/***/ 8069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ pipWheelStep),
/* harmony export */   W9: () => (/* binding */ packageWheel),
/* harmony export */   os: () => (/* binding */ wheelPython)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76229);
/* harmony import */ var _text_quantities_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38866);
/* harmony import */ var _model_cuda_capabilities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18578);
/* harmony import */ var _model_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19456);
/* harmony import */ var _model_packaging_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48229);
/* harmony import */ var _workspace_tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96349);
/* harmony import */ var _binaries_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6417);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76342);










const PYPI_LIMIT = 100 * 2 ** 20;
const DEFAULT_CHECK = 'tests/check_wheel.py';
const QUIET_PIP = { PIP_DISABLE_PIP_VERSION_CHECK: '1', PIP_ROOT_USER_ACTION: 'ignore' };
function wheelPython(leg) {
    return (0,_workspace_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .pythonOf */ .we)(leg) ?? 'python3';
}
function pipWheelStep(setup) {
    const { leg, capabilities } = setup;
    return {
        stage: 'Package',
        title: 'Build the wheel',
        command: [
            ...[
                wheelPython(leg),
                '-m',
                'pip',
                'wheel',
                '--verbose',
                '--no-deps',
                '--wheel-dir',
                (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(setup, 'built'),
            ],
            ...(leg.settings.wheel?.['build-args'] ?? []),
            leg.source,
        ],
        // Not in the source, where a folder named pip or build would hide the module.
        cwd: setup.scratch,
        env: {
            ...QUIET_PIP,
            ...(0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFreeFlags */ .D0)(leg),
            ...(0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .baselineCompilers */ .W8)(leg),
            DIST_EXTRA_CONFIG: setuptoolsSettings(setup),
            CMAKE_BUILD_PARALLEL_LEVEL: String(leg.jobs),
            ...(capabilities.length > 0 && { CUDAARCHS: (0,_model_cuda_capabilities_js__WEBPACK_IMPORTED_MODULE_3__/* .cmakeArchitectures */ .S_)(capabilities) }),
        },
    };
}
/** Returns the wheel, which has passed its checks. */
async function packageWheel(workspace, build) {
    const { repair = true, 'max-size': limit = PYPI_LIMIT } = workspace.leg.settings.wheel ?? {};
    const built = await buildWheel(workspace, build);
    const wheel = repair && !built.endsWith('-any.whl') ? await repairWheel(workspace, built) : built;
    const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(wheel);
    if (size > limit) {
        throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .ProjectFailure */ .cV(`${node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(wheel)} weighs ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_9__/* .byteSize */ .mz)(size)}, and the limit is ${(0,_text_quantities_js__WEBPACK_IMPORTED_MODULE_9__/* .byteSize */ .mz)(limit)}. Shrink it, or raise wheel.max-size.`);
    }
    const contents = (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'wheel-contents');
    await (0,_check_js__WEBPACK_IMPORTED_MODULE_8__/* .runCheck */ .k)(workspace, 'The wheel cannot be unpacked', {
        title: 'Unpack the wheel',
        command: [wheelPython(workspace.leg), '-m', 'zipfile', '--extract', wheel, contents],
    });
    await (0,_binaries_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArchitecture */ .k)(workspace, contents);
    await checkInstalled(workspace, wheel, packagesIn(contents));
    return { file: wheel, contents };
}
async function buildWheel(workspace, build) {
    const folder = (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'built');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    if (workspace.leg.settings.wheel?.target && build.buildWheel) {
        const outputs = await build.buildWheel();
        const files = outputs.flatMap((output) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(output).isDirectory() ? (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(output) : output));
        for (const file of files.filter((name) => name.endsWith('.whl')))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(file, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)));
    }
    else {
        await runPip(workspace);
    }
    return onlyWheelIn(folder);
}
function setuptoolsSettings({ scratch }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'setuptools.cfg');
}
/** What setuptools leaves in the source goes into the next wheel, even a module that has since been deleted. */
async function runPip(workspace) {
    const { source } = workspace.leg;
    const leftovers = () => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(source).filter((file) => /\/(build|_skbuild|[^/]+\.egg-info)$/.test(file));
    const before = new Set(leftovers());
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(setuptoolsSettings(workspace), `[build]\nbuild_base = ${(0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'setuptools').replaceAll('%', '%%')}\n`);
    try {
        await workspace.run(pipWheelStep(workspace));
    }
    finally {
        for (const file of leftovers())
            if (!before.has(file))
                await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(file);
    }
}
async function repairWheel(workspace, wheel) {
    const { platform, 'repair-args': args = [] } = workspace.leg.settings.wheel ?? {};
    const folder = (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'repaired');
    await (0,_check_js__WEBPACK_IMPORTED_MODULE_8__/* .runCheck */ .k)(workspace, `auditwheel could not repair the wheel${platform ? ` to ${platform}` : ''}`, {
        title: 'Repair the wheel',
        command: [
            'auditwheel',
            'repair',
            ...(platform ? ['--plat', platform] : []),
            '--wheel-dir',
            folder,
            ...args,
            wheel,
        ],
    });
    return onlyWheelIn(folder);
}
function onlyWheelIn(folder) {
    const [wheel, ...others] = (0,_os_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(folder).filter((file) => file.endsWith('.whl'));
    if (wheel && others.length === 0)
        return wheel;
    throw new _model_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .ProjectFailure */ .cV(`The build gave ${wheel ? others.length + 1 : 'no'} wheels, and a leg takes one.`);
}
/** The names that can be imported from the top of an unpacked wheel. */
function packagesIn(contents) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(contents).flatMap((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(contents, name, '__init__.py')) && /^[A-Za-z_]\w*$/.test(name)
        ? name
        : (/^([A-Za-z]\w*)(?:\.py|\.(?:cpython-[\w-]+|abi3)\.so)$/.exec(name)?.[1] ?? []));
}
async function checkInstalled(workspace, wheel, packages) {
    const { settings, source } = workspace.leg;
    const { import: imports = true, 'install-args': installArgs = [], check } = settings.wheel ?? {};
    const venv = (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'venv');
    const python = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(venv, 'bin/python');
    // Nothing of the source tree or the job's Python may stand in for what the wheel lacks.
    const cwd = (0,_model_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .workFolder */ .kR)(workspace, 'empty');
    const env = { ...QUIET_PIP, PYTHONPATH: '', VIRTUAL_ENV: venv, RUNTIME_CI_SOURCE: source };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(cwd);
    const run = (title, complaint, command) => (0,_check_js__WEBPACK_IMPORTED_MODULE_8__/* .runCheck */ .k)(workspace, complaint, { title, command, cwd, env });
    await workspace.run({
        stage: 'Check packages',
        title: 'Make a fresh environment',
        command: [wheelPython(workspace.leg), '-m', 'venv', venv],
        cwd,
    });
    await run('Install the wheel', 'The wheel does not install', [
        python,
        '-m',
        'pip',
        'install',
        ...installArgs,
        wheel,
    ]);
    if (imports && packages.length > 0) {
        await run('Import it', 'The installed wheel cannot be imported', [
            python,
            '-c',
            `import ${packages.join(', ')}`,
        ]);
    }
    const commands = check ?? ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(source, DEFAULT_CHECK)) && `python "$RUNTIME_CI_SOURCE/${DEFAULT_CHECK}"`);
    if (!commands)
        return;
    const script = `export PATH="$VIRTUAL_ENV/bin:$PATH"\n${commands}`;
    await run('Check it', "The installed wheel failed the project's check", [
        'bash',
        '-eo',
        'pipefail',
        '-c',
        script,
    ]);
}


/***/ }),

/***/ 61504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ stackFolderOf),
/* harmony export */   JF: () => (/* binding */ forgetLaunches),
/* harmony export */   PU: () => (/* binding */ traceFolderOf),
/* harmony export */   XX: () => (/* binding */ launchLogOf),
/* harmony export */   fx: () => (/* binding */ anyTestWasEmulated),
/* harmony export */   g2: () => (/* binding */ readLaunches),
/* harmony export */   n2: () => (/* binding */ relayFolderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// What the launcher and its tracer saw while tests ran. launch-log.h writes it.


const FIELDS = 6;
function launchLogOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'launches');
}
/** While this folder exists, qemu logs each process into it, whatever has become of the test's environment. */
function traceFolderOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'traces');
}
/** While this folder exists, programs that crash or hang leave their stacks in it. */
function stackFolderOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'stacks');
}
/** While this folder exists a board is leased, and the socket in it leads there. */
function relayFolderOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'board-relays');
}
function readLaunches(scratch) {
    const log = launchLogOf(scratch);
    const fields = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(log) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(log, 'utf8').split('\0') : [];
    return Array.from({ length: Math.floor(fields.length / FIELDS) }, (_, at) => {
        const [kind, pid = '', cpu = '', test = '', file = '', detail = ''] = fields.slice(at * FIELDS, (at + 1) * FIELDS);
        return { kind: kind, pid, cpu, test, file, detail };
    });
}
function anyTestWasEmulated(scratch) {
    return readLaunches(scratch).some(({ kind }) => kind === 'emulated');
}
function forgetLaunches(scratch) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(launchLogOf(scratch), { force: true });
}


/***/ }),

/***/ 18364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ cpuEnv),
/* harmony export */   MS: () => (/* binding */ preloadedLibrary),
/* harmony export */   Mc: () => (/* binding */ tagEnv),
/* harmony export */   Qo: () => (/* binding */ TEST_VARIABLE),
/* harmony export */   Uj: () => (/* binding */ prepareLauncher),
/* harmony export */   VQ: () => (/* binding */ launchEnv),
/* harmony export */   kd: () => (/* binding */ hostRunsTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _model_architectures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55093);
/* harmony import */ var _model_cpu_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65349);
/* harmony import */ var _model_elf_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34999);
/* harmony import */ var _model_setup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93463);
/* harmony import */ var _launch_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61504);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63046);
// Compiles the preloaded library and the launcher, which together put a leg's programs on its CPU model.










/** Names the test that a process belongs to. */
const TEST_VARIABLE = 'RUNTIME_CI_TEST';
const SOURCES = {
    'programs.h': __webpack_require__.ab + "programs.h",
    'launch-log.h': __webpack_require__.ab + "launch-log.h",
    'snapshot.h': __webpack_require__.ab + "snapshot.h",
    'stacks.h': __webpack_require__.ab + "stacks.h",
    'tracer.h': __webpack_require__.ab + "tracer.h",
    'wire.h': __webpack_require__.ab + "wire.h",
    'relay.h': __webpack_require__.ab + "relay.h",
    'launcher.c': __webpack_require__.ab + "launcher.c",
    'redirect.c': __webpack_require__.ab + "redirect.c",
};
/** A static launcher loads nothing that a test's variables name. Not every host has the static C library. */
const COMPILE = `cc -w -shared -fPIC redirect.c -o redirect.so -ldl &
{ cc -w -static launcher.c -o launcher 2>/dev/null || cc -w launcher.c -o launcher; } && wait $!`;
function preloadedLibrary(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'launch', 'redirect.so');
}
/** Under these variables, a program of the target's reaches the launcher, whatever starts it. */
function launchEnv({ env, inherited }, scratch) {
    const theirs = env.LD_PRELOAD ?? inherited.LD_PRELOAD;
    return { LD_PRELOAD: [preloadedLibrary(scratch), theirs].filter(Boolean).join(':') };
}
/** The launcher goes by a variable of its own, since a project may set qemu's. */
function cpuEnv({ target }, cpu) {
    const model = (0,_model_cpu_names_js__WEBPACK_IMPORTED_MODULE_5__/* .qemuCpu */ .z)(cpu, (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_4__/* .architectureOf */ .NJ)(target.arch));
    return model ? { QEMU_CPU: model, RUNTIME_CI_CPU: model } : {};
}
function tagEnv(tag) {
    return { [TEST_VARIABLE]: tag };
}
/**
 * Whether a program of the target's would start if the launcher missed it.
 * @limit Emulation: Where the host could run the target's code itself, as with x86 models on x86, interpreters are
 * emulated too. A test fails if a plain tool such as `sh` loads the project's code.
 */
function hostRunsTarget({ target, host }) {
    return [target.arch, (0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_4__/* .architectureOf */ .NJ)(target.arch).runsOn].includes(host.arch);
}
/**
 * In a leg that emulates nothing, the launcher only watches.
 * @limit Emulation: The host needs `cc`, ptrace and seccomp, and neither root nor binfmt.
 * @limit Emulation: On a host of another architecture, a statically linked host program cannot start the target's, and
 * the host's Python cannot load the target's libraries. Leave such a test out with `tests.exclude`.
 */
async function prepareLauncher(workspace) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(preloadedLibrary(workspace.scratch));
    if (/[\s:]/.test(folder)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Emulation and tracing cannot use ${workspace.scratch}, whose path has a space or a colon. Set TMPDIR.`);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    (0,_turns_js__WEBPACK_IMPORTED_MODULE_9__/* .prepareTurns */ .c9)(workspace.scratch);
    for (const [name, source] of Object.entries(SOURCES))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(source, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name));
    const constants = await constantsOf(workspace, node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), 'launcher'));
    const lines = Object.entries(constants).map(([name, value]) => `#define ${name} ${cLiteral(value)}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'leg.h'), lines.join(''));
    const { exitCode, stderr } = await workspace.probe(['sh', '-c', COMPILE], { cwd: folder });
    if (exitCode !== 0)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Emulation and tracing need a working C compiler for the host, as cc:\n${stderr}`);
}
async function constantsOf(workspace, launcher) {
    const { leg, scratch, executor } = workspace;
    const { arch, emulation, board } = leg.target;
    const emulator = emulation && (await executor.locate([emulation.emulator])).get(emulation.emulator);
    const real = (folder = '') => ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder) : folder);
    const [start, machine] = (0,_model_elf_js__WEBPACK_IMPORTED_MODULE_6__/* .identifyingBytes */ .og)((0,_model_architectures_js__WEBPACK_IMPORTED_MODULE_4__/* .architectureOf */ .NJ)(arch).elf);
    return {
        LAUNCHER: launcher,
        PRELOAD: preloadedLibrary(scratch),
        LOG: (0,_launch_log_js__WEBPACK_IMPORTED_MODULE_8__/* .launchLogOf */ .XX)(scratch),
        TURN: (0,_turns_js__WEBPACK_IMPORTED_MODULE_9__/* .turnFolderOf */ .R9)(scratch),
        TURN_LOCK: (0,_turns_js__WEBPACK_IMPORTED_MODULE_9__/* .turnLockOf */ ._g)(scratch),
        TRACES: (0,_launch_log_js__WEBPACK_IMPORTED_MODULE_8__/* .traceFolderOf */ .PU)(scratch),
        STACKS: (0,_launch_log_js__WEBPACK_IMPORTED_MODULE_8__/* .stackFolderOf */ .EY)(scratch),
        IN_CONTAINER: Number(!executor.onHost),
        // A board takes the emulator's place. One of the host's own architecture has no other use for it.
        EMULATOR: emulator ?? (board ? (0,_launch_log_js__WEBPACK_IMPORTED_MODULE_8__/* .relayFolderOf */ .n2)(scratch) : ''),
        RELAYS: board ? (0,_launch_log_js__WEBPACK_IMPORTED_MODULE_8__/* .relayFolderOf */ .n2)(scratch) : '',
        ELF_START: start,
        ELF_MACHINE: machine,
        SAME_ARCH: Number(arch === leg.host.arch),
        HOST_RUNS_TARGET: Number(hostRunsTarget(leg)),
        // The host's list of libraries may hold a 32-bit C library, which does not fit the cross toolchain's loader.
        TARGET_LIBRARIES: arch === 'i686' && emulation ? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(emulation.sysroot, 'lib') : '',
        // Where the project's code may be, and the time after which any new file may be the project's.
        REPOSITORY: real(leg.repository),
        SCRATCH: real(scratch),
        BUILD: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(real(scratch), _model_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .SCRATCH_BUILD */ .O),
        CACHE: leg.settings.cache?.disk ? real(leg.cacheDir) : '',
        STARTED_MS: Date.now(),
    };
}
function cLiteral(value) {
    if (typeof value === 'number')
        return String(value);
    return `"${[...Buffer.from(value)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;
}


/***/ }),

/***/ 63046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ turnFolderOf),
/* harmony export */   _g: () => (/* binding */ turnLockOf),
/* harmony export */   c9: () => (/* binding */ prepareTurns),
/* harmony export */   js: () => (/* binding */ hasTracers),
/* harmony export */   xw: () => (/* binding */ endTurn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
/* harmony import */ var _os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39880);
// A server that one model's tests left running would answer the next model's, with the first one's instructions.
// So the tracer of a test ends, and all that it traces with it, once a file appears in a folder that it watches.





const GIVE_UP_MS = 10_000;
function turnFolderOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, 'turn');
}
/** Every tracer of a test holds a shared lock on this file. */
function turnLockOf(scratch) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(turnFolderOf(scratch), 'lock');
}
function prepareTurns(scratch) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(turnFolderOf(scratch), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(turnLockOf(scratch), '');
}
function hasTracers(scratch) {
    const lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(turnLockOf(scratch), 'exclusive');
    lock?.release();
    return !lock;
}
/** Ends whatever tests have left running under the launcher. */
async function endTurn(scratch) {
    const notice = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(turnFolderOf(scratch), 'over');
    const start = performance.now();
    while (performance.now() - start < GIVE_UP_MS) {
        if (!hasTracers(scratch))
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(notice, '');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(notice);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20);
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo("A test has left a program running that cannot be ended, and it could answer the next CPU model's tests.");
}


/***/ }),

/***/ 46700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pruneNotes),
/* harmony export */   b: () => (/* binding */ verdictsFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76229);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6592);
// Notes that must last exactly as long as the compiler cache, and travel with it through GitHub's cache.



const VERDICTS_PREFIX = 'verdicts-';
const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
/** ccache leaves alone a folder of this name in its own. */
function notesFolder(leg) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join((0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheArea */ .Wc)(leg), _cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .CCACHE_ENTRY */ .fc, 'runtime-ci');
}
function verdictsFile(leg, subject) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(notesFolder(leg), `${VERDICTS_PREFIX}${subject}`, 'verdicts');
}
/**
 * Removes all but recent verdicts. Each run saves the cache that it restored, so anything else, such as a configured
 * tree with a secret in its CMakeCache.txt, would be handed to pull requests for ever.
 */
async function pruneNotes(leg) {
    for (const note of (0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsIn */ .Mr)(notesFolder(leg))) {
        const isRecent = Date.now() - ((0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(note)?.mtimeMs ?? 0) < KEPT_FOR_MS;
        if (!isRecent || !node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(note).startsWith(VERDICTS_PREFIX))
            await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_1__/* .removeFolder */ .v$)(note);
    }
}


/***/ }),

/***/ 6592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VC: () => (/* binding */ openOwnEntry),
/* harmony export */   Wc: () => (/* binding */ cacheArea),
/* harmony export */   YO: () => (/* binding */ evict),
/* harmony export */   fc: () => (/* binding */ CCACHE_ENTRY),
/* harmony export */   lC: () => (/* binding */ entriesByAge),
/* harmony export */   pc: () => (/* binding */ ownEntryFolder),
/* harmony export */   sg: () => (/* binding */ DISK_CACHE_ENTRY),
/* harmony export */   yY: () => (/* binding */ openSharedEntry)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12600);
/* harmony import */ var _os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39880);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76229);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20011);
// cache-dir holds v1/<area>/<entry>/, each beside an <entry>.lock that its users hold. The lock's
// modification time is the entry's last use. Trusted builds share one area, and each fork has its own.







const LAYOUT = 'v1';
const AREA_NAME = /^(trusted|fork-[\da-f]{16})$/;
/** The compiler cache, which jobs use together. */
const CCACHE_ENTRY = 'ccache';
/** Bazel's disk cache, which jobs use together. */
const DISK_CACHE_ENTRY = 'bazel';
/**
 * The only part of cache-dir that this leg reads or writes. On a disposable machine, no later build reads it.
 * @limit Caches: Each fork has its own part of `cache-dir`, which guards only against accidents. Users cannot share
 * the folder, and its file system needs `flock`.
 */
function cacheArea({ cacheDir = '', trust: { fork }, disposable }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cacheDir, LAYOUT, fork === undefined || disposable ? 'trusted' : `fork-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(fork)}`);
}
/** An entry that jobs can use together, kept from eviction until this job ends. */
async function openSharedEntry(workspace, name) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cacheArea(workspace.leg), name);
    // Only an eviction holds it alone, and not for long.
    while (!hold(workspace, folder, 'shared'))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(100, undefined, { signal: workspace.io.signal });
    return folder;
}
function ownEntryFolder(leg, name, copy = 0) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cacheArea(leg), `${name}-${copy}`);
}
/** An entry for this job alone: `<name>-0`, or the next number while other jobs hold the earlier ones. */
function openOwnEntry(workspace, name) {
    for (let copy = 0;; copy++) {
        const folder = ownEntryFolder(workspace.leg, name, copy);
        if (hold(workspace, folder, 'exclusive'))
            return folder;
    }
}
function hold(workspace, folder, mode) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(folder), { recursive: true });
        const lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(`${folder}.lock`, mode);
        if (!lock)
            return false;
        workspace.record.holdUntilEnd(lock);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(`${folder}.lock`, new Date(), new Date());
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        return true;
    }
    catch (error) {
        if (!isForbidden(error))
            throw error;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`This user may not write to ${folder}. Users cannot share a cache-dir, as each could then alter what the other builds: give each their own.`);
    }
}
function isForbidden(error) {
    return ['EACCES', 'EPERM', 'EROFS'].includes((0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) ?? '');
}
/** Oldest first. A folder is ours only if a lock of this user's lies beside it. */
function entriesByAge(cacheDir) {
    const root = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cacheDir, LAYOUT);
    return (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(root)
        .filter((area) => AREA_NAME.test(area.name))
        .flatMap((area) => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, area.name)).map(({ name }) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, area.name, name)))
        .flatMap((folder) => {
        const lock = (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(`${folder}.lock`);
        return lock && lock.uid === process.getuid?.() ? { folder, usedAt: lock.mtimeMs } : [];
    })
        .sort((left, right) => left.usedAt - right.usedAt);
}
/** False when a job is using the entry. The lock file stays, since another job may have it open. */
async function evict({ folder }) {
    const lock = (0,_os_file_lock_js__WEBPACK_IMPORTED_MODULE_4__/* .tryLock */ .b)(`${folder}.lock`, 'exclusive');
    if (!lock)
        return false;
    try {
        await (0,_os_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(folder);
        return true;
    }
    finally {
        lock.release();
    }
}


/***/ }),

/***/ 56380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MT: () => (/* binding */ behindCcache),
  kZ: () => (/* binding */ cacheLimit),
  tV: () => (/* binding */ ccacheEnv),
  zj: () => (/* binding */ ccacheGuard),
  Ig: () => (/* binding */ installCcacheGuard),
  iZ: () => (/* binding */ outsideCache),
  X0: () => (/* binding */ runWithCcache),
  mo: () => (/* binding */ usesCcache)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/text/quantities.ts
var quantities = __webpack_require__(38866);
// EXTERNAL MODULE: ./src/text/secrets.ts + 2 modules
var text_secrets = __webpack_require__(6763);
// EXTERNAL MODULE: ./src/leg/workspace/cache-notes.ts
var cache_notes = __webpack_require__(46700);
// EXTERNAL MODULE: ./src/leg/workspace/cache-store.ts
var cache_store = __webpack_require__(6592);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(76229);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/text/split.ts
var split = __webpack_require__(78811);
// EXTERNAL MODULE: ./src/leg/model/paths.ts
var paths = __webpack_require__(17918);
;// CONCATENATED MODULE: ./src/leg/workspace/ccache-listing.ts
// What decides which headers a compiler reads, apart from the text of those that it read last time. The commands keep
// their lists in the folder `$LISTS`.




/** @limit Caches: Where listing a folder of headers takes over {count} seconds, the preprocessor always runs. */
const LISTING_SECONDS = 10;
/** A file's size and time, padded so that `uniq` and `cut` can tell them from its name. */
const STAMP = '%20s%20Ts';
const STAMP_WIDTH = 40;
const SHA256_WIDTH = 64;
/**
 * Most files of a package have one time, so looking for twins here would read tens of megabytes in each leg.
 * @limit Caches: An edit is missed in a header under `/usr/include` or `/usr/lib` that `#pragma once` had the compiler
 * skip as a copy of another.
 */
const SYSTEM_FOLDER = /^\/usr\/(include|lib)(\/|$)/;
/**
 * A command that prints a digest of the names below `root`, without those that change in every job.
 *
 * Each name has its kind, because a compiler passes over a folder or a broken link that has a header's name. The digest
 * also says where each link leads, because GCC names a system header by its real path, and ccache would go on checking
 * the old file.
 */
function digestOfNames(root, ours) {
    const inside = ours.filter((folder) => folder !== root && (0,files/* isInside */.FK)(folder, root));
    const skipped = inside.map((folder) => `./${external_node_path_default().relative(root, folder)}`);
    const actions = [
        `-printf '%y %p\\n'`,
        // GCC passes over a precompiled header that does not fit, and takes one that has been made anew.
        `-path '*.gch*' -printf '%T@ %p\\n'`,
        '-xtype l -fprint0 "$LISTS/links"',
    ];
    return [
        `cd ${(0,shlex/* join */.fj)([root])}`,
        'pwd -P',
        listFiles(['.'], skipped, actions, 'names'),
        '[ -s "$LISTS/names" ]',
        'LC_ALL=C sort "$LISTS/names" | sha256sum',
        'LC_ALL=C sort -z "$LISTS/links" | xargs -0r realpath -m --relative-base=. | sha256sum',
    ].join(' && ');
}
/**
 * A command that prints the headers below `roots` that a compiler could take for one another.
 *
 * A compiler skips a header with `#pragma once` if it has read the same file under another name, and GCC takes two files
 * for the same if their text and time are. ccache never learns of the skipped one, so it would miss an edit to it.
 */
function listTwins(roots, ours) {
    const searched = roots.filter((root) => !SYSTEM_FOLDER.test(root));
    const skipped = ours.filter((folder) => !roots.includes(folder));
    const twins = [
        'sort -z "$LISTS/stamps"',
        `uniq -z -D -w ${STAMP_WIDTH}`,
        `cut -z -b ${STAMP_WIDTH + 1}-`,
        `xargs -0r grep -lIZs '[Pp]ragma.*once'`,
        'xargs -0r sha256sum -z',
        'sort -z',
        `uniq -z -D -w ${SHA256_WIDTH}`,
        `cut -z -b ${SHA256_WIDTH + 1}-`,
        `tr '\\0' '\\n'`,
    ];
    return [
        'export LC_ALL=C',
        listFiles(searched, skipped, [`-type f -printf '${STAMP}%p\\0'`], 'stamps'),
        twins.join(' | '),
    ].join(' && ');
}
/** A command that applies each of find's `actions` to every file, and keeps what they print in `list`. */
function listFiles(roots, skipped, actions, list) {
    const pruned = [
        ['-name', '.git'],
        ['-o', '-name', paths/* DEFAULT_OUTPUT_ROOT */.FD],
        skipped.flatMap((folder) => ['-o', '-path', folder]),
    ].flat();
    const find = `${(0,shlex/* join */.fj)(['find', '-L', ...roots, '(', ...pruned, ')', '-prune', '-o'])} \\( ${actions.join(' , ')} \\)`;
    // A loop of links makes find exit with 1, after it has listed all the rest.
    return `{ timeout ${LISTING_SECONDS} ${find} >"$LISTS/${list}" 2>/dev/null || [ $? = 1 ]; }`;
}

;// CONCATENATED MODULE: ./src/leg/workspace/ninja-graph.ts
// Reads what `ninja -t graph` prints, which is in Graphviz's language:
//
//   "0x1" [label="main.o"]                 a file
//   "0x2" -> "0x1" [label=" cc"]           a command with one input and one output
//   "0x3" [label="phony", shape=ellipse]   any other command, with an arrow from each input and to each output
const FILE = /^"(\w+)" \[label="(.*)"\]$/;
const COMMAND = /^"(\w+)" \[label="(.*)", shape=ellipse\]$/;
const ARROW = /^"(\w+)" -> "(\w+)"(?: \[label=" (.*)"\])?/;
/** The outputs of the commands that wait for no other command, and so could be the first to run. */
function outputsThatWaitForNothing(graph) {
    const { files, commands } = readGraph(graph);
    const waitingFor = new Map();
    for (const command of commands) {
        for (const input of command.inputs) {
            const waiting = waitingFor.get(input) ?? [];
            waiting.push(command);
            waitingFor.set(input, waiting);
        }
    }
    // A phony target runs nothing, but passes on what it waits for. The loop also visits what it adds to the set.
    const real = commands.filter(({ rule }) => rule !== 'phony');
    const made = new Set(real.flatMap(({ outputs }) => outputs));
    for (const file of made) {
        for (const { outputs } of waitingFor.get(file) ?? [])
            for (const output of outputs)
                made.add(output);
    }
    const first = real.filter(({ inputs }) => !inputs.some((input) => made.has(input)));
    return new Set(first.flatMap(({ outputs }) => outputs.flatMap((id) => files.get(id) ?? [])));
}
function readGraph(graph) {
    const files = new Map();
    const commands = new Map();
    for (const line of graph.split('\n')) {
        const [, commandId, rule = ''] = COMMAND.exec(line) ?? [];
        const [, fileId, name = ''] = FILE.exec(line) ?? [];
        const [, from, to = '', arrowRule] = ARROW.exec(line) ?? [];
        if (commandId)
            commands.set(commandId, { rule, inputs: [], outputs: [] });
        else if (fileId)
            files.set(fileId, name);
        else if (from && arrowRule)
            commands.set(line, { rule: arrowRule, inputs: [from], outputs: [to] });
        else if (from && commands.has(from))
            commands.get(from)?.outputs.push(to);
        else if (from)
            commands.get(to)?.inputs.push(from);
    }
    return { files, commands: [...commands.values()] };
}

;// CONCATENATED MODULE: ./src/leg/workspace/ccache-direct.ts
// ccache's direct mode skips the preprocessor, and checks only the files that the compile read last time. By itself it
// would miss a new header that hides another, a folder that has gone, and a variable that changes what the compiler
// does. So a compile may use it only with a ticket, whose digest joins ccache's key. The digest covers what the compiler
// says that it would run, and the name of every file in the folders where it could look. When that changes, ccache
// falls back to the preprocessed text, which usually still hits.
//
// The names are listed before the build starts. A compile that waits for another command gets no ticket, because that
// command may write a header anywhere. Only Ninja can tell which those are, so nothing else gets tickets.








/** Objective-C reads the variable that carries the digest, and nvcc's preprocessor shows only one of its passes. */
const C_OR_CXX = /^\.(c|cc|cpp|cxx|c\+\+|C|S)$/;
const NEEDS_SHELL = /[$`;&|<>]/;
const OPTION_WITH_OUTPUT = /^-(o|MF|MT|MQ)$/;
const OPTION_TO_DROP = /^-(c|MD|MMD|MP)$/;
const SEARCH_LIST = /^#include "\.\.\." search starts here:$([^]*?)^End of search list\.$/m;
/** Writes a ticket into `guardFolder` for each compile of `step` that may skip the preprocessor. */
async function writeTickets(workspace, step, build, guardFolder) {
    const { leg, scratch } = workspace;
    const runEach = (commands) => runInBuild(workspace, step, build, guardFolder, commands);
    const groups = await findCompiles(runEach, build, guardFolder);
    const describe = external_node_path_default().join(guardFolder, 'runtime-ci-describe');
    const descriptions = await runEach(groups.map(({ command }) => (0,shlex/* join */.fj)([describe, ...command])));
    const described = groups.flatMap(({ objects }, index) => {
        const description = descriptions[index] ?? '';
        const searched = searchFolders(description, build.folder);
        if (!searched)
            return [];
        const roots = outermost([leg.repository, build.repository, build.folder, ...searched]);
        return { objects, description, roots };
    });
    const allRoots = [...new Set(described.flatMap(({ roots }) => roots))];
    const ours = [leg.outputDir, leg.cacheDir ?? []].flat();
    if (allRoots.length === 0)
        return;
    // Where the build sees the repository through a link, each file would be its own twin.
    const distinctRoots = allRoots.filter((root) => root === leg.repository || root !== build.repository);
    const [twins, ...listings] = await runEach([
        listTwins(outermost(distinctRoots), ours),
        ...allRoots.map((root) => digestOfNames(root, ours)),
    ]);
    if (twins === undefined)
        return;
    const withoutFolders = (text) => text.replaceAll(scratch, '.').replaceAll(leg.repository, '.');
    const twinNames = withoutFolders(twins).split('\n').sort();
    const namesIn = new Map(allRoots.map((root, index) => [root, listings[index]]));
    for (const { objects, description, roots } of described) {
        const names = roots.map((root) => namesIn.get(root));
        if (names.includes(undefined))
            continue;
        const portable = withoutFolders([description, ...names].join('\n'));
        const ticket = [(0,digest/* digest */.b)([portable, twinNames, leg.host.cpu, leg.host.features]), ...roots, ''].join('\n');
        for (const object of objects) {
            const file = external_node_path_default().join(guardFolder, 'tickets', build.folder, object);
            (0,external_node_fs_.mkdirSync)(external_node_path_default().dirname(file), { recursive: true });
            (0,external_node_fs_.writeFileSync)(file, ticket);
        }
    }
}
/** The cached C and C++ compiles that wait for no other command. */
async function findCompiles(runEach, build, guardFolder) {
    const [graph, database] = await runEach([
        (0,shlex/* join */.fj)(['ninja', '-t', 'graph', ...build.targets]),
        'ninja -t compdb',
    ]);
    if (!graph || !database)
        return [];
    const first = outputsThatWaitForNothing(graph);
    const groups = new Map();
    for (const { command, file, output } of JSON.parse(database)) {
        const extension = external_node_path_default().extname(file);
        if (!first.has(output) || !C_OR_CXX.test(extension) || NEEDS_SHELL.test(command))
            continue;
        if (!(0,files/* isInside */.FK)(external_node_path_default().resolve(build.folder, output), build.folder))
            continue;
        const words = (0,split/* splitWords */.y)(command);
        const start = words.findIndex((word) => external_node_path_default().basename(word) !== 'ccache');
        if (start <= 0 || !words.includes(file))
            continue;
        const empty = external_node_path_default().join(guardFolder, `empty${extension}`);
        const flags = words.filter((word, index) => index >= start &&
            word !== file &&
            !OPTION_TO_DROP.test(word) &&
            !OPTION_WITH_OUTPUT.test(word) &&
            !OPTION_WITH_OUTPUT.test(words[index - 1] ?? ''));
        const key = JSON.stringify([flags, extension]);
        if (!groups.has(key)) {
            (0,external_node_fs_.writeFileSync)(empty, '');
            groups.set(key, { command: [...flags, empty], objects: [] });
        }
        groups.get(key)?.objects.push(output);
    }
    return [...groups.values()];
}
/** The folders that the compiler's `-v` says it searches for headers. */
function searchFolders(description, cwd) {
    const lines = SEARCH_LIST.exec(description)?.[1]?.split('\n');
    return lines?.filter((line) => line.startsWith(' ')).map((line) => external_node_path_default().resolve(cwd, line.slice(1)));
}
function outermost(folders) {
    const distinct = [...new Set(folders)];
    return distinct.filter((folder) => !distinct.some((other) => other !== folder && (0,files/* isInside */.FK)(folder, other)));
}
/** One shell runs them all, since each command in a container costs a call of the engine. */
async function runInBuild(workspace, step, build, guardFolder, commands) {
    if (commands.length === 0)
        return [];
    const script = external_node_path_default().join(guardFolder, 'questions.sh');
    const lines = [
        `LISTS=${(0,shlex/* join */.fj)([guardFolder])}`,
        ...(step.unset ?? []).map((name) => `unset ${name}`),
        ...commands.map((command) => `(${command}); printf '\\0%s\\0' $?`),
    ];
    (0,external_node_fs_.writeFileSync)(script, lines.join('\n'));
    const { stdout } = await workspace.probe(['sh', script], { cwd: build.folder, env: step.env });
    const parts = stdout.split('\0');
    return commands.map((_, index) => (parts[2 * index + 1] === '0' ? parts[2 * index] : undefined));
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/leg/model/sharing.ts
var sharing = __webpack_require__(99538);
// EXTERNAL MODULE: ./src/leg/workspace/tool-version.ts
var tool_version = __webpack_require__(40155);
;// CONCATENATED MODULE: ./src/leg/workspace/ccache-remote.ts




const FIRST_WITH_TOKENS = '4.6';
/** ccache's own 100 ms gives up on a busy or distant server. */
const CONNECT_TIMEOUT_MS = 3000;
/**
 * Runs a step whose ccache uses `remote`. The step may be the project's own commands, so a login goes in none of its
 * variables, but in a file of ccache's settings that lasts only as long as the step.
 * @limit Caches: With a login, ccache reads no `ccache.conf` but the one that `CCACHE_CONFIGPATH` names.
 */
async function runWithRemoteStorage(runner, step, remote) {
    const { leg, scratch } = runner;
    const storage = remoteStorage(leg, remote);
    if (!remote?.login)
        return runner.run({ ...step, secretEnv: storage });
    const ownFile = leg.env.CCACHE_CONFIGPATH ?? leg.inherited.CCACHE_CONFIGPATH;
    const own = ownFile ? await (0,promises_.readFile)(external_node_path_default().resolve(step.cwd, ownFile), 'utf8').catch(() => '') : '';
    const file = external_node_path_default().join(scratch, 'ccache-login.conf');
    // Every release of ccache knows the setting by its older name.
    await (0,promises_.writeFile)(file, `${own}\nsecondary_storage = ${storage.CCACHE_REMOTE_STORAGE ?? ''}\n`, {
        mode: 0o600,
    });
    try {
        await runner.run({
            ...step,
            env: { ...step.env, CCACHE_CONFIGPATH: file },
            unset: [...(step.unset ?? []), ...sharing/* STORAGE_VARIABLES */.mK],
        });
    }
    finally {
        await (0,promises_.rm)(file, { force: true });
    }
}
/** The leg's shared cache, and any that the runner's environment names. The values hold credentials. */
function remoteStorage(leg, remote) {
    const { ban, pushes } = leg.sharing;
    const env = { ...leg.inherited, ...leg.settings.env };
    const inherited = sharing/* STORAGE_VARIABLES */.mK.map((name) => env[name]?.match(/\S+/g)).find(Boolean) ?? [];
    const stores = [...(remote ? [storeOf(remote)] : []), ...inherited];
    if (!remote && !(ban && inherited.length > 0))
        return {};
    return (0,sharing/* storageVariables */.Tc)(stores.map((store) => (pushes ? store : `${store}|read-only=true`)).join(' '));
}
/** The leg's shared cache, unless this ccache would send every request without its token. */
async function ifCcacheCanLogIn(runner) {
    const remote = runner.leg.sharing.cache;
    if (!remote || !tokenOf(remote))
        return remote;
    const version = await (0,tool_version/* versionOf */.E)(runner, 'ccache');
    if (!(0,tool_version/* isOlder */.t)(version, FIRST_WITH_TOKENS))
        return remote;
    runner.journal.warn(`ccache ${version} cannot send a token, so the build went on without the shared cache. Use ccache ${FIRST_WITH_TOKENS} or later, or a user and a password.`);
    return undefined;
}
function tokenOf({ url, login }) {
    return url.startsWith('http:') && login?.includes(':') === false ? login : undefined;
}
function storeOf({ url, login }) {
    const isHttp = url.startsWith('http:');
    const token = tokenOf({ url, login });
    const user = login && !token ? `${encodeURIComponent(login).replace('%3A', ':')}@` : '';
    return [
        url.replace('://', () => `://${user}`) + (isHttp ? '/ccache' : ''),
        `connect-timeout=${CONNECT_TIMEOUT_MS}`,
        ...(token ? [`bearer-token=${encodeURIComponent(token)}`] : []),
    ].join('|');
}

// EXTERNAL MODULE: ./src/leg/workspace/remote-cache.ts + 1 modules
var remote_cache = __webpack_require__(66222);
;// CONCATENATED MODULE: ./src/leg/workspace/ccache.ts










const GUARD_NAMES = ['with-ccache', 'ccache', 'runtime-ci-preprocess', 'runtime-ci-describe'];
/** The counters of a file that was compiled, be it for a miss or because it cannot be cached. */
const COMPILED = /^(cache_miss|recache|not_keyed|preprocessor_error|could_not_use_\w+|unsupported_\w+|bad_compiler_arguments|multiple_source_files)$/;
const STATS_LOG = 'ccache-stats';
const DEFAULT_MAX_BYTES = 5 * 2 ** 30;
/** GitHub keeps 10 GB of caches for a repository, which then hold twenty legs. */
const HOSTED_MAX_BYTES = 500 * 10 ** 6;
function usesCcache(leg) {
    return (leg.settings.cache?.disk ?? false) || leg.sharing.cache !== undefined;
}
/** The compiler's command behind ccache, if the leg has a cache. */
function behindCcache(leg, compiler) {
    return usesCcache(leg) && !compiler.startsWith('ccache ') ? `ccache ${compiler}` : compiler;
}
function cacheLimit(leg) {
    return leg.settings.cache?.['max-size'] ?? (leg.disposable ? HOSTED_MAX_BYTES : DEFAULT_MAX_BYTES);
}
function ccacheFolder({ leg, scratch }) {
    return external_node_path_default().join(leg.settings.cache?.disk ? (0,cache_store/* cacheArea */.Wc)(leg) : scratch, cache_store/* CCACHE_ENTRY */.fc);
}
function installCcacheGuard({ scratch }) {
    (0,external_node_fs_.mkdirSync)(external_node_path_default().join(guardFolder(scratch), 'tmp'), { recursive: true });
    for (const file of GUARD_NAMES.map((name) => external_node_path_default().join(guardFolder(scratch), name))) {
        (0,external_node_fs_.copyFileSync)(__webpack_require__.ab + "ccache-guard.sh", file);
        (0,external_node_fs_.chmodSync)(file, 0o755);
    }
}
/** The wrapper of every step that has the variables of `ccacheEnv`. */
function ccacheGuard({ scratch }) {
    return [external_node_path_default().join(guardFolder(scratch), 'with-ccache')];
}
/**
 * For the steps around the build, whose checks and tests may call the compiler, and gain nothing from the cache.
 * A project that looks for ccache writes down where it is, so it must find our guard.
 */
function outsideCache(setup, env) {
    if (!usesCcache(setup.leg))
        return { env };
    return { wrapper: ccacheGuard(setup), env: { CCACHE_DISABLE: '1', ...env } };
}
function guardFolder(scratch) {
    return external_node_path_default().join(scratch, 'ccache-guard');
}
/**
 * The variables of a step that compiles into `buildDir`. Paths into `baseDir` are hashed as relative ones, so that
 * other trees and machines can use the results.
 */
function ccacheEnv({ leg, scratch }, buildDir, baseDir) {
    if (!usesCcache(leg))
        return {};
    return {
        CCACHE_DIR: ccacheFolder({ leg, scratch }),
        CCACHE_MAXSIZE: `${Math.ceil(cacheLimit(leg) / 1024)}Ki`,
        CCACHE_BASEDIR: baseDir ?? (leg.sharing.cache ? leg.repository : buildDir),
        ...(leg.cold && { CCACHE_RECACHE: '1' }),
        // With the folder in the hash, a build with debug information would hit only in a folder of the same name.
        CCACHE_NOHASHDIR: '1',
        // The log gives this job's own figures, whatever other jobs do to the cache meanwhile.
        CCACHE_STATSLOG: external_node_path_default().join(scratch, STATS_LOG),
    };
}
/**
 * Runs a step that compiles, and records how the compiler cache did.
 * @limit Caches: The compiler cache leaves out assembler files, modules, precompiled headers and what uses them,
 * sources with `.include`, `.incbin` or one of the job's secrets, what CTest's and Meson's tests compile, and any
 * compiler that cannot print its plan.
 */
async function runWithCcache(workspace, step, ninja) {
    if (!usesCcache(workspace.leg))
        return workspace.run(step);
    if (workspace.leg.settings.cache?.disk) {
        await (0,cache_store/* openSharedEntry */.yY)(workspace, cache_store/* CCACHE_ENTRY */.fc);
        await (0,cache_notes/* pruneNotes */.M)(workspace.leg);
    }
    const remote = await (0,remote_cache/* ifReachable */.z)(workspace, await ifCcacheCanLogIn(workspace));
    const secretsFile = external_node_path_default().join(guardFolder(workspace.scratch), 'secrets');
    try {
        const secrets = await compilableSecrets(workspace);
        if (secrets.length > 0)
            (0,external_node_fs_.writeFileSync)(secretsFile, secrets.join('\n'));
        if (ninja)
            await writeTickets(workspace, step, ninja, guardFolder(workspace.scratch));
        await runWithRemoteStorage(workspace, { ...step, wrapper: ccacheGuard(workspace) }, remote);
    }
    finally {
        (0,external_node_fs_.rmSync)(secretsFile, { force: true });
        const { hits, misses, remoteFaults } = await countLookups(external_node_path_default().join(workspace.scratch, STATS_LOG));
        workspace.journal.note({ lookups: { hits, misses } });
        if (remoteFaults > 0) {
            const advice = workspace.leg.sharing.pushes
                ? ' If it refuses writes, check RUNTIME_CI_CACHE_LOGIN.'
                : '';
            workspace.journal.warn(`The shared cache failed ${(0,quantities/* count */.U9)(remoteFaults, 'request')} of ccache, and the build went on.${advice}`);
        }
    }
}
/**
 * The lines of the secrets that the build could put into an object, which the guard then keeps out of a cache that
 * pull requests read. The build can read this list, so it has only those that the build is given anyway.
 */
async function compilableSecrets(workspace) {
    const { secrets, settings } = workspace.leg;
    if (secrets.length === 0)
        return [];
    const { stdout: variables } = await workspace.probe(['env']);
    const given = JSON.stringify([variables, settings]);
    return secrets
        .flatMap((secret) => secret.split(/[\r\n]+/))
        .filter((line) => line.length >= text_secrets/* SHORTEST_INSIDE_WORDS */.g && given.includes(JSON.stringify(line).slice(1, -1)));
}
async function countLookups(statsLog) {
    const lookups = { hits: 0, misses: 0, remoteFaults: 0 };
    if (!(0,external_node_fs_.existsSync)(statsLog))
        return lookups;
    for await (const counter of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(statsLog))) {
        if (counter.endsWith('_cache_hit'))
            lookups.hits++;
        if (COMPILED.test(counter))
            lookups.misses++;
        if (/^(remote|secondary)_storage_(error|timeout)$/.test(counter))
            lookups.remoteFaults++;
    }
    return lookups;
}


/***/ }),

/***/ 26632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ findImage),
/* harmony export */   _p: () => (/* binding */ userArguments),
/* harmony export */   eq: () => (/* binding */ defaultEngine),
/* harmony export */   od: () => (/* binding */ removeContainer),
/* harmony export */   pn: () => (/* binding */ gpuArguments),
/* harmony export */   sb: () => (/* binding */ askEngine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37893);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66588);
/* harmony import */ var _os_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10871);
/* harmony import */ var _os_find_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35470);
/* harmony import */ var _os_gpus_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20590);







/** @limit Runners: A missing image gets four tries, over 40 seconds. */
const PULL_PAUSES_SECONDS = [2, 8, 30];
/** Docker where it has a daemon, since an image that an earlier step built is most likely there. */
function defaultEngine(env) {
    if (!(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('docker', env))
        return 'podman';
    const hasDaemon = Boolean(env.DOCKER_HOST ?? env.DOCKER_CONTEXT) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/var/run/docker.sock');
    return hasDaemon || !(0,_os_find_program_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .K)('podman', env) ? 'docker' : 'podman';
}
/**
 * The arguments of `run` under which files that the container writes are the runner's own.
 * @limit Runners: Steps in a container run as the runner's user. With rootless Docker, add `--user=0:0` to
 * `container.args`.
 */
function userArguments(engine, uid, gid) {
    return [`--user=${uid}:${gid}`, ...(engine === 'podman' && uid !== 0 ? ['--userns=keep-id'] : [])];
}
/**
 * @limit Runners: A GPU leg compiles in a container with no GPU, and tests in a new one. Docker needs the NVIDIA
 * Container Toolkit, and Podman a CDI specification.
 */
function gpuArguments(engine, gpus) {
    const devices = gpus.map(_os_gpus_js__WEBPACK_IMPORTED_MODULE_5__/* .deviceName */ .g7);
    // CUDA images ask NVIDIA's runtime for every card unless told otherwise.
    const hidden = '--env=NVIDIA_VISIBLE_DEVICES=void';
    if (engine === 'podman' || gpus.length === 0)
        return [hidden, ...devices.map((name) => `--device=nvidia.com/gpu=${name}`)];
    // On a Jetson, Docker refuses --gpus.
    return gpus.some(_os_gpus_js__WEBPACK_IMPORTED_MODULE_5__/* .isJetson */ .S2)
        ? ['--runtime=nvidia', '--env=NVIDIA_VISIBLE_DEVICES=all']
        : ['--gpus', `"device=${devices.join(',')}"`];
}
async function removeContainer({ engine, name }, env) {
    // Podman would otherwise give the container ten seconds, which is more than the runner gives us.
    const args = ['rm', '--force', '--volumes', ...(engine === 'podman' ? ['--time=0', '--ignore'] : []), name];
    const { exitCode, stderr } = await (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)(engine, args, { env, timeoutSeconds: 60 });
    if (exitCode !== 0 && !/no such container|already in progress/i.test(stderr)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Could not remove the container ${name}: ${stderr.trim()}`);
    }
}
function askEngine(engine, env, args, signal) {
    return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)(engine, args, { env: (0,_os_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutActionVariables */ .g)(env), signal });
}
/** The image's id, after pulling it as `pull` says. */
async function findImage(engine, image, pull, io) {
    const inspect = () => askEngine(engine, io.env, ['image', 'inspect', '--format={{.Id}}', '--', image]);
    let found = pull === 'always' ? undefined : await inspect();
    if (found?.exitCode !== 0 && pull !== 'never') {
        await (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .withRetries */ .L)(PULL_PAUSES_SECONDS, io, async (retry) => {
            const { exitCode, stderr } = await askEngine(engine, io.env, ['pull', '--quiet', '--', image], io.signal);
            const tries = retry === PULL_PAUSES_SECONDS.length ? ` in ${retry + 1} tries` : '';
            if (exitCode !== 0)
                throw new _net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .TransientError */ .N(`Could not pull ${image}${tries}: ${stderr.trim()}`);
        });
        found = await inspect();
    }
    if (found?.exitCode === 0)
        return found.stdout.trim();
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The image ${image} is not on this host: ${found?.stderr.trim() ?? ''}`);
}


/***/ }),

/***/ 66222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ ifReachable)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/leg/model/sharing.ts
var sharing = __webpack_require__(99538);
// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
;// CONCATENATED MODULE: ./src/leg/workspace/login-demand.ts
// Asks a cache that does not speak plain HTTP whether it lets a stranger read.


const GET_ACTION_RESULT = '/build.bazel.remote.execution.v2.ActionCache/GetActionResult';
/** gRPC's PERMISSION_DENIED and UNAUTHENTICATED, and a proxy's words for the same. */
const REFUSALS = ['7', '16', '401', '403'];
async function redisDemandsLogin(socket, signal) {
    socket.write('GET runtime-ci-absent\r\n');
    const [answer] = (await (0,external_node_events_.once)(socket, 'data', { signal }));
    return /^-(NOAUTH|NOPERM)/.test(answer.toString());
}
/** It asks for the result of the action `hash`. A server whose certificate only Bazel trusts gives no answer. */
async function grpcDemandsLogin(url, hash, signal) {
    const session = (0,external_node_http2_.connect)(url.replace(/^grpc/, 'http'));
    try {
        return await new Promise((resolve) => {
            const read = (headers) => {
                if (REFUSALS.includes(String(headers['grpc-status'] ?? headers[':status'])))
                    resolve(true);
            };
            const giveUp = () => {
                resolve(false);
            };
            session.on('error', giveUp);
            session
                .request({
                ':method': 'POST',
                ':path': GET_ACTION_RESULT,
                'content-type': 'application/grpc',
                te: 'trailers',
            }, { signal })
                .on('response', read)
                .on('trailers', read)
                .on('error', giveUp)
                .on('close', giveUp)
                .resume()
                .end(requestFor(hash));
        });
    }
    finally {
        session.destroy();
    }
}
/** One gRPC frame. The request's field 2 is a digest, whose fields are a hash and a size. */
function requestFor(hash) {
    const digest = Buffer.concat([Buffer.of(0x0a, hash.length), Buffer.from(hash), Buffer.of(0x10, 1)]);
    const request = Buffer.concat([Buffer.of(0x12, digest.length), digest]);
    return Buffer.concat([Buffer.of(0, 0, 0, 0, request.length), request]);
}

;// CONCATENATED MODULE: ./src/leg/workspace/remote-cache.ts





/** @limit Caches: A shared cache that does not answer in {ms} is left out, with a warning. */
const TIMEOUT_MS = 5000;
const PORTS = { 'grpc:': 80, 'grpcs:': 443, 'redis:': 6379 };
/** Well formed for Bazel's cache servers, and on none of them. */
const ABSENT_HASH = '0'.repeat(64);
/**
 * `remote` if it answers, and otherwise a warning. Asking once saves every compiler its own timeout. A login that is
 * only for a server that demands it is dropped if this one does not.
 * @limit Caches: A pull request sends `RUNTIME_CI_CACHE_LOGIN` only once the server has refused a read without it. For
 * a server that answers strangers with misses, put a login that can only read in the cache's URL.
 */
async function ifReachable(workspace, remote) {
    if (!remote)
        return undefined;
    let usable = remote.onlyOnDemand ? { url: remote.url } : remote;
    let answer = await ask(workspace, usable, remote.onlyOnDemand ?? false);
    if (remote.onlyOnDemand && answer.demandsLogin) {
        usable = remote;
        answer = await ask(workspace, usable, false);
    }
    if (answer.trouble === undefined)
        return usable;
    workspace.journal.warn(`The shared cache at ${remote.url} is unreachable (${answer.trouble}), so the build went on without it.`);
    return undefined;
}
async function ask({ io }, remote, triesRead) {
    const signal = AbortSignal.any([io.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    try {
        return await (remote.url.startsWith('http')
            ? askHttp(remote, signal)
            : askTcp(remote, triesRead, signal));
    }
    catch (error) {
        io.signal.throwIfAborted();
        if (signal.aborted)
            return { trouble: 'it did not answer' };
        return { trouble: (0,errors/* codeOf */.$N)(error.cause) ?? (0,errors/* codeOf */.$N)(error) ?? 'no connection' };
    }
}
async function askHttp({ url, login }, signal) {
    const { status } = await fetch(`${url}/ac/${ABSENT_HASH}`, {
        method: 'HEAD',
        headers: login ? { authorization: (0,sharing/* authorizationOf */.P_)(login) } : {},
        redirect: 'manual',
        signal,
    });
    if (status === 401)
        return { trouble: 'HTTP 401: check RUNTIME_CI_CACHE_LOGIN', demandsLogin: true };
    // A bucket that may not be listed answers 403 for whatever it lacks, so that is no trouble.
    return { trouble: status >= 500 ? `HTTP ${status}` : undefined, demandsLogin: status === 403 };
}
async function askTcp({ url }, triesRead, signal) {
    const { hostname, port, protocol } = new URL(url);
    const socket = (0,external_node_net_.connect)(Number(port) || (PORTS[protocol] ?? 0), hostname.replace(/^\[|\]$/g, ''));
    try {
        await (0,external_node_events_.once)(socket, 'connect', { signal });
        if (!triesRead)
            return {};
        if (protocol === 'redis:')
            return { demandsLogin: await redisDemandsLogin(socket, signal) };
    }
    finally {
        socket.destroy();
    }
    return { demandsLogin: await grpcDemandsLogin(url, ABSENT_HASH, signal) };
}


/***/ }),

/***/ 40155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ versionOf),
/* harmony export */   t: () => (/* binding */ isOlder)
/* harmony export */ });
/** The first version number that `program --version` prints, or an empty text. */
async function versionOf(runner, program) {
    return /\d+(\.\d+)+/.exec((await runner.probe([program, '--version'])).stdout)?.[0] ?? '';
}
/** False for a version that is not known: the tool then speaks for itself. */
function isOlder(version, than) {
    return version !== '' && version.localeCompare(than, 'en', { numeric: true }) < 0;
}


/***/ }),

/***/ 96349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ emulationTools),
/* harmony export */   RJ: () => (/* binding */ MAKE),
/* harmony export */   VD: () => (/* binding */ toolchainTools),
/* harmony export */   eO: () => (/* binding */ CMAKE_TOOLS),
/* harmony export */   fH: () => (/* binding */ cudaTools),
/* harmony export */   iK: () => (/* binding */ CCACHE),
/* harmony export */   iV: () => (/* binding */ pythonTools),
/* harmony export */   lg: () => (/* binding */ MESON),
/* harmony export */   pr: () => (/* binding */ compilerTools),
/* harmony export */   ry: () => (/* binding */ NINJA),
/* harmony export */   we: () => (/* binding */ pythonOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);
/* harmony import */ var _model_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43611);
/* harmony import */ var _ccache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56380);




const NINJA = { program: 'ninja', apt: 'ninja-build' };
const CMAKE_TOOLS = [{ program: 'cmake', apt: 'cmake' }, NINJA];
const MESON = { program: 'meson', apt: 'meson' };
const MAKE = { program: 'make', apt: 'make' };
const CCACHE = { program: 'ccache', apt: 'ccache' };
function compilerTool(command) {
    const [program = command] = (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitWords */ .y)(command);
    const name = node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(program);
    const [, triple, gnu] = /^([\w]+-linux-\w+)-(gcc|g\+\+)$/.exec(name) ?? [];
    // The C compiler's package only recommends the C library's headers, while the C++ one depends on them.
    if (triple && gnu)
        return { program, apt: `g++-${triple}` };
    if (/^(cc|c\+\+|gcc|g\+\+)$/.test(name))
        return { program, apt: 'g++' };
    return /^(clang|gcc|g\+\+)(\+\+)?(-\d+)?$/.test(program)
        ? { program, apt: program.replace('clang++', 'clang') }
        : { program };
}
function compilerTools({ compilers, target }, languages) {
    // clang links with the libraries and the linker of the GNU cross toolchain.
    const gnu = target.crossTriple && !target.sysroot && languages.some((language) => (0,_model_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .isClang */ .QG)(compilers[language]));
    return [
        ...languages.map((language) => compilers[language]),
        ...(gnu ? [`${target.toolPrefix}gcc`] : []),
    ].map(compilerTool);
}
function cudaTools({ compilers: { nvcc } }) {
    return nvcc ? [{ program: nvcc, advice: "install NVIDIA's CUDA toolkit, or set CUDACXX" }] : [];
}
/** The host's compiler builds the launcher that sends the target's programs to the emulator or the board. */
function emulationTools({ target, runsTests, compilers }) {
    const { emulation, board, ownCompiler } = target;
    if (!runsTests || !(emulation ?? board))
        return [];
    const forBoard = [
        { program: 'ssh', apt: 'openssh-client' },
        ...(ownCompiler ? [] : [compilerTool(compilers.cc)]),
    ];
    return [
        ...(emulation ? [{ program: emulation.emulator, apt: 'qemu-user' }] : []),
        compilerTool('cc'),
        ...(board ? forBoard : []),
    ];
}
function pythonOf(leg) {
    return leg.settings.python && `python${leg.settings.python.replace(/-ft$/, 't')}`;
}
function pythonTools(leg) {
    const program = pythonOf(leg);
    // A Debian release has one Python, so apt is no general answer.
    return program
        ? [{ program, advice: 'put it on PATH, with actions/setup-python or uv python install' }]
        : [];
}
/** What a driver needs that runs the leg's own compilers. */
function toolchainTools(leg, languages) {
    return [
        ...compilerTools(leg, languages),
        ...cudaTools(leg),
        ...emulationTools(leg),
        ...pythonTools(leg),
        ...((0,_ccache_js__WEBPACK_IMPORTED_MODULE_3__/* .usesCcache */ .mo)(leg) ? [CCACHE] : []),
    ];
}


/***/ }),

/***/ 20565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   R: () => (/* binding */ installPackages),
/* harmony export */   j$: () => (/* binding */ isInstalled)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66588);
/* harmony import */ var _find_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35470);



function installCommand(packages) {
    return `sudo apt-get install -y ${[...new Set(packages)].join(' ')}`;
}
/**
 * `wanted` is as apt takes it: a name, which may be a virtual package's, with an optional `:arch` and `=version`.
 * `run` starts the query on the machine, or in the container, that should have the package.
 */
async function isInstalled(wanted, run) {
    const [name = '', version] = wanted.split('=');
    const ofInstalled = async (field, ...names) => {
        const { stdout } = await run([
            'dpkg-query',
            '--show',
            `--showformat=\${Status} \${${field}}\n`,
            ...names,
        ]);
        return Array.from(stdout.matchAll(/ ok installed (.*)/g), ([, value = '']) => value);
    };
    const versions = await ofInstalled('Version', name);
    if (version)
        return versions.includes(version);
    return versions.length > 0 || (await ofInstalled('Provides')).join().split(/[ ,]/).includes(name);
}
async function installPackages(packages, { env, signal }, onOutput) {
    if (!(0,_find_program_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .K)('apt-get', env)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`install-tools needs apt, which this host lacks. It wanted: ${packages.join(' ')}`);
    }
    const elevate = process.getuid?.() === 0 ? [] : ['sudo'];
    const aptGet = async (...args) => {
        const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-oDPkg::Lock::Timeout=300'];
        const [program = '', ...rest] = [...elevate, ...command, ...args];
        const result = await (0,_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)(program, rest, { env, signal });
        onOutput(result.stdout + result.stderr);
        return result;
    };
    // One unreachable third-party source fails the update although the others were read.
    await aptGet('update');
    const { exitCode, stderr } = await aptGet('install', '-y', '--no-install-recommends', ...packages);
    if (exitCode !== 0) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`install-tools failed. Run this yourself: ${installCommand(packages)}\n${stderr.trim()}`);
    }
}


/***/ }),

/***/ 39880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ tryLock)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);



const HELD_BY_ANOTHER = 1;
/**
 * Takes the kernel's lock on `file`, creating it if need be, or returns undefined if it is taken.
 * flock(1) locks our own descriptor, so the lock outlives that program and ends when this process does,
 * however it dies. Lock libraries for Node go by time stamps, which a stalled job outlasts.
 */
function tryLock(file, mode) {
    const descriptor = openForLocking(file);
    const { status, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('flock', ['-n', mode === 'shared' ? '-s' : '-x', '3'], {
        stdio: ['ignore', 'ignore', 'pipe', descriptor],
        env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    });
    if (status === 0) {
        let held = true;
        return {
            release() {
                if (held)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
                held = false;
            },
        };
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    if (status === HELD_BY_ANOTHER)
        return undefined;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot lock ${file} with flock, from util-linux: ${error?.message ?? String(stderr)}`);
}
function openForLocking(file) {
    try {
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'wx');
        // Other users' jobs lock it too, whatever our umask.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fchmodSync)(descriptor, 0o644);
        return descriptor;
    }
    catch (error) {
        if ((0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'EEXIST')
            throw error;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'r');
    }
}


/***/ }),

/***/ 20590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K2: () => (/* binding */ UNKNOWN_CAPABILITY),
  g7: () => (/* binding */ deviceName),
  S2: () => (/* binding */ isJetson),
  k4: () => (/* binding */ visibleGpus)
});

// UNUSED EXPORTS: parseGpus, selectGpus

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/os/capture.ts
var capture = __webpack_require__(66588);
// EXTERNAL MODULE: ./src/os/find-program.ts
var find_program = __webpack_require__(35470);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/os/jetson.ts
// Before JetPack 6 a Jetson has no nvidia-smi, so its GPU is known by the chip that the device tree names.

const CAPABILITIES = {
    tegra210: '5.3',
    tegra186: '6.2',
    tegra194: '7.2',
    tegra234: '8.7',
};
/** `root` is where the machine's files are. */
function findJetson(root = '') {
    const read = (file) => ((0,external_node_fs_.existsSync)(root + file) ? (0,external_node_fs_.readFileSync)(root + file, 'utf8') : '');
    const chip = /nvidia,(tegra\d+)\0/.exec(read('/proc/device-tree/compatible'))?.[1] ?? '';
    const capability = CAPABILITIES[chip];
    const [, major, revision] = /R(\d+) .*?REVISION: ([\d.]+)/.exec(read('/etc/nv_tegra_release')) ?? [];
    // Other distributions run on these boards too, without NVIDIA's driver.
    if (!capability || !major || !revision)
        return undefined;
    const model = read('/proc/device-tree/model').replaceAll('\0', '') || chip;
    return { chip, model, driver: `L4T ${major}.${revision}`, capability };
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/os/gpus.ts





const UNKNOWN_CAPABILITY = 'unknown';
// The name comes last because it alone could hold a comma.
const FIELDS = 'index,uuid,driver_version,compute_cap,memory.total,memory.used,name';
const ANSWER_SECONDS = 60;
/** A Jetson's GPU, whose UUID CUDA and the container engines do not know. */
function isJetson({ uuid }) {
    return !uuid.startsWith('GPU-');
}
/** What names a card in CUDA_VISIBLE_DEVICES. */
function deviceName(gpu) {
    return isJetson(gpu) ? gpu.index : gpu.uuid;
}
/** The host's GPUs that this job may use. Throws, with the cause, when there are none. */
async function visibleGpus(env, signal) {
    const gpus = await askNvidiaSmi(env, signal).catch((error) => {
        const jetson = error instanceof errors/* UserError */.yo ? findJetson() : undefined;
        if (!jetson)
            throw error;
        const { chip, ...facts } = jetson;
        return [{ ...facts, index: '0', uuid: chip, totalBytes: NaN, usedBytes: NaN }];
    });
    const inherited = env.CUDA_VISIBLE_DEVICES;
    const visible = inherited === undefined ? gpus : selectGpus(gpus, inherited);
    if (visible.length > 0)
        return visible;
    const limit = inherited?.includes('MIG-') ? ' MIG instances cannot be leased.' : '';
    throw new errors/* UserError */.yo(`CUDA_VISIBLE_DEVICES is ${(0,clip/* quoted */.TL)(inherited ?? '')}, which names none of the host's GPUs.${limit}`);
}
async function askNvidiaSmi(env, signal) {
    if (!(0,find_program/* findProgram */.K)('nvidia-smi', env))
        throw new errors/* UserError */.yo("nvidia-smi is not on PATH, so NVIDIA's driver seems absent.");
    const ask = (fields) => (0,capture/* capture */.F)('nvidia-smi', [`--query-gpu=${fields}`, '--format=csv,noheader,nounits'], {
        env,
        signal,
        timeoutSeconds: ANSWER_SECONDS,
    });
    const first = await ask(FIELDS);
    const isOld = `${first.stdout}${first.stderr}`.includes('"compute_cap" is not a valid field');
    const { exitCode, stdout, stderr } = isOld ? await ask(FIELDS.replace('compute_cap,', '')) : first;
    const gpus = parseGpus(isOld ? stdout.replace(/^([^,\n]*,){3}/gm, `$&${UNKNOWN_CAPABILITY},`) : stdout);
    if (gpus.length > 0)
        return gpus;
    const answer = `${stdout} ${stderr}`.trim() || (exitCode === -1 ? `no answer in ${ANSWER_SECONDS} s` : 'no GPU');
    throw new errors/* UserError */.yo(`nvidia-smi reports: ${answer}`);
}
/** A card that has fallen off the bus prints an error in place of its row, and is left out. */
function parseGpus(csv) {
    return csv.split('\n').flatMap((line) => {
        const [index = '', uuid = '', driver = '', capability = '', total, used, ...name] = line
            .split(',')
            .map((cell) => cell.trim());
        if (!/^\d+$/.test(index) || !/^[\w-]+$/.test(uuid) || !/^(\d+\.\d|unknown)$/.test(capability))
            return [];
        const [totalBytes, usedBytes] = [Number(total) * 2 ** 20, Number(used) * 2 ** 20];
        return [{ index, uuid, model: name.join(', '), driver, capability, totalBytes, usedBytes }];
    });
}
/**
 * As CUDA reads the list: indexes or the starts of UUIDs, up to the first entry that names no one card.
 * @limit GPUs: Indexes in `CUDA_VISIBLE_DEVICES` are read in `nvidia-smi`'s order, so use UUIDs on a host with mixed
 * models. MIG instances cannot be leased.
 */
function selectGpus(gpus, list) {
    const selected = new Set();
    for (const entry of list.split(',').map((item) => item.trim())) {
        const [match, ...others] = gpus.filter((gpu) => gpu.index === entry || (entry.startsWith('GPU-') && gpu.uuid.startsWith(entry)));
        if (!match || others.length > 0)
            break;
        selected.add(match);
    }
    return [...selected];
}


/***/ }),

/***/ 16827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ describeMachine),
/* harmony export */   g: () => (/* binding */ thisMachine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


const ARCH_NAMES = { x64: 'x86_64', arm64: 'aarch64' };
const X86_VECTOR_FEATURES = /^(sse4_2|avx|fma|f16c|amx)/;
/** ARM's kernel gives a CPU's implementer and part numbers, and no name. */
const ARM_CORES = {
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
function thisMachine() {
    const cpuinfo = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/proc/cpuinfo') ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/cpuinfo', 'utf8') : '';
    return describeMachine(ARCH_NAMES[process.arch] ?? process.arch, cpuinfo, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)());
}
function describeMachine(arch, cpuinfo, cores) {
    const field = (name) => new RegExp(`^${name}[ \t]*: *(.*)$`, 'm').exec(cpuinfo)?.[1] ?? '';
    if (arch !== 'aarch64') {
        const features = field('flags').split(' ');
        return {
            arch,
            cpu: field('model name') || arch,
            features: features.filter((f) => X86_VECTOR_FEATURES.test(f)),
            cores,
        };
    }
    const [implementer, part] = [field('CPU implementer'), field('CPU part')];
    const cpu = ARM_CORES[`${implementer} ${part}`] ?? `ARM64 (implementer ${implementer}, part ${part})`;
    return { arch, cpu, features: field('Features').split(' ').filter(Boolean), cores };
}


/***/ })

};
