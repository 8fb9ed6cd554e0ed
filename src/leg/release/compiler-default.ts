// Some compilers, such as Ubuntu 26.04's, make code for newer CPUs than the architecture's baseline unless they are told.
import { UserError } from '../../errors/errors.js';
import { splitWords } from '../../text/split.js';
import { architectureOf } from '../model/architectures.js';
import { type Baseline, CHOOSES_INSTRUCTIONS, heightOfMacros, NAMES_CPU } from '../model/cpu-levels.js';
import type { Leg, ToolchainFacts } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';

/**
 * Finds the flag that puts such compilers on the baseline. `compiler` is the C compiler, with the leg's flags.
 * @limit Packages: No baseline is known for armhf, or for an architecture without a platform, so there the compiler's
 * default stands. On RISC-V, the baseline's `-march` wins over a project's `-mcpu`.
 */
export async function loweredDefault(
  steps: Steps,
  compiler: readonly string[],
): Promise<Pick<ToolchainFacts, 'isAboveBaseline' | 'baselineFlag'>> {
  const { leg } = steps;
  const { baseline } = architectureOf(leg.target.arch);
  if (!baseline) return {};
  const bare = commandsOf(leg, compiler).map((words) =>
    words.filter((word) => !CHOOSES_INSTRUCTIONS.test(word)),
  );
  const heightWith = (...flags: string[]): Promise<number> =>
    highestOf(
      steps,
      baseline,
      bare.map((words) => [...words, ...flags]),
    );
  if ((await heightWith()) === 0) return {};

  // Our flag goes after the compiler's own words, where it would overrule them.
  if (NAMES_CPU.test(`${leg.compilers.cc} ${leg.compilers.cxx}`)) return { isAboveBaseline: true };
  for (const flag of baseline.flags) {
    if ((await heightWith(flag)) === 0) return { isAboveBaseline: true, baselineFlag: flag };
  }
  if (commandsOf(leg, compiler).some((words) => words.some((word) => CHOOSES_INSTRUCTIONS.test(word))))
    return { isAboveBaseline: true };
  throw new UserError(
    `${compiler[0] ?? ''} makes code for newer CPUs than ${baseline.name}, even with ${baseline.flags.at(-1) ?? ''}, so the packages would not run on older ones. ` +
      'Use another compiler, or name the CPU that they are for in toolchain.cflags and toolchain.cxxflags.',
  );
}

/** How many levels above the baseline the leg's own flags ask for. */
export function heightAsked(steps: Steps, baseline: Baseline, facts: ToolchainFacts): Promise<number> {
  const asking = commandsOf(steps.leg, facts.compiler).flatMap((words) => {
    const first = words.findIndex((word) => CHOOSES_INSTRUCTIONS.test(word));
    return first < 0 ? [] : [words.toSpliced(first, 0, ...(facts.baselineFlag ? [facts.baselineFlag] : []))];
  });
  return highestOf(steps, baseline, asking);
}

/** A toolchain of the project's own for another architecture has nothing to do with the host's `c++`. */
function commandsOf({ target, compilers, env }: Leg, compiler: readonly string[]): (readonly string[])[] {
  return target.ownCompiler ? [compiler] : [compiler, splitWords(`${compilers.cxx} ${env.CXXFLAGS ?? ''}`)];
}

/** A compiler that is missing, or that does not work, prints no macros. It is for the build to report. */
async function highestOf(
  steps: Steps,
  baseline: Baseline,
  commands: readonly (readonly string[])[],
): Promise<number> {
  const answers = await Promise.all(
    commands.map((words) => steps.probeIfPresent([...words, '-w', '-dM', '-E', '-xc', '/dev/null'])),
  );
  return heightOfMacros(baseline, answers.map(({ stdout }) => stdout).join('\n'));
}
