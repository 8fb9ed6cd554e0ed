import path from 'node:path';
import type { Environment } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { splitWords } from '../../text/split.js';
import { isClang } from '../model/environment.js';
import type { Leg } from '../model/leg.js';
import { packageOfCompiler, systemOf, WASI } from '../model/systems.js';
import { usesCcache } from './ccache.js';
import type { Steps } from './steps.js';

export interface Tool {
  readonly program: string;
  /** The Debian package that has it. */
  readonly apt?: string;
  /** How to get a program that apt does not have. */
  readonly advice?: string;
}

type ToolNeeds = Pick<Leg, 'compilers' | 'target'>;

export const NINJA: Tool = { program: 'ninja', apt: 'ninja-build' };
export const CMAKE_TOOLS: readonly [cmake: Tool, ninja: Tool] = [{ program: 'cmake', apt: 'cmake' }, NINJA];
export const MESON: Tool = { program: 'meson', apt: 'meson' };
export const MAKE: Tool = { program: 'make', apt: 'make' };
export const CCACHE: Tool = { program: 'ccache', apt: 'ccache' };

export function compilerTool(command: string): Tool {
  const [program = command] = splitWords(command);
  const name = path.basename(program);
  const [, triple, gnu] = /^([\w]+-linux-\w+)-(gcc|g\+\+)$/.exec(name) ?? [];
  // The C compiler's package only recommends the C library's headers, while the C++ one depends on them.
  if (triple && gnu) return { program, apt: `g++-${triple}` };
  if (/^(cc|c\+\+|gcc|g\+\+)$/.test(name)) return { program, apt: 'g++' };
  return /^(clang|gcc|g\+\+)(\+\+)?(-\d+)?$/.test(program)
    ? { program, apt: program.replace('clang++', 'clang') }
    : { program, apt: packageOfCompiler(program) };
}

export function compilerTools(
  { compilers, target }: ToolNeeds,
  languages: readonly ('cc' | 'cxx')[],
): Tool[] {
  const system = systemOf(target);
  // clang links with the libraries and the linker of the GNU cross toolchain, where there is one.
  const gnu =
    target.crossTriple &&
    system !== WASI &&
    !target.sysroot &&
    languages.some((language) => isClang(compilers[language]));
  return [
    ...languages.map((language) => compilers[language]),
    ...(gnu ? [system?.tools.CC ?? `${target.toolPrefix}gcc`] : []),
  ].map(compilerTool);
}

export function cudaTools({ compilers: { nvcc } }: ToolNeeds): Tool[] {
  return nvcc ? [{ program: nvcc, advice: "install NVIDIA's CUDA toolkit, or set CUDACXX" }] : [];
}

/** What starting the target's programs on the host takes. The host's compiler builds the launcher. */
export function buildEmulatorTools({
  target: { buildEmulator },
  half,
}: Pick<Leg, 'target' | 'half'>): Tool[] {
  if (!buildEmulator) return [];
  // A saved build brings its launcher.
  return [{ program: buildEmulator, apt: 'qemu-user' }, ...(half === 'test' ? [] : [compilerTool('cc')])];
}

export function pythonProgram(leg: Leg): string | undefined {
  return leg.settings.python && `python${leg.settings.python.replace(/-ft$/, 't')}`;
}

export function pythonTools(leg: Leg): Tool[] {
  const program = pythonProgram(leg);
  // A Debian release has one Python, so apt is no general answer.
  return program
    ? [{ program, advice: 'put it on PATH, with actions/setup-python or uv python install' }]
    : [];
}

/** What a builder needs that runs the leg's own compilers. */
export function toolchainTools(leg: Leg, languages: readonly ('cc' | 'cxx')[]): Tool[] {
  return [
    ...compilerTools(leg, languages),
    ...cudaTools(leg),
    ...pythonTools(leg),
    ...(usesCcache(leg) ? [CCACHE] : []),
  ];
}

export function bazelProgram(env: Environment): string {
  return !findProgram('bazel', env) && findProgram('bazelisk', env) ? 'bazelisk' : 'bazel';
}

/** The first version number that `program --version` prints, or an empty text. */
export async function askVersion(steps: Steps, program: string): Promise<string> {
  return /\d+(\.\d+)+/.exec((await steps.probe([program, '--version'])).stdout)?.[0] ?? '';
}

/** False for a version that is not known: the tool then speaks for itself. */
export function isOlder(version: string, than: string): boolean {
  return version !== '' && version.localeCompare(than, 'en', { numeric: true }) < 0;
}
