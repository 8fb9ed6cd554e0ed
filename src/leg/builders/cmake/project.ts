// What a leg takes from a CMake project before anything runs.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { quoted } from '../../../text/clip.js';
import type { Leg } from '../../model/leg.js';
import { CMAKE_TOOLS, MAKE, type Tool, toolchainTools } from '../../steps/tools.js';
import { type Presets, readPresets } from './presets.js';

export interface CmakeProject {
  /** The configure preset. */
  readonly preset?: string;
  /** The leg's other arguments for the configure step. */
  readonly args: readonly string[];
  readonly generator: string;
  /** Read only for a leg that names one. */
  readonly presets?: Presets;
}

export const DEFAULT_GENERATOR: string = 'Ninja';

export function readCmakeProject(leg: Leg): CmakeProject {
  const { preset: named, args } = presetAndArguments(leg);
  const testPreset = leg.settings.cmake?.['test-preset'];
  const presets =
    (named ?? testPreset) ? readPresets(leg.source, { ...leg.inherited, ...leg.env }) : undefined;
  if (testPreset && !presets?.test.has(testPreset)) {
    const names = [...(presets?.test.values() ?? [])].filter(({ hidden }) => !hidden).map(({ name }) => name);
    throw new UserError(
      `There is no test preset ${quoted(testPreset)}. The project has: ${names.join(', ') || 'none'}.`,
    );
  }
  const preset = named ?? presets?.test.get(testPreset ?? '')?.configurePreset;
  const generator =
    generatorAmong(args) ??
    presets?.configure.get(preset ?? '')?.generator ??
    (leavesGeneratorToCmake(leg, args) ? 'Visual Studio' : DEFAULT_GENERATOR);
  return { preset, args, generator, presets };
}

/** Ninja refuses `-A` and `-T`. They are for CMake's own default on Windows, which is the newest Visual Studio. */
export function leavesGeneratorToCmake({ target }: Pick<Leg, 'target'>, args: readonly string[]): boolean {
  return target.os === 'windows' && !target.crossTriple && args.some((arg) => /^-[AT]/.test(arg));
}

export function generatorAmong(args: readonly string[]): string | undefined {
  const at = args.findLastIndex((arg) => arg.startsWith('-G'));
  return args[at] === '-G' ? args[at + 1] : args[at]?.replace(/^-G[= ]?/, '');
}

/** The preset that the leg names, in its settings or among its arguments, and the other arguments. */
function presetAndArguments({ settings }: Leg): { preset?: string; args: string[] } {
  const args = [...(settings.cmake?.args ?? [])];
  let preset = settings.cmake?.preset;
  for (let at; (at = args.findIndex((arg) => /^--preset(=|$)/.test(arg))) >= 0;) {
    preset = args
      .splice(at, args[at] === '--preset' ? 2 : 1)
      .at(-1)
      ?.replace(/^--preset=?/, '');
  }
  const folder = args.find((arg) => /^-[BS]/.test(arg));
  if (folder)
    throw new UserError(
      `CMake's arguments cannot hold ${folder}: the leg sets the folders. Use path and cache-dir.`,
    );
  return { preset, args };
}

export function cmakeTools(leg: Leg, project: CmakeProject): Tool[] {
  const [cmake, ninja] = CMAKE_TOOLS;
  const makeProgram = /Ninja/.test(project.generator)
    ? [ninja]
    : /Unix Makefiles/.test(project.generator)
      ? [MAKE]
      : [];
  return [cmake, ...makeProgram, ...toolchainTools(leg, defaultCompilersUsed(leg, project))];
}

export function choosesCompilers({ preset, args }: CmakeProject): boolean {
  return (
    Boolean(preset) ||
    args.some((arg) => /CMAKE_(C_COMPILER|CXX_COMPILER|TOOLCHAIN_FILE)\b|^--toolchain/.test(arg))
  );
}

function defaultCompilersUsed(leg: Leg, project: CmakeProject): ('cc' | 'cxx')[] {
  if (choosesCompilers(project) && !leg.target.crossTriple) return [];
  const lists = readFileSync(path.join(leg.source, 'CMakeLists.txt'), 'utf8');
  const languages = /^[ \t]*project\s*\(([^)]*)/im.exec(lists)?.[1] ?? '';
  if (/\b(CXX|CUDA)\b/.test(lists) || !/\s(C|NONE)(\s|$)/.test(languages)) return ['cc', 'cxx'];
  return /\sC(\s|$)/.test(languages) ? ['cc'] : [];
}

/** The last value that `args` give a cache variable. */
export function definitionAmong(args: readonly string[], variable: string): string | undefined {
  const definition = new RegExp(`^(?:-D[ =]?)?${variable}(?::\\w+)?=(.*)`);
  return args.flatMap((arg) => definition.exec(arg)?.[1] ?? []).at(-1);
}
