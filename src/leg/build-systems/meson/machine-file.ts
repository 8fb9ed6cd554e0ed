import { splitWords } from '../../../text/split.js';
import { architectureOf } from '../../model/architectures.js';
import { emulatorInBuildFiles, type Leg } from '../../model/leg.js';
import { type System, systemOf } from '../../model/systems.js';

/** Commands, by the names that Meson has for them, such as `c` and `cpp`. */
export type Binaries = Readonly<Record<string, string | undefined>>;

/** The text of a native file, or in a cross build of a cross file, which is Meson's only way to learn of one. */
export function machineFile(leg: Leg, binaries: Binaries): string {
  const { target, env } = leg;
  const machine = describeMachine(leg);
  if (!machine) return binariesSection(binaries);
  const { system, family, cpu, endian, options = [] } = machine;
  const pkgConfig = env.PKG_CONFIG ?? 'pkg-config';
  const tools = {
    ar: env.AR,
    strip: env.STRIP,
    windres: env.RC,
    // Meson 1.3 changed the spelling.
    pkgconfig: pkgConfig,
    'pkg-config': pkgConfig,
    exe_wrapper: emulatorInBuildFiles(leg),
  };
  return `${binariesSection({ ...binaries, ...tools })}
[properties]
needs_exe_wrapper = ${String(target.buildEmulator !== undefined || target.os !== 'linux')}

[host_machine]
system = '${system}'
cpu_family = '${family}'
cpu = '${cpu}'
endian = '${endian}'
${options.length > 0 ? `\n[built-in options]\n${options.join('\n')}\n` : ''}`;
}

/** Undefined unless the leg brings the cross compilers. */
function describeMachine({ target }: Leg): (System['meson'] & { readonly endian: string }) | undefined {
  const system = systemOf(target);
  if (system) return { ...system.meson, endian: 'little' };
  if (!target.crossTriple) return undefined;
  const { cross, elf } = architectureOf(target.arch);
  return cross && { system: 'linux', family: cross.mesonFamily, cpu: cross.processor, endian: elf.order };
}

export function binariesSection(binaries: Binaries): string {
  const lines = Object.entries(binaries).flatMap(([name, command]) =>
    command ? `${name} = [${splitWords(command).map(literal).join(', ')}]\n` : [],
  );
  return `[binaries]\n${lines.join('')}`;
}

/** A machine file has no escapes. */
function literal(word: string): string {
  return word.includes("'") ? `'''${word}'''` : `'${word}'`;
}
