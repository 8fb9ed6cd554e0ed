import type { Settings } from './settings.js';

/** Later layers override values and append to lists. */
export function mergeSettings(layers: readonly Settings[]): Settings {
  return layers.reduce((merged, layer) => merge(merged, layer) as Settings, {});
}

function merge(earlier: unknown, later: unknown): unknown {
  if (later === undefined) return earlier;
  if (Array.isArray(later)) return Array.isArray(earlier) ? earlier.concat(later) : later;
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const overrides = Object.entries(later).map(([key, value]) => [key, merge(earlier[key], value)]);
  return { ...earlier, ...Object.fromEntries(overrides) };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
