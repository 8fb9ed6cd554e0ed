import { PLATFORMS } from './platforms.js';
import type { Settings } from './settings.js';

export const MODIFIERS: ReadonlyMap<string, Settings> = new Map<string, Settings>([
  ['build_only', { tests: { run: false } }],
  ['disk_cache', { cache: { disk: true } }],
  ['public_cache', { cache: { read: true } }],
  ['public_cache_push', { cache: { push: true } }],
  ['rbe', { cache: { execute: true } }],
  ['no_upload', { upload: false }],
  ['no_docker', { container: { enabled: false } }],
  ['asan', { toolchain: { sanitizers: ['address'] } }],
  ['ubsan', { toolchain: { sanitizers: ['undefined'] } }],
  ['tsan', { toolchain: { sanitizers: ['thread'] } }],
  ['coverage', { toolchain: { coverage: true } }],
]);

/** Any `py3NN` from `py310` up is a profile. These are the ones to suggest. */
const PYTHONS = ['py310', 'py311', 'py312', 'py313', 'py314'];

export const BUILT_IN_PROFILES: readonly string[] = [
  ...PLATFORMS.map(({ name }) => name),
  ...PYTHONS,
  ...MODIFIERS.keys(),
];

/** A project's own profile of one of these names adds to the built-in. Never add one: its own may mean something else. */
const EXTENSIBLE =
  /^(py3\d+|linux_(x86|arm64)(_cuda)?|linux_arm64_cross_compile|elinux_(aarch64|armhf)|build_only|disk_cache|public_cache(_push)?|rbe|no_upload|no_docker)$/;

/** An `asan` whose `cflags` turn that sanitizer on means the same as ours, and would alone leave C++ unchecked. */
export function addsToBuiltIn(name: string, own: Settings): boolean {
  const [sanitizer] = MODIFIERS.get(name)?.toolchain?.sanitizers ?? [];
  const turnsOn = (flag: string): boolean =>
    flag.startsWith('-fsanitize=') && flag.split(/[=,]/).some((word) => word === sanitizer);
  return EXTENSIBLE.test(name) || (own.toolchain?.cflags?.some(turnsOn) ?? false);
}

export function builtInSettings(name: string): Settings | undefined {
  if (/^py3[1-9]\d$/.test(name)) return { python: `3.${name.slice(3)}` };
  return PLATFORMS.some((platform) => platform.name === name) ? {} : MODIFIERS.get(name);
}
