// On macOS and Windows no object is read after the build, so a leg goes by what its build tool found of the compilers.
import { UserError } from '../../errors/errors.js';
import { type PortableSystem, SYSTEM_NAMES } from '../../os/system.js';
import { splitWords } from '../../text/split.js';
import { readHostProgram } from '../model/host-formats.js';
import { buildsForTests, HOST_PLATFORM, type Leg } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';

/** The command of each language's compiler, as the build tool has noted it. */
export type UsedCompilers = Partial<Record<'cc' | 'cxx', readonly string[]>>;

/**
 * `samples` are programs that `tool` compiled to try the compilers out.
 * @limit macOS and Windows: A leg checks the system, the CPU and the name of the compilers that CMake or Meson chose.
 * It reads none of the build's objects, so it does not see one target that is built in another way.
 */
export function checkPortableTarget(
  { leg, journal }: Pick<Steps, 'leg' | 'journal'>,
  system: PortableSystem,
  samples: readonly string[],
  { tool, suspects }: { readonly tool: string; readonly suspects: string },
): void {
  const { arch, platform } = leg.target;
  for (const program of samples.map(readHostProgram)) {
    const [other] = program?.os === system ? program.archs : [];
    if (other && program?.archs.includes(arch)) continue;
    // Windows runs 32-bit code itself, and a leg that names no platform and runs nothing may be for any CPU.
    if (
      other &&
      ((other === 'i686' && arch === 'x86_64') || (platform === HOST_PLATFORM && !buildsForTests(leg)))
    ) {
      journal.note({ arch: other });
      continue;
    }
    throw new UserError(
      `The compiler that ${tool} chose makes code for ${other ?? 'another system'}, but this leg is for ` +
        `${SYSTEM_NAMES[system]} on ${arch}. Check ${suspects}.`,
    );
  }
}

/** A preset, a machine file or Visual Studio's generator can replace the compiler that the leg names. */
export function checkCompilerNames(
  { host, settings }: Pick<Leg, 'host' | 'settings'>,
  used: () => UsedCompilers,
): void {
  if (!host.os) return;
  const { toolchain, env } = settings;
  const asked = { cc: toolchain?.cc ?? env?.CC, cxx: toolchain?.cxx ?? env?.CXX };
  for (const language of ['cc', 'cxx'] as const) {
    const command = asked[language];
    const words = command ? used()[language] : undefined;
    if (!command || !words) continue;
    const names = splitWords(command).map(programName);
    if (words.some((word) => !word.startsWith('-') && names.includes(programName(word)))) continue;
    throw new UserError(
      `The leg asks for the compiler ${command}, but the build would use ${words.join(' ')}. A preset, a toolchain ` +
        'or machine file, or a generator for Visual Studio or Xcode has chosen it. Choose the compiler there alone.',
    );
  }
}

function programName(word: string): string {
  return word.replace(/^.*[\\/]|\.exe$/gi, '').toLowerCase();
}
