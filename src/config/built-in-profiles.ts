import { PLATFORMS } from './platforms.js';
import type { Settings } from './settings.js';

const MODIFIERS: ReadonlyMap<string, Settings> = new Map<string, Settings>([
  ['build_only', { tests: { run: false } }],
  ['disk_cache', { cache: { disk: true } }],
  ['public_cache', { cache: { read: true } }],
  ['public_cache_push', { cache: { push: true } }],
  ['rbe', { cache: { execute: true } }],
  ['no_upload', { upload: false }],
  ['no_docker', { container: { enabled: false } }],
]);

/** Any `py3NN` from `py310` up is a profile. These are the ones to suggest. */
const PYTHONS = ['py310', 'py311', 'py312', 'py313', 'py314'];

export const BUILT_IN_PROFILES: readonly string[] = [
  ...PLATFORMS.map(({ name }) => name),
  ...PYTHONS,
  ...MODIFIERS.keys(),
];

export function builtInSettings(name: string): Settings | undefined {
  if (/^py3[1-9]\d$/.test(name)) return { python: `3.${name.slice(3)}` };
  return PLATFORMS.some((platform) => platform.name === name) ? {} : MODIFIERS.get(name);
}
