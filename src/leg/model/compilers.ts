import path from 'node:path';
import type { Environment } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { splitWords } from '../../text/split.js';
import { targetFlags } from './environment.js';
import type { Leg } from './leg.js';

/** The commands that a leg compiles with. Each may have arguments. */
export type Compilers = { readonly cc: string; readonly cxx: string; readonly nvcc?: string };

export function chooseCompilers(
  leg: Pick<Leg, 'env' | 'inherited' | 'image'>,
  { cuda }: { cuda: boolean },
): Compilers {
  const { CC = 'cc', CXX = 'c++', CUDACXX } = leg.env;
  if (!cuda) return { cc: CC, cxx: CXX };
  return { cc: CC, cxx: CXX, nvcc: CUDACXX ?? (leg.image ? 'nvcc' : hostNvcc(leg.inherited)) };
}

export function compilesCuda({ compilers }: Pick<Leg, 'compilers'>): boolean {
  return compilers.nvcc !== undefined;
}

/** NVIDIA's installers leave nvcc off PATH. */
function hostNvcc(env: Environment): string {
  if (env.CUDACXX) return env.CUDACXX;
  const installed = path.join(env.CUDA_PATH ?? env.CUDA_HOME ?? '/usr/local/cuda', 'bin/nvcc');
  return findProgram('nvcc', env) || !findProgram(installed, env) ? 'nvcc' : installed;
}

/** The C compiler with its flags, if the settings or the job choose it or ask for 32-bit code. */
export function givenCompiler({ env, compilers }: Leg): string[] | undefined {
  const words = splitWords(`${compilers.cc} ${env.CFLAGS ?? ''}`);
  return env.CC !== undefined || words.includes('-m32') ? words : undefined;
}

/** The C compiler, with what makes it the target's and none of the project's flags, such as a sanitizer's. */
export function targetCompiler({ target, compilers }: Leg): string[] {
  return [...(target.ownCompiler ?? [...splitWords(compilers.cc), ...targetFlags(compilers.cc, target)])];
}
