// Reads CMakePresets.json and CMakeUserPresets.json. CMake applies a configure preset itself, but CTest applies a
// test preset only to the preset's own build folder, and a leg builds elsewhere.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../../../errors/errors.js';
import type { Environment } from '../../../os/environment.js';
import { IS_WINDOWS } from '../../../os/system.js';

/** The fields that a leg reads, of both kinds of preset. CMake has checked their types. */
export interface Preset {
  readonly name: string;
  readonly inherits?: string | readonly string[];
  readonly hidden?: boolean;
  readonly environment?: Readonly<Record<string, string | null>>;
  readonly condition?: unknown;
  readonly cacheVariables?: Readonly<Record<string, string | boolean | { value: string | boolean } | null>>;
  readonly generator?: string;
  readonly binaryDir?: string;
  readonly configurePreset?: string;
  readonly inheritConfigureEnvironment?: boolean;
  readonly configuration?: string;
  readonly overwriteConfigurationFile?: readonly string[];
  readonly filter?: {
    readonly include?: {
      readonly name?: string;
      readonly label?: string;
      readonly useUnion?: boolean;
      readonly index?:
        string | { start?: number; end?: number; stride?: number; specificTests?: readonly number[] };
    };
    readonly exclude?: {
      readonly name?: string;
      readonly label?: string;
      readonly fixtures?: { readonly any?: string; readonly setup?: string; readonly cleanup?: string };
    };
  };
  readonly execution?: {
    readonly jobs?: number | string;
    readonly timeout?: number;
    readonly resourceSpecFile?: string;
    readonly testLoad?: number;
    readonly scheduleRandom?: boolean;
    readonly repeat?: { readonly mode: string; readonly count: number };
  };
}

export interface Presets {
  /** By name, each with what it inherits. */
  readonly configure: ReadonlyMap<string, Preset>;
  readonly test: ReadonlyMap<string, Preset>;
}

interface PresetFile {
  readonly include?: readonly string[];
  readonly configurePresets?: readonly Preset[];
  readonly testPresets?: readonly Preset[];
}

/** @limit CMake: Build presets are not read, and a configure preset's build folder is not used. */
export function readPresets(source: string, env: Environment): Presets {
  const files = new Set(
    ['CMakePresets.json', 'CMakeUserPresets.json'].map((name) => path.join(source, name)),
  );
  const configure: Preset[] = [];
  const test: Preset[] = [];
  // A Set's iterator also visits what is added meanwhile.
  for (const file of files) {
    if (!existsSync(file)) continue;
    const folder = path.dirname(file);
    try {
      const text = new TextDecoder().decode(readFileSync(file));
      // Presets inherit from other files, and this macro stands for the file that holds it.
      const content = JSON.parse(
        text.replaceAll('${fileDir}', () => JSON.stringify(folder).slice(1, -1)),
      ) as PresetFile;
      for (const name of content.include ?? [])
        files.add(path.resolve(folder, expandMacros(name, { source, parent: env })));
      configure.push(...(content.configurePresets ?? []));
      test.push(...(content.testPresets ?? []));
    } catch (error) {
      throw new UserError(`Cannot read the presets in ${file}: ${messageOf(error)}`);
    }
  }
  return { configure: withInheritance(configure), test: withInheritance(test) };
}

function withInheritance(presets: readonly Preset[]): Map<string, Preset> {
  const written = new Map(presets.map((preset) => [preset.name, preset]));
  const resolved = new Map<string, Preset>();
  const resolve = (name: string): Preset | undefined => {
    const preset = written.get(name);
    if (!preset || resolved.has(name)) return resolved.get(name);
    // This entry ends a cycle, which CMake goes on to refuse.
    resolved.set(name, preset);
    const parents = [preset.inherits ?? []].flat().flatMap((parent) => resolve(parent) ?? []);
    const merged = parents.reduce<unknown>(inherit, preset) as Preset;
    resolved.set(name, { ...merged, hidden: preset.hidden });
    return resolved.get(name);
  };
  for (const name of written.keys()) resolve(name);
  return resolved;
}

/** Mappings merge field by field. A null stands, and unsets a variable. */
function inherit(child: unknown, parent: unknown): unknown {
  if (child === undefined) return parent;
  if (!isMapping(child) || !isMapping(parent)) return child;
  const keys = [...new Set([...Object.keys(parent), ...Object.keys(child)])];
  return Object.fromEntries(keys.map((key) => [key, inherit(child[key], parent[key])]));
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface MacroScope {
  readonly source: string;
  /** The environment that CMake would start in. */
  readonly parent: Environment;
  readonly preset?: Pick<Preset, 'name' | 'generator' | 'environment'>;
}

const HOST_SYSTEM_NAMES: Environment = { linux: 'Linux', darwin: 'Darwin', win32: 'Windows' };

export function expandMacros(text: string, scope: MacroScope): string {
  const { source, parent, preset } = scope;
  const plain: Environment = {
    sourceDir: source.replaceAll(path.sep, '/'),
    sourceParentDir: path.dirname(source).replaceAll(path.sep, '/'),
    sourceDirName: path.basename(source),
    presetName: preset?.name,
    generator: preset?.generator,
    hostSystemName: HOST_SYSTEM_NAMES[process.platform],
    dollar: '$',
    pathListSep: path.delimiter,
  };
  return text.replace(/\$(p?env)?\{(\w+)\}/g, (_, kind: string | undefined, name: string) => {
    if (!kind) return plain[name] ?? '';
    const own = kind === 'env' ? preset?.environment?.[name] : undefined;
    if (!preset || typeof own !== 'string') return parent[IS_WINDOWS ? name.toUpperCase() : name] ?? '';
    // Without the variable itself, so that a cycle ends.
    return expandMacros(own, {
      ...scope,
      preset: { ...preset, environment: { ...preset.environment, [name]: null } },
    });
  });
}
