// The parts of a `LegRequest` that every command makes alike.
import path from 'node:path';
import { join } from 'shlex';
import { capabilityName } from '../../config/values.js';
import { hiding, type LegRequest, type Overrides, secretsAmong } from '../../leg/index.js';
import { relativeName } from '../../os/paths.js';
import type { Context } from '../framework/command.js';
import type { SharedLegOptions } from './leg-options.js';

/** The part of a request that says what is built and tested. The rest only says where files go, and who asks. */
export type LegChoice = Pick<
  LegRequest,
  'path' | 'config' | 'leg' | 'profiles' | 'tfci' | 'arch' | 'overrides'
>;

export function toOverrides(options: SharedLegOptions): Overrides {
  return {
    driver: options.driver,
    cmakeArgs: options['cmake-args'],
    bazelArgs: options['bazel-args'],
    capabilities: options['cuda-capabilities'],
    cpus: options.cpus,
    packages: [],
  };
}

/** A workflow's step may run the CLI, too. */
export function isInWorkflow({ host, env }: Context): boolean {
  return host === 'actions' || env.GITHUB_ACTIONS === 'true';
}

/** Whether the runner is thrown away after this job. */
export function isDisposable({ env }: Context): boolean {
  return env.RUNNER_ENVIRONMENT === 'github-hosted';
}

/** Makes a request's `reproduce`. A reader of a workflow's summary starts from the root of their own clone. */
export function makeReproduce(choice: LegChoice, { cwd, host }: Context): LegRequest['reproduce'] {
  return (repository = cwd, leg = choice.leg) =>
    writeCommand({ ...choice, leg }, cwd, host === 'actions' ? repository : cwd);
}

/** The compiler checks that the command has a flag for each of these. */
type Reproduced = Exclude<keyof LegChoice, 'path' | 'overrides'> | keyof Overrides;

/** Writes the command that runs the same leg from `folder`. The paths in `choice` start from `cwd`. */
function writeCommand(choice: LegChoice, cwd: string, folder: string): string {
  const { overrides } = choice;
  const relative = (place: string): string =>
    relativeName(folder, path.resolve(cwd, place)).replace(/^-/, './-');
  const hide = hiding(secretsAmong(overrides.bazelArgs));
  const flags: Record<Reproduced, [flag: string, value: string | undefined]> = {
    config: ['--config', choice.config && relative(choice.config)],
    leg: ['--leg', choice.leg],
    profiles: ['--profiles', choice.profiles.join(',')],
    tfci: ['--tfci', choice.tfci.join(',')],
    driver: ['--driver', overrides.driver],
    tests: ['--tests', overrides.tests],
    arch: ['--arch', choice.arch === 'armhf' ? choice.arch : undefined],
    cpus: ['--cpus', overrides.cpus.join(',')],
    cmakeArgs: ['--cmake-args', join(overrides.cmakeArgs)],
    bazelArgs: ['--bazel-args', join(overrides.bazelArgs.map(hide))],
    packages: ['--package', overrides.packages.join(',')],
    capabilities: ['--cuda-capabilities', overrides.capabilities.map(capabilityName).join(',')],
  };
  const project = relative(choice.path);
  return join([
    'runtime-ci',
    choice.arch ? 'arm' : 'build',
    ...(project ? [project] : []),
    ...Object.values(flags).flatMap(([flag, value]) => (value ? [flag, value] : [])),
  ]);
}
