// Gives a leg on macOS or Windows what a developer's terminal has there: the build tools, and MSVC's variables.
import path from 'node:path';
import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { msvcVariables } from '../../os/msvc.js';
import { installStep, makeVenv } from '../build-systems/python/venv.js';
import { LegError } from '../model/failure.js';
import { hostExecutor } from '../steps/host-executor.js';
import type { Steps } from '../steps/steps.js';
import type { Tool } from '../steps/tools.js';
import type { ReadyLeg } from './preflight.js';

const STAGE = 'Install tools';
/** The programs that PyPI has under their own names. */
const FROM_PIP = ['cmake', 'ninja', 'meson'];

export async function equipHost(planned: ReadyLeg): Promise<ReadyLeg> {
  const { leg, steps: bare, parts } = planned;
  const { io, scratch, journal } = bare;
  if (!leg.host.os || leg.unmetRequirement) return planned;
  journal.note({ os: leg.host.os });
  const env = withoutActionVariables(io.env);
  let steps = bare;
  if (leg.host.os === 'windows')
    steps = withVariables(steps, await msvcVariables(scratch, { env, signal: io.signal }));
  if (leg.installsTools) steps = await installBuildTools(steps, parts.builder.tools);
  return { leg: { ...leg, inherited: steps.leg.inherited }, steps, parts };
}

/**
 * They go at the end of PATH, so that the environment's Python does not replace the job's.
 * @limit macOS and Windows: `install-tools` brings only CMake, Ninja and Meson, with pip, into the job's own folder.
 */
async function installBuildTools(steps: Steps, tools: readonly Tool[]): Promise<Steps> {
  const { leg, scratch, executor } = steps;
  const wanted = FROM_PIP.filter((name) => tools.some(({ program }) => program === name));
  const found = await executor.locate(wanted);
  const missing = wanted.filter((name) => !found.has(name));
  if (missing.length === 0) return steps;
  const venv = await makeVenv(steps, path.join(scratch, 'tools'), STAGE);
  // A folder of the project's may have a tool's name, so pip starts elsewhere.
  const { exitCode, tail } = await steps.attempt({ ...installStep(leg, venv, STAGE, missing), cwd: scratch });
  if (exitCode !== 0)
    throw new LegError(`install-tools cannot install ${missing.join(', ')}.`, { output: tail });
  return withVariables(steps, { PATH: [steps.io.env.PATH, path.dirname(venv.python)].join(path.delimiter) });
}

/** The steps of a job that has these variables too. */
function withVariables(steps: Steps, variables: Environment): Steps {
  const { leg, io, record } = steps;
  const env = { ...io.env, ...variables };
  return steps.with({
    leg: { ...leg, inherited: env },
    io: { ...io, env },
    executor: hostExecutor(env, leg.env, record.mark),
  });
}
