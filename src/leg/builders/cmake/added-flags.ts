// A preset or a CMakeLists.txt may replace the compiler, CMAKE_C_FLAGS, or both. CMake keeps the words that follow a
// compiler's name in a variable of their own, which outlasts all that.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { splitWords } from '../../../text/split.js';
import { addedFlags, checkingVariables, lineFlags, nvccHostFlags } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { Variables } from '../../model/step.js';
import { DEFAULT_BUILD_VARIABLE } from './build-type.js';
import { type CmakeProject, definitionAmong } from './project.js';

const LANGUAGES = [
  { language: 'C', variable: 'CC' },
  { language: 'CXX', variable: 'CXX' },
] as const;

/** Whether CMake fills that variable from `$CC` or `$CXX`, so that a definition would drop the user's words. */
function hasOwnWords(leg: Leg, { preset, presets }: CmakeProject, variable: string): boolean {
  const command = presets?.configure.get(preset ?? '')?.environment?.[variable] ?? leg.env[variable] ?? '';
  return splitWords(command).length > 1 || command.includes('$');
}

export function addedDefinitions(leg: Leg, project: CmakeProject): Variables {
  return Object.fromEntries(
    LANGUAGES.filter(({ variable }) => !hasOwnWords(leg, project, variable)).map(({ language }) => [
      `CMAKE_${language}_COMPILER_ARG1`,
      addedFlags(leg).join(' '),
    ]),
  );
}

/**
 * Line tables name the build folder, which would make a warm leg's binaries differ from a cold one's. A build type
 * with debug information of its own keeps the name, for the user's debugger.
 */
export function withoutFolderInLines(leg: Leg, args: readonly string[], folder: string): readonly string[] {
  const isRelease = /^(Release|MinSizeRel)$/i.test(definitionAmong(args, 'CMAKE_BUILD_TYPE') ?? '');
  const isDefault = definitionAmong(args, DEFAULT_BUILD_VARIABLE) !== undefined;
  const isOurs = lineFlags(leg).length > 0 && (isRelease || isDefault);
  if (!isOurs || !/^[\w./+-]+$/.test(folder)) return args;
  return args.map((arg) =>
    /^-DCMAKE_\w+_COMPILER_ARG1=/.test(arg) ? `${arg} -fdebug-prefix-map=${folder}=.` : arg,
  );
}

/** For the configure step, which also has the variables in `given`. */
export function addedVariables(leg: Leg, project: CmakeProject, given: Variables): Variables {
  const flags = addedFlags(leg);
  const commands = LANGUAGES.flatMap(({ variable }): [string, string][] => {
    const command = leg.env[variable];
    const takesFlags = command && flags.length > 0 && hasOwnWords(leg, project, variable);
    return takesFlags ? [[variable, [command, ...flags].join(' ')]] : [];
  });
  const cuda = leg.compilers.nvcc ? nvccHostFlags(leg) : [];
  const ownCuda = leg.env.CUDAFLAGS ?? leg.inherited.CUDAFLAGS ?? '';
  return {
    ...Object.fromEntries(commands),
    ...checkingVariables(leg, given),
    ...(cuda.length > 0 && { CUDAFLAGS: [...cuda, ownCuda].join(' ').trim() }),
  };
}

/** Whether the rules of the build in `folder` have a sanitizer's flag. */
export function namesSanitizer(folder: string): boolean {
  const rules = existsSync(path.join(folder, 'build.ninja'))
    ? ['*.ninja', 'CMakeFiles/*.ninja']
    : ['**/flags.make'];
  return globSync(rules, { cwd: folder, absolute: true }).some((file) =>
    readFileSync(file).includes('-fsanitize='),
  );
}
