import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { withMark } from '../../os/marked-processes.js';
import { appendVariables } from '../model/environment.js';
import type { Variables } from '../model/step.js';
import type { Executor } from './executor.js';

export function hostExecutor(jobEnv: Environment, legEnv: Variables, mark: string): Executor {
  const env = { ...withoutActionVariables(jobEnv), ...legEnv };
  return {
    onHost: true,
    identity: 'host',
    launch: (step) => {
      // CMake would otherwise respell paths by the link through which our caller reached the workspace.
      const given = { ...env, PWD: step.cwd, ...step.env, ...step.secretEnv };
      return {
        command: withMark(step.command, mark),
        cwd: step.cwd,
        env: { ...given, ...appendVariables(given, step.appendEnv) },
      };
    },
    locate: (programs) => Promise.resolve(locateOnHost(programs, env)),
    forLeg: (leg) => hostExecutor(jobEnv, leg.env, mark),
    // The host's own steps see all its hardware.
    attachHardware: () => Promise.resolve(),
  };
}

function locateOnHost(programs: readonly string[], env: Environment): Map<string, string> {
  const found = programs.map((name) => [name, findProgram(name, env)]);
  return new Map(found.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
