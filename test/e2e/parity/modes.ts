// The kinds of leg. By hand, a sanitizer is a flag in CFLAGS, and the other kinds are a native build.

export interface Mode {
  /** How often a seed draws it, beside the others. */
  weight: number;
  profile?: string;
  flag?: string;
  /** The healthy project fills the cache first. */
  isWarm?: boolean;
  /** The CPU models, each of which must have the results of the plain tools. */
  cpus?: string[];
}

export const MODES = {
  plain: { weight: 4 },
  warm: { weight: 3, profile: 'disk_cache', isWarm: true },
  asan: { weight: 2, profile: 'asan', flag: '-fsanitize=address' },
  ubsan: { weight: 1, profile: 'ubsan', flag: '-fsanitize=undefined' },
  'qemu-arm': { weight: 2, profile: 'elinux_aarch64', cpus: ['cortex-a53'] },
  'qemu-x86': { weight: 1, cpus: ['Nehalem', 'Haswell'] },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

export const SANITIZED: ModeName[] = ['asan', 'ubsan'];
export const EMULATED: ModeName[] = ['qemu-arm', 'qemu-x86'];
export const NATIVE: ModeName[] = ['plain', 'warm', ...SANITIZED];
