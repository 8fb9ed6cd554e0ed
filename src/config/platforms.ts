import type { PortableSystem } from '../os/system.js';

export type Arch = 'x86_64' | 'aarch64' | 'armhf' | 'riscv64' | 'ppc64le' | 's390x' | 'i686';

/** The systems other than Linux that a Linux host builds for. `leg/model/systems.ts` has a row for each. */
export type SystemTriple = 'x86_64-w64-mingw32' | 'wasm32-wasi' | 'arm-none-eabi';

export interface Platform {
  readonly name: string;
  readonly arch: Arch | SystemTriple;
  readonly cuda: boolean;
  /** Whether a host of another architecture may cross-compile it and emulate the tests. */
  readonly cross: boolean;
  /** The system that its host must have, if that is not Linux. */
  readonly hostOs?: PortableSystem;
}

export const PLATFORMS: readonly Platform[] = [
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
  { name: 'macos_arm64', arch: 'aarch64', cuda: false, cross: false, hostOs: 'macos' },
  { name: 'windows_x86', arch: 'x86_64', cuda: false, cross: false, hostOs: 'windows' },
  { name: 'windows_mingw', arch: 'x86_64-w64-mingw32', cuda: false, cross: true },
  { name: 'wasm32_wasi', arch: 'wasm32-wasi', cuda: false, cross: true },
  { name: 'cortex_m', arch: 'arm-none-eabi', cuda: false, cross: true },
];
