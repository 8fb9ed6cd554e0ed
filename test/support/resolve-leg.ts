import { buildOptions } from '../../src/commands/leg/options.js';
import { toLegRequest } from '../../src/commands/leg/request.js';
import { resolveLeg } from '../../src/leg/run/resolve/resolve.js';
import { describeMachine } from '../../src/os/machine.js';
import { scratch } from './scratch.js';

export const X86 = describeMachine('x86_64', 'model name\t: Some CPU\nflags\t\t: fpu avx2\n', 8);

/** The leg that these inputs make of the project in `cwd`, or of a CMake project with `config`. */
export function resolve(inputs, { config = '', host = X86, table = buildOptions, env = {}, cwd = '' } = {}) {
  const options = Object.fromEntries(
    Object.entries(table).map(([name, option]) => [name, option.parse(inputs[name] ?? option.default ?? '')]),
  );
  const context = {
    cwd: cwd || scratch({ 'CMakeLists.txt': '', 'runtime-ci.yml': config }),
    env: { HOME: '/home/ci', ...env },
    host: 'terminal',
  };
  return resolveLeg({ ...toLegRequest(options, context), trust: { pullRequest: false } }, context, host);
}
