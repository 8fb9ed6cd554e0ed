// The systems other than Linux that a Linux host builds for, and whose programs it runs.
import type { SystemTriple } from '../../config/platforms.js';
import type { OperatingSystem, Target } from './leg.js';
import type { Variables } from './step.js';

export interface System {
  readonly triple: SystemTriple;
  readonly os: OperatingSystem;
  /** The start of the names of its binutils. */
  readonly toolPrefix: string;
  /** Its compilers and binutils, by the variables that name them. */
  readonly tools: Variables & { readonly CC: string; readonly CXX: string };
  /** The Debian packages of those. */
  readonly packages: { readonly CC: string; readonly CXX: string };
  /** The programs that running its programs takes, each with its Debian package. */
  readonly emulators: readonly { readonly program: string; readonly apt: string }[];
  /** What every C++ file must be compiled with. */
  readonly cxxFlags?: readonly string[];
  readonly cmake: Variables;
  readonly meson: {
    readonly system: string;
    readonly family: string;
    readonly cpu: string;
    readonly options?: readonly string[];
  };
  /** The architecture that the readers in objects/ see in its files. */
  readonly objectArch: string;
  /** The only kind of host that can run its programs, if not all can. */
  readonly host?: string;
}

/** A system with no loader has no shared libraries either. */
const STATIC_ONLY = ["default_library = 'static'", 'b_staticpic = false'];

const binutils = (prefix: string): Variables => ({
  AR: `${prefix}ar`,
  RANLIB: `${prefix}ranlib`,
  STRIP: `${prefix}strip`,
});

export const WINDOWS: System = {
  triple: 'x86_64-w64-mingw32',
  os: 'windows',
  toolPrefix: 'x86_64-w64-mingw32-',
  tools: {
    // Debian's other build of these compilers has no std::thread before GCC 13.
    CC: 'x86_64-w64-mingw32-gcc-posix',
    CXX: 'x86_64-w64-mingw32-g++-posix',
    RC: 'x86_64-w64-mingw32-windres',
    ...binutils('x86_64-w64-mingw32-'),
  },
  packages: { CC: 'gcc-mingw-w64-x86-64-posix', CXX: 'g++-mingw-w64-x86-64-posix' },
  emulators: ['wine', 'wineserver'].map((program) => ({ program, apt: 'wine' })),
  cmake: { CMAKE_SYSTEM_NAME: 'Windows', CMAKE_SYSTEM_PROCESSOR: 'AMD64' },
  meson: { system: 'windows', family: 'x86_64', cpu: 'x86_64' },
  objectArch: 'x86_64-w64-mingw32',
  host: 'x86_64',
};

export const WASI: System = {
  triple: 'wasm32-wasi',
  os: 'wasi',
  toolPrefix: 'llvm-',
  tools: { CC: 'clang', CXX: 'clang++', ...binutils('llvm-') },
  packages: { CC: 'clang', CXX: 'clang' },
  // The Node that runs the leg runs its programs too.
  emulators: [],
  /** @limit Platforms: `wasm32_wasi` has no C++ exceptions, threads, sockets or child processes. */
  cxxFlags: ['-fno-exceptions'],
  // CMake knows WASI by that name only from 3.31 on.
  cmake: { CMAKE_SYSTEM_NAME: 'Generic', CMAKE_SYSTEM_PROCESSOR: 'wasm32', WASI: '1' },
  meson: { system: 'wasi', family: 'wasm32', cpu: 'wasm32', options: STATIC_ONLY },
  objectArch: 'wasm32',
};

export const CORTEX_M: System = {
  triple: 'arm-none-eabi',
  os: 'none',
  toolPrefix: 'arm-none-eabi-',
  tools: { CC: 'arm-none-eabi-gcc', CXX: 'arm-none-eabi-g++', ...binutils('arm-none-eabi-') },
  packages: { CC: 'gcc-arm-none-eabi', CXX: 'gcc-arm-none-eabi' },
  emulators: [{ program: 'qemu-system-arm', apt: 'qemu-system-arm' }],
  cmake: { CMAKE_SYSTEM_NAME: 'Generic', CMAKE_SYSTEM_PROCESSOR: 'arm' },
  meson: { system: 'none', family: 'arm', cpu: 'arm', options: STATIC_ONLY },
  objectArch: 'armhf',
};

const SYSTEMS: readonly System[] = [WINDOWS, WASI, CORTEX_M];

/** Undefined for Linux, and for a toolchain that the project brings. */
export function systemOf({ crossTriple }: Pick<Target, 'crossTriple'>): System | undefined {
  return SYSTEMS.find(({ triple }) => triple === crossTriple);
}

/** The Debian package of one of these systems' own compilers. */
export function packageOfCompiler(program: string): string | undefined {
  const system = SYSTEMS.find(({ tools }) => [tools.CC, tools.CXX].includes(program));
  return system?.packages[system.tools.CC === program ? 'CC' : 'CXX'];
}
