import path from 'node:path';
import { type Environment, foldNames, withoutActionVariables } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';
import { markVariables, withMark } from '../../os/marked-processes.js';
import { withCommandsInVariable } from '../../os/portable/git-bash.js';
import { IS_WINDOWS } from '../../os/system.js';
import { appendVariables } from '../model/environment.js';
import type { Variables } from '../model/step.js';
import type { Executor } from './executor.js';

export function hostExecutor(jobEnv: Environment, legEnv: Variables, mark: string): Executor {
  const env = foldNames({ ...withoutActionVariables(jobEnv), ...legEnv });
  return {
    onHost: true,
    identity: 'host',
    launch: (step) => {
      // CMake would otherwise respell paths by the link through which our caller reached the workspace.
      const given = foldNames({ ...env, PWD: step.cwd, ...foldNames(step.env ?? {}), ...step.secretEnv });
      const { command, env: added } = IS_WINDOWS
        ? forWindows(step.command, given)
        : { command: step.command };
      return {
        command: withMark(command, mark),
        cwd: step.cwd,
        env: { ...given, ...appendVariables(given, step.appendEnv), ...added, ...markVariables(mark) },
      };
    },
    locate: (programs) => Promise.resolve(locateOnHost(programs, env)),
    forLeg: (leg) => hostExecutor(jobEnv, leg.env, mark),
    // The host's own steps see all its hardware.
    attachHardware: () => Promise.resolve(),
  };
}

/** Windows would look in the step's folder first, and so could start another program than the one that was checked. */
function forWindows(given: readonly string[], env: Environment): { command: string[]; env?: Environment } {
  const { command, env: added } = withCommandsInVariable(given);
  const [program = '', ...args] = command;
  return { command: [path.normalize(findProgram(program, env) ?? program), ...args], env: added };
}

function locateOnHost(programs: readonly string[], env: Environment): Map<string, string> {
  const found = programs.map((name) => [name, findProgram(name, env)]);
  return new Map(found.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
