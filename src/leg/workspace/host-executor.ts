import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { withMark } from '../../os/marked-processes.js';
import type { Variables } from '../model/step.js';
import type { Executor } from './executor.js';

export function hostExecutor(jobEnv: Environment, legEnv: Variables, mark: string): Executor {
  const env = { ...withoutActionVariables(jobEnv), ...legEnv };
  return {
    onHost: true,
    identity: 'host',
    launch: (step) => ({
      command: withMark(step.command, mark),
      cwd: step.cwd,
      // CMake would otherwise respell paths by the link through which our caller reached the workspace.
      env: { ...env, PWD: step.cwd, ...step.env, ...step.secretEnv },
    }),
    locate: (programs) => Promise.resolve(locateOnHost(programs, env)),
    // On the host, CUDA_VISIBLE_DEVICES in the tests' environment does this.
    attachGpus: () => Promise.resolve(),
  };
}

function locateOnHost(programs: readonly string[], env: Environment): Map<string, string> {
  const found = programs.map((name) => [name, findProgram(name, env)]);
  return new Map(found.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
