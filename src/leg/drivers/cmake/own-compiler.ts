import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../../text/split.js';
import type { StepRunner } from '../../workspace/step-runner.js';
import { givenCompiler } from '../compiled-target.js';
import { DEFAULT_CPU } from '../../model/architectures.js';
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

/** The compiler that a preset, a toolchain file or an option chooses, as CMake resolves it. */
export async function ownCompiler(runner: StepRunner, project: CmakeProject): Promise<string[] | undefined> {
  const { leg, scratch } = runner;
  if (!choosesCompilers(project) && !(leg.env.CMAKE_TOOLCHAIN_FILE ?? leg.inherited.CMAKE_TOOLCHAIN_FILE))
    return givenCompiler(leg);
  const [script, folder] = [path.join(scratch, 'tell-compiler.cmake'), path.join(scratch, TRIAL)];
  writeFileSync(script, TELL_AND_STOP);
  const { preset, args } = project;
  await runner.probe(
    [
      ...['cmake', '-S', leg.source, '-B', folder, ...(preset ? [`--preset=${preset}`] : []), ...args],
      `-DCMAKE_PROJECT_INCLUDE=${script}`,
    ],
    { env: generatorAmong(args) ? {} : { CMAKE_GENERATOR: DEFAULT_GENERATOR } },
  );
  const answer = path.join(folder, 'compiler');
  return existsSync(answer) ? splitWords(readFileSync(answer, 'utf8')) : undefined;
}

/** The model of the toolchain file's own emulator, if it has one. `ownCompiler` must have run. */
export function ownCpu({ scratch }: StepRunner): string | undefined {
  const answer = path.join(scratch, TRIAL, 'emulator');
  const emulator = existsSync(answer) ? readFileSync(answer, 'utf8') : '';
  return emulator.includes('qemu') ? (/;--?cpu;([^;]+)/.exec(emulator)?.[1] ?? DEFAULT_CPU) : undefined;
}
