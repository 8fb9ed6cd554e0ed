import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../../text/split.js';
import type { OwnToolchain } from '../../contracts.js';
import type { Steps } from '../../steps/steps.js';
import { givenToolchain } from '../compiled-target.js';
import { choosesCompilers, type CmakeProject, DEFAULT_GENERATOR, generatorAmong } from './project.js';

const TRIAL = 'compiler-trial';

/** CMake runs this after `project()`, so the project's own checks are not paid for twice. */
const TELL_AND_STOP = `foreach(language C CXX)
  if(CMAKE_\${language}_COMPILER_LOADED)
    set(words "\\"\${CMAKE_\${language}_COMPILER}\\" \${CMAKE_\${language}_COMPILER_ARG1} \${CMAKE_\${language}_FLAGS}")
    if(CMAKE_\${language}_COMPILER_TARGET AND CMAKE_\${language}_COMPILER_ID MATCHES Clang)
      string(APPEND words " --target=\${CMAKE_\${language}_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      string(APPEND words " \\"--sysroot=\${CMAKE_SYSROOT}\\"")
    endif()
    file(WRITE "\${CMAKE_BINARY_DIR}/compiler" "\${words} \${CMAKE_EXE_LINKER_FLAGS}")
    break()
  endif()
endforeach()
file(WRITE "\${CMAKE_BINARY_DIR}/emulator" "\${CMAKE_CROSSCOMPILING_EMULATOR}")
message(FATAL_ERROR "The compiler is known.")
`;

/** The toolchain that a preset, a toolchain file or an option chooses, as CMake resolves it. */
export async function detectToolchain(
  steps: Steps,
  project: CmakeProject,
): Promise<OwnToolchain | undefined> {
  const { leg, scratch } = steps;
  if (!choosesCompilers(project) && !(leg.env.CMAKE_TOOLCHAIN_FILE ?? leg.inherited.CMAKE_TOOLCHAIN_FILE))
    return givenToolchain(leg);
  const script = path.join(scratch, 'tell-compiler.cmake');
  const folder = path.join(scratch, TRIAL);
  // CMake would keep the compiler of a trial from before `steps.before`.
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(script, TELL_AND_STOP);
  const { preset, args } = project;
  await steps.probe(
    [
      'cmake',
      '-S',
      leg.source,
      '-B',
      folder,
      ...(preset ? [`--preset=${preset}`] : []),
      ...args,
      `-DCMAKE_PROJECT_INCLUDE=${script}`,
    ],
    { env: generatorAmong(args) ? {} : { CMAKE_GENERATOR: DEFAULT_GENERATOR } },
  );
  const answer = path.join(folder, 'compiler');
  if (!existsSync(answer)) return undefined;
  const emulator = readFileSync(path.join(folder, 'emulator'), 'utf8');
  return {
    compiler: splitWords(readFileSync(answer, 'utf8')),
    emulator: emulator ? emulator.split(';') : undefined,
  };
}
